/* What a VM has counted, if its program was compiled with `is_instrumented`. */
#pragma once

#include "jass/vm.h"

/* A function, as reached by one chain of calls from the start of a thread. */
typedef struct {
    uint32_t function; /* JASS_NONE for the initialisers of globals. */
    uint32_t caller;   /* An earlier node, or JASS_NONE where a thread starts. */
    uint32_t root;     /* The node where its thread starts. */
    uint32_t depth;    /* 0 at a root. */
    uint64_t calls;
    uint64_t operations; /* Its own, without those of what it calls. */
    uint64_t peak; /* At a root: the most operations that such a thread has done between sleeps. */
} JassCallNode;

typedef struct {
    JassPlace place; /* A line may be listed twice. Lines are listed whether or not they ran. */
    uint64_t runs;
} JassLineCount;

typedef struct JassProfile {
    ARRAY(JassCallNode) nodes;
    ARRAY(JassLineCount) lines;
    IntTable callees; /* From a caller and a function to their node. */
} JassProfile;

/* NULL unless the program is instrumented. Calls deeper than 100 are charged to the hundredth. */
const JassProfile *jass_vm_profile(const JassVm *vm);

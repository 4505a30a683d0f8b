#include "app/run.h"

/* Maps come last: that runtime also explains a file that nobody recognises. */
const RuntimeType *const RUNTIME_TYPES[] = {
    NULL,
};

#include "app/run.h"
#include "mtropolis/stage/title_runtime.h"
#include "wc3/map_runtime.h"

/* Maps come last: that runtime also explains a file that nobody recognises. */
const RuntimeType *const RUNTIME_TYPES[] = {
    &TITLE_RUNTIME,
    &MAP_RUNTIME,
    NULL,
};

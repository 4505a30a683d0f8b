#include "app/run.h"
#include "wc3/map_runtime.h"

/* Maps come last: that runtime also explains a file that nobody recognises. */
const RuntimeType *const RUNTIME_TYPES[] = {
    &MAP_RUNTIME,
    NULL,
};

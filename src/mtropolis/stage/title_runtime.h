/* mTropolis titles as a runtime. This is all that the rest of the program needs of the stage. */
#pragma once

#include "runtime/runtime.h"

extern const RuntimeType TITLE_RUNTIME;

/* Appends the manual's table of objects and attributes, in Markdown, made from their types. */
void title_runtime_put_reference(Buffer *out);

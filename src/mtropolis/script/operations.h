/* What the interpreter's instructions compute. Variables among the operands have been replaced by
 * their values. Each function fills `result`, or fails the run and returns false. */
#pragma once

#include "mtropolis/script/interpreter.h"

/* Work on strings is charged to the budget: this many bytes cost as much as an instruction. */
enum { MINI_BYTES_PER_STEP = 16 };

/* Arithmetic, comparison, concatenation, and the making of points, ranges and vectors. */
bool mini_apply_operator(MiniRun *run, MiniOpcode opcode, const MiniValue *a, const MiniValue *b,
                         MiniValue *result);

/* One of the twenty built-in functions. */
bool mini_apply_function(MiniRun *run, MiniFunction function, const MiniValue *argument,
                         MiniValue *result);

/* One of the functions that version 2.0 calls by name. */
bool mini_call_by_name(MiniRun *run, const char *name, const MiniValue *arguments, uint32_t count,
                       MiniValue *result);

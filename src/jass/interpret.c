/* The VM's loop. Each instruction ends in a jump of its own to the next (GNU C's computed goto),
 * which a processor predicts far better than one shared switch. */
#include "jass/pairs.h"
#include "jass/steps.h"

#pragma GCC diagnostic ignored "-Wpedantic"

/* Returning to the first of these puts the result in the thread's lowest register. */
const JassInstruction JASS_THREAD_EXIT[2] = {{.op = OP_CALL, .a = JASS_LINK_REGISTERS},
                                             {.op = OP_FINISH}};

#define LABEL_OF_SINGLE(NAME, name) &&single_##name,
#define LABEL_OF_PAIR(FIRST, first, SECOND, second) &&first##_then_##second,

#define DISPATCH_AFTER(step)                                                                       \
    if ((step) == STEP_STOP) {                                                                     \
        goto stop;                                                                                 \
    }                                                                                              \
    goto *LABELS[machine.at->op];

#define SINGLE(NAME, name) single_##name : DISPATCH_AFTER(step_##name(&machine))

#define PAIR(FIRST, first, SECOND, second)                                                         \
    first##_then_##second : step = step_##first(&machine);                                         \
    DISPATCH_AFTER(step == STEP_NEXT ? step_##second(&machine) : step)

// NOLINTNEXTLINE(readability-function-size,readability-function-cognitive-complexity)
Value jass_interpret(JassVm *vm, JassRun *run, const JassInstruction *at, Value *frame) {
    static const void *const LABELS[OP_COUNT] = {JASS_OPERATIONS(LABEL_OF_SINGLE)
                                                     JASS_PAIRS(LABEL_OF_PAIR)};
    Machine machine = {at, frame, vm->budget, vm, run};
    Step step = STEP_NEXT;
    DISPATCH_AFTER(step)
    JASS_OPERATIONS(SINGLE)
    JASS_PAIRS(PAIR)
stop:
    vm->nested_budget -= vm->budget - machine.budget;
    if (UNLIKELY(vm->profile)) {
        jass_profile_stop(vm, vm->budget - machine.budget);
    }
    return run->status == JASS_RETURNED ? machine.frame[0] : (Value){0};
}

/* What the parts of the code generator share. It turns each tree into instructions in one pass. */
#pragma once

#include "jass/tables.h"
#include "jass/tree.h"

/* What the game counts for each construct, on top of its operands (measured on 1.27b). */
enum {
    COST_SIMPLE = 1,
    COST_LOGIC = 2,
    COST_RETURN = 2,
    COST_BINARY = 3,
    COST_CUT_SHORT = 3,
    COST_SET_CELL = 3
};

typedef struct {
    bool is_constant;
    uint16_t reg;
    Value value;
} Operand;

/* A JassPending on the C stack. It is copied to the program only if a call happens while it waits.
 */
typedef struct Waiting {
    struct Waiting *earlier;
    Operand operand;
    JassType type;
    uint32_t pending; /* Its index plus 1, once copied. */
} Waiting;

/* A zeroed label is unplaced and unused. */
typedef struct {
    bool is_placed;
    /* Once placed, its instruction. Before, the latest jump to it plus 1; they chain by `j`. */
    uint32_t at;
    int32_t owed; /* Once placed. */
} Label;

typedef struct {
    const JassProgram *outer; /* For an evaluated text. */
    uint32_t first_literal;
    JassProgram *program;
    const JassProgram *declared;
    ARRAY(Operand) constants; /* By global: the value of a constant, if it is known now. */

    const JassFunction *function;
    uint32_t line;
    int32_t owed; /* Operations done on this path and not yet paid for. */
    bool is_reachable;
    uint16_t top; /* The first free register. */
    uint16_t declared_count;
    Waiting *waiting;
    Label *loop_exit;
    U32Array array_ranks; /* By variable: how many local arrays come before it. */
    uint32_t array_count;
    uint32_t first_handle_local;
} Emitter;

/* emit.c */
void emit(Emitter *emitter, JassInstruction instruction);
void emit_owe(Emitter *emitter, uint32_t operations);
void emit_paying(Emitter *emitter, JassInstruction instruction);
/* `extra` is owed only if the jump is taken. */
void emit_jump(Emitter *emitter, JassInstruction jump, Label *label, int32_t extra);
void emit_label(Emitter *emitter, Label *label);
void emit_site(Emitter *emitter, const JassExpr *call);
void emit_move(Emitter *emitter, uint16_t target, Operand operand);
/* Keeps the operand's temporary, if it has one, from being used again. The caller restores `top`.
 */
Operand emit_hold(Emitter *emitter, Operand operand);
uint16_t emit_register(Emitter *emitter, Operand operand); /* Holds it too. */
uint16_t emit_flag_of(const Emitter *emitter, uint32_t variable);
Value emit_array_of(const Emitter *emitter, uint32_t variable);

/* emit_expression.c */
/* The result is a constant, a variable's own register, or `target`, which is written last of all.
 */
Operand emit_expression(Emitter *emitter, const JassExpr *expr, uint16_t target);
/* Evaluates both in order, and holds them. */
void emit_operands(Emitter *emitter, const JassExpr *first, const JassExpr *second,
                   Operand operands[2]);

/* emit_branch.c. Jumps if the condition is `sense`. */
void emit_branch(Emitter *emitter, const JassExpr *condition, bool sense, Label *label,
                 int32_t extra);

/* emit_statement.c. `emit_tree` is a JassSink's function, with an Emitter for its context. */
void emit_tree(void *context, JassProgram *program, const JassTree *tree);
void emitter_free(Emitter *emitter);

/* Generates conditions as jumps, so that most booleans never reach a register. */
#include "jass/emitter.h"

typedef struct {
    JassExprKind opposite;
    JassExprKind mirrored; /* With the operands exchanged. */
    uint16_t plain;        /* 0 if only the mirrored comparison has an instruction. */
    uint16_t with_constant;
} Comparison;

static const Comparison COMPARISONS[] = {
    [EXPR_LESS] = {EXPR_GREATER_EQUAL, EXPR_GREATER, OP_IF_LESS, OP_IF_LESS_K},
    [EXPR_LESS_EQUAL] = {EXPR_GREATER, EXPR_GREATER_EQUAL, OP_IF_LESS_EQUAL, OP_IF_LESS_EQUAL_K},
    [EXPR_GREATER] = {EXPR_LESS_EQUAL, EXPR_LESS, 0, OP_IF_GREATER_K},
    [EXPR_GREATER_EQUAL] = {EXPR_LESS, EXPR_LESS_EQUAL, 0, OP_IF_GREATER_EQUAL_K},
    [EXPR_EQUAL] = {EXPR_NOT_EQUAL, EXPR_EQUAL, OP_IF_EQUAL, OP_IF_EQUAL_K},
    [EXPR_NOT_EQUAL] = {EXPR_EQUAL, EXPR_NOT_EQUAL, OP_IF_NOT_EQUAL, OP_IF_NOT_EQUAL_K},
};

static JassInstruction compare_bits(Emitter *emitter, JassExprKind kind,
                                    const Operand operands[2]) {
    bool is_swapped =
        !operands[1].is_constant && (operands[0].is_constant || !COMPARISONS[kind].plain);
    const Comparison *comparison = &COMPARISONS[is_swapped ? COMPARISONS[kind].mirrored : kind];
    Operand right = operands[!is_swapped];
    return (JassInstruction){.op =
                                 right.is_constant ? comparison->with_constant : comparison->plain,
                             .a = emit_register(emitter, operands[is_swapped]),
                             .b = right.reg,
                             .k = right.value};
}

/* A comparison of reals has no opposite, because of NaN and the tolerance of `==`. */
static JassInstruction compare_reals(Emitter *emitter, JassExprKind kind, const Operand operands[2],
                                     bool sense) {
    bool is_swapped = kind == EXPR_GREATER || kind == EXPR_GREATER_EQUAL;
    JassInstruction jump = {.op = OP_IF_NEAR, .k.bits = sense};
    if (kind != EXPR_EQUAL) {
        jump.op =
            kind == EXPR_LESS || kind == EXPR_GREATER ? OP_IF_LESS_REAL : OP_IF_LESS_EQUAL_REAL;
    }
    jump.a = emit_register(emitter, operands[is_swapped]);
    jump.b = emit_register(emitter, operands[!is_swapped]);
    return jump;
}

static void emit_comparison(Emitter *emitter, const JassExpr *expr, bool sense, Label *label,
                            int32_t extra) {
    JassExprKind kind = (JassExprKind)expr->kind;
    Operand operands[2];
    emit_operands(emitter, expr->left, expr->right, operands);
    emit_owe(emitter, COST_BINARY);
    /* The game's `!=` compares the bits of reals. */
    JassInstruction jump =
        expr->left->type == JASS_REAL && kind != EXPR_NOT_EQUAL
            ? compare_reals(emitter, kind, operands, sense)
            : compare_bits(emitter, sense ? kind : COMPARISONS[kind].opposite, operands);
    emit_jump(emitter, jump, label, extra);
}

static void emit_logic(Emitter *emitter, const JassExpr *expr, bool sense, Label *label,
                       int32_t extra) {
    bool decisive = expr->kind == EXPR_OR;
    Label after = {0};
    if (decisive == sense) {
        emit_branch(emitter, expr->left, decisive, label, extra + COST_CUT_SHORT);
    } else {
        emit_branch(emitter, expr->left, decisive, &after, COST_CUT_SHORT);
    }
    emit_owe(emitter, COST_LOGIC);
    emit_branch(emitter, expr->right, sense, label, extra);
    emit_label(emitter, &after);
}

static void emit_test(Emitter *emitter, const JassExpr *expr, bool sense, Label *label,
                      int32_t extra) {
    Operand value = emit_expression(emitter, expr, emitter->top);
    if (!value.is_constant) {
        emit_jump(
            emitter,
            (JassInstruction){.op = sense ? OP_IF_NOT_EQUAL_K : OP_IF_EQUAL_K, .a = value.reg},
            label, extra);
    } else if ((value.value.bits != 0) == sense) {
        emit_jump(emitter, (JassInstruction){.op = OP_JUMP}, label, extra);
    }
}

void emit_branch(Emitter *emitter, const JassExpr *condition, bool sense, Label *label,
                 int32_t extra) {
    uint16_t top = emitter->top;
    if (!jass_is_condition(condition)) {
        emit_test(emitter, condition, sense, label, extra);
    } else if (condition->kind == EXPR_NOT) {
        emit_owe(emitter, COST_SIMPLE);
        emit_branch(emitter, condition->left, !sense, label, extra);
    } else if (condition->kind == EXPR_AND || condition->kind == EXPR_OR) {
        emit_logic(emitter, condition, sense, label, extra);
    } else {
        emit_comparison(emitter, condition, sense, label, extra);
    }
    emitter->top = top;
}

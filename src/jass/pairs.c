#include "jass/pairs.h"

#define PAIR_ROW(FIRST, first, SECOND, second)                                                     \
    [OP_##FIRST][OP_##SECOND] = OP_##FIRST##_THEN_##SECOND,

void jass_fuse(JassInstruction *code, uint32_t count) {
    static const uint16_t PAIRS[OP_SINGLE_COUNT][OP_SINGLE_COUNT] = {JASS_PAIRS(PAIR_ROW)};
    for (uint32_t i = 0; i + 1 < count; i++) {
        uint16_t pair = PAIRS[code[i].op][code[i + 1].op];
        if (pair) {
            code[i].op = pair;
        }
    }
}

/* Superinstructions. Choosing the next instruction costs more than most instructions do, so common
 * neighbours run as one. Only the first one's operation code changes: the second stays in its
 * place, where a jump can still land on it and a stack trace can still name it. */
#pragma once

#include "jass/code.h"

// clang-format off
/* The families of instructions that may come second. X takes the first and then the second. */
#define THEN_LOAD(X, ...) \
    X(__VA_ARGS__, MOVE, move) X(__VA_ARGS__, LOAD, load) X(__VA_ARGS__, GET_GLOBAL, get_global) \
    X(__VA_ARGS__, GET_CELL, get_cell)
#define THEN_STORE(X, ...) X(__VA_ARGS__, SET_GLOBAL, set_global) X(__VA_ARGS__, SET_CELL, set_cell)
#define THEN_SUM(X, ...) X(__VA_ARGS__, ADD, add) X(__VA_ARGS__, ADD_K, add_k)
#define THEN_CALL(X, ...) X(__VA_ARGS__, NATIVE, native) X(__VA_ARGS__, CALL, call)
#define THEN_RETURN(X, ...) X(__VA_ARGS__, RETURN, return) X(__VA_ARGS__, RETURN_K, return_k)
#define THEN_TEST(X, ...) X(__VA_ARGS__, IF_EQUAL_K, if_equal_k) X(__VA_ARGS__, IF_NOT_EQUAL_K, if_not_equal_k)
#define THEN_ORDER(X, ...) \
    X(__VA_ARGS__, IF_LESS, if_less) X(__VA_ARGS__, IF_LESS_EQUAL, if_less_equal) \
    X(__VA_ARGS__, IF_LESS_K, if_less_k) X(__VA_ARGS__, IF_LESS_EQUAL_K, if_less_equal_k)
#define THEN_REAL(X, ...) \
    X(__VA_ARGS__, ADD_REAL, add_real) X(__VA_ARGS__, SUBTRACT_REAL, subtract_real) \
    X(__VA_ARGS__, MULTIPLY_REAL, multiply_real) X(__VA_ARGS__, MULTIPLY_REAL_K, multiply_real_k)

#define AS_ARGUMENT(X, ...) THEN_LOAD(X, __VA_ARGS__) THEN_CALL(X, __VA_ARGS__)
#define AS_OPERAND(X, ...) \
    AS_ARGUMENT(X, __VA_ARGS__) THEN_STORE(X, __VA_ARGS__) THEN_SUM(X, __VA_ARGS__) THEN_TEST(X, __VA_ARGS__) \
    THEN_ORDER(X, __VA_ARGS__)
#define AS_STATEMENT(X, ...) THEN_LOAD(X, __VA_ARGS__) THEN_SUM(X, __VA_ARGS__) THEN_RETURN(X, __VA_ARGS__)

#define JASS_PAIRS(X) \
    AS_ARGUMENT(X, MOVE, move) \
    AS_ARGUMENT(X, LOAD, load) \
    THEN_CALL(X, STRING, string) \
    AS_OPERAND(X, GET_GLOBAL, get_global) \
    AS_OPERAND(X, GET_CELL, get_cell) \
    AS_OPERAND(X, ADD, add) THEN_RETURN(X, ADD, add) \
    AS_OPERAND(X, ADD_K, add_k) \
    THEN_SUM(X, MULTIPLY_K, multiply_k) \
    AS_STATEMENT(X, SET_GLOBAL, set_global) \
    AS_STATEMENT(X, SET_CELL, set_cell) \
    AS_STATEMENT(X, SET_CELL_J, set_cell_j) \
    THEN_LOAD(X, NATIVE, native) THEN_TEST(X, NATIVE, native) THEN_SUM(X, NATIVE, native) \
    THEN_RETURN(X, IF_LESS_EQUAL, if_less_equal) THEN_RETURN(X, IF_LESS, if_less) \
    THEN_REAL(X, ADD_REAL, add_real) \
    THEN_REAL(X, SUBTRACT_REAL, subtract_real) \
    THEN_REAL(X, MULTIPLY_REAL, multiply_real) \
    THEN_REAL(X, MULTIPLY_REAL_K, multiply_real_k)
// clang-format on

#define JASS_PAIR_CODE(FIRST, first, SECOND, second) OP_##FIRST##_THEN_##SECOND,
enum { OP_BEFORE_PAIRS = OP_SINGLE_COUNT - 1, JASS_PAIRS(JASS_PAIR_CODE) OP_COUNT };

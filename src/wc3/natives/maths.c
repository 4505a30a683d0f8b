/* Arithmetic and random numbers. */
#include "wc3/natives/native.h"
#include "wc3/natives/topics.h"
#include "wc3/world/simulation.h"

/* Pow, SquareRoot and Atan2 count anything smaller as zero. */
#define NEARLY_ZERO 0.001F

static void return_double(NativeCall *call, double value) {
    return_real(call, (float)value);
}

static void deg_to_rad(NativeCall *call) {
    return_double(call, arg_real(call, 0) * RADIANS_PER_DEGREE);
}

static void rad_to_deg(NativeCall *call) {
    return_double(call, arg_real(call, 0) / RADIANS_PER_DEGREE);
}

static void sine(NativeCall *call) {
    return_double(call, maths_sin(arg_real(call, 0)));
}

static void cosine(NativeCall *call) {
    return_double(call, maths_cos(arg_real(call, 0)));
}

static void tangent(NativeCall *call) {
    return_double(call, maths_tan(arg_real(call, 0)));
}

static void arc_sine(NativeCall *call) {
    return_double(call, maths_asin(arg_real(call, 0)));
}

static void arc_cosine(NativeCall *call) {
    return_double(call, maths_acos(arg_real(call, 0)));
}

static void arc_tangent(NativeCall *call) {
    return_double(call, maths_atan(arg_real(call, 0)));
}

static void arc_tangent_2(NativeCall *call) {
    float y = arg_real(call, 0);
    float x = arg_real(call, 1);
    return_double(call, fabsf(x) < NEARLY_ZERO && fabsf(y) < NEARLY_ZERO ? 0 : maths_atan2(y, x));
}

static void square_root(NativeCall *call) {
    float x = arg_real(call, 0);
    return_real(call, x >= NEARLY_ZERO ? sqrtf(x) : 0);
}

static void power(NativeCall *call) {
    float base = arg_real(call, 0);
    float exponent = arg_real(call, 1);
    if (exponent >= 0 && exponent == floorf(exponent)) {
        return_double(call, maths_pow(base, exponent));
    } else if (fabsf(base) >= NEARLY_ZERO) {
        return_double(call, maths_pow(fabsf(base), exponent)); /* The game drops the sign here. */
    }
}

static void math_round(NativeCall *call) {
    return_int(call, maths_to_int(roundf(arg_real(call, 0))));
}

static void integer_to_real(NativeCall *call) {
    return_real(call, (float)arg_int(call, 0));
}

static void real_to_integer(NativeCall *call) {
    return_int(call, maths_to_int(arg_real(call, 0)));
}

static void bit_or(NativeCall *call) {
    return_int(call, arg_int(call, 0) | arg_int(call, 1));
}

static void bit_and(NativeCall *call) {
    return_int(call, arg_int(call, 0) & arg_int(call, 1));
}

static void bit_xor(NativeCall *call) {
    return_int(call, arg_int(call, 0) ^ arg_int(call, 1));
}

static void get_random_int(NativeCall *call) {
    return_int(call, random_integer(&call_world(call)->random, arg_int(call, 0), arg_int(call, 1)));
}

static void get_random_real(NativeCall *call) {
    return_real(call, random_real(&call_world(call)->random, arg_real(call, 0), arg_real(call, 1)));
}

static void set_random_seed(NativeCall *call) {
    random_seed(&call_world(call)->random, (uint32_t)arg_int(call, 0));
    simulation_seed(call_world(call), (uint32_t)arg_int(call, 0));
}

const Binding MATHS_NATIVES[] = {
    {"Deg2Rad", "real -> real", deg_to_rad, NATIVE_READS},
    {"Rad2Deg", "real -> real", rad_to_deg, NATIVE_READS},
    {"Sin", "real -> real", sine, NATIVE_READS},
    {"Cos", "real -> real", cosine, NATIVE_READS},
    {"Tan", "real -> real", tangent, NATIVE_READS},
    {"Asin", "real -> real", arc_sine, NATIVE_READS},
    {"Acos", "real -> real", arc_cosine, NATIVE_READS},
    {"Atan", "real -> real", arc_tangent, NATIVE_READS},
    {"Atan2", "real real -> real", arc_tangent_2, NATIVE_READS},
    {"SquareRoot", "real -> real", square_root, NATIVE_READS},
    {"Pow", "real real -> real", power, NATIVE_READS},
    {"MathRound", "real -> integer", math_round, NATIVE_READS},
    {"I2R", "integer -> real", integer_to_real, NATIVE_READS},
    {"R2I", "real -> integer", real_to_integer, NATIVE_READS},
    {"BlzBitOr", "integer integer -> integer", bit_or, NATIVE_READS},
    {"BlzBitAnd", "integer integer -> integer", bit_and, NATIVE_READS},
    {"BlzBitXor", "integer integer -> integer", bit_xor, NATIVE_READS},
    {"GetRandomInt", "integer integer -> integer", get_random_int, NATIVE_WORLD},
    {"GetRandomReal", "real real -> real", get_random_real, NATIVE_WORLD},
    {"SetRandomSeed", "integer", set_random_seed, NATIVE_WORLD},
    {0},
};

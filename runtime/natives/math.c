/* The arithmetic for which the C library's own is not right, or is slow. */
#include "runtime/layout.h"

#include <math.h>
#include <stdbool.h>

static bool is_whole(double value) {
    return fabs(value) < 0x1p63 && (double)(int64_t)value == value;
}

/* Scripting languages keep their integers in doubles, and fmod takes a step for each bit. */
double aotc_remainder(double dividend, double divisor) {
    if (divisor == 0 || !is_whole(dividend) || !is_whole(divisor)) return fmod(dividend, divisor);
    return copysign((double)((int64_t)dividend % (int64_t)divisor), dividend);
}

/* Java allows an error of one unit in the last place, and glibc's log10 reaches two. */
double aotc_math_log10(double value) {
    return (double)log10l(value);
}

/* Unlike C, Java gives NaN for one to a power that is not finite. */
double aotc_math_pow(double base, double exponent) {
    return fabs(base) == 1 && !isfinite(exponent) ? NAN : pow(base, exponent);
}

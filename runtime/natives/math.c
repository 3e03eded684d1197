/* The functions of java.lang.Math for which the C library's own are not right. */
#include <math.h>

/* Java allows an error of one unit in the last place, and glibc's log10 reaches two. */
double aotc_math_log10(double value) {
    return (double)log10l(value);
}

/* Unlike C, Java gives NaN for one to a power that is not finite. */
double aotc_math_pow(double base, double exponent) {
    return fabs(base) == 1 && !isfinite(exponent) ? NAN : pow(base, exponent);
}

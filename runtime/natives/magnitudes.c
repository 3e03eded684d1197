/* The natives of java.math.Magnitudes. A magnitude is ints, the most significant first. Here it is
 * taken in limbs of two ints, which are counted from the least. */
#include "runtime/object.h"

enum { LONGEST = 512, MOST_LIMBS = LONGEST / 2 };

typedef uint64_t Limb;
__extension__ typedef unsigned __int128 TwoLimbs;

typedef struct {
    uint32_t *ints;
    ptrdiff_t length;
} Magnitude;

static ptrdiff_t limb_count(Magnitude magnitude) {
    return (magnitude.length + 1) / 2;
}

static Limb limb_at(Magnitude magnitude, ptrdiff_t index) {
    ptrdiff_t low = magnitude.length - 1 - 2 * index;
    return (low > 0 ? (Limb)magnitude.ints[low - 1] << 32 : 0) | magnitude.ints[low];
}

/* What has no place is zero. */
static void set_limb(Magnitude magnitude, ptrdiff_t index, Limb limb) {
    ptrdiff_t low = magnitude.length - 1 - 2 * index;
    if (low >= 0) magnitude.ints[low] = (uint32_t)limb;
    if (low > 0) magnitude.ints[low - 1] = (uint32_t)(limb >> 32);
}

static void unpack(Magnitude magnitude, Limb *limbs) {
    limbs[0] = limb_at(magnitude, 0);
    for (ptrdiff_t i = 1; i < limb_count(magnitude); i++)
        limbs[i] = limb_at(magnitude, i);
}

/* Gives the low limb of first * second + addend + carry, and makes the high one the carry. */
static inline Limb multiply_add(Limb first, Limb second, Limb addend, Limb *carry) {
    TwoLimbs product = (TwoLimbs)first * second;
    Limb low = (Limb)product, high = (Limb)(product >> 64);
    high += __builtin_add_overflow(low, addend, &low);
    high += __builtin_add_overflow(low, *carry, &low);
    *carry = high;
    return low;
}

static void clear(Limb *limbs, ptrdiff_t count) {
    __builtin_memset(limbs, 0, (size_t)count * sizeof(Limb));
}

/* Each limb of the left factor finishes one of the product, and the sum then moves down by one. */
void aotc_magnitudes_multiply(Ref left_array, int32_t left_length, Ref right_array,
                              int32_t right_length, Ref product_array) {
    Magnitude left = {array_data(left_array), left_length};
    Magnitude right = {array_data(right_array), right_length};
    Magnitude product = {array_data(product_array), (ptrdiff_t)left_length + right_length};
    ptrdiff_t count = limb_count(right);
    Limb factor[MOST_LIMBS], sum[MOST_LIMBS];
    unpack(right, factor);
    clear(sum, count);
    for (ptrdiff_t row = 0; row < limb_count(left); row++) {
        Limb multiplier = limb_at(left, row), carry = 0;
        set_limb(product, row, multiply_add(factor[0], multiplier, sum[0], &carry));
        for (ptrdiff_t i = 1; i < count; i++)
            sum[i - 1] = multiply_add(factor[i], multiplier, sum[i], &carry);
        sum[count - 1] = carry;
    }
    for (ptrdiff_t i = 0; i < count; i++)
        set_limb(product, limb_count(left) + i, sum[i]);
}

/* Stores `sum`, less the modulus unless that would be negative. Its time does not tell which. */
static void store_reduced(Magnitude result, const Limb *sum, Limb overflow, const Limb *modulus) {
    Limb difference[MOST_LIMBS], borrow = 0;
    for (ptrdiff_t i = 0; i < limb_count(result); i++) {
        TwoLimbs step = (TwoLimbs)sum[i] - modulus[i] - borrow;
        difference[i] = (Limb)step;
        borrow = (Limb)(step >> 64) & 1;
    }
    Limb keeps_sum = -(borrow & ~overflow);
    for (ptrdiff_t i = 0; i < limb_count(result); i++)
        set_limb(result, i, (sum[i] & keeps_sum) | (difference[i] & ~keeps_sum));
}

/* Montgomery's product. With each row, a multiple of the modulus makes the lowest limb zero, so
 * that it can be dropped. `inverse` times the modulus is -1, in a limb. */
void aotc_magnitudes_montgomery(Ref left_array, Ref right_array, Ref modulus_array, int32_t length,
                                int64_t inverse, Ref product_array) {
    Magnitude left = {array_data(left_array), length};
    ptrdiff_t count = limb_count(left);
    Limb factor[MOST_LIMBS], modulus[MOST_LIMBS], sum[MOST_LIMBS], overflow = 0;
    unpack((Magnitude){array_data(right_array), length}, factor);
    unpack((Magnitude){array_data(modulus_array), length}, modulus);
    clear(sum, count);
    for (ptrdiff_t row = 0; row < count; row++) {
        Limb multiplier = limb_at(left, row), carry = 0, second_carry = 0;
        Limb lowest = multiply_add(factor[0], multiplier, sum[0], &carry);
        Limb multiple = lowest * (Limb)inverse;
        multiply_add(modulus[0], multiple, lowest, &second_carry);
        for (ptrdiff_t i = 1; i < count; i++) {
            Limb limb = multiply_add(factor[i], multiplier, sum[i], &carry);
            sum[i - 1] = multiply_add(modulus[i], multiple, limb, &second_carry);
        }
        TwoLimbs top = (TwoLimbs)overflow + carry + second_carry;
        sum[count - 1] = (Limb)top;
        overflow = (Limb)(top >> 64);
    }
    store_reduced((Magnitude){array_data(product_array), length}, sum, overflow, modulus);
}

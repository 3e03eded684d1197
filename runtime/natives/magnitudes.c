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

/* ---- Products ---- */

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

/* ---- One pass ---- */

/* The two ints that end at `end`. */
static Limb limb_before(const uint32_t *end) {
    Limb swapped;
    __builtin_memcpy(&swapped, end - 2, sizeof swapped);
    return swapped << 32 | swapped >> 32;
}

static void set_limb_before(uint32_t *end, Limb limb) {
    Limb swapped = limb << 32 | limb >> 32;
    __builtin_memcpy(end - 2, &swapped, sizeof swapped);
}

static uint32_t *int_at(Ref array, int32_t index) {
    return (uint32_t *)array_data(array) + index;
}

/* To subtract is to add the complement and one. The carry is kept out of the longest chain of
 * dependent instructions: it passes through a limb only when that is all ones. */
int32_t aotc_magnitudes_add(Ref long_array, int32_t long_end, int32_t long_length, Ref short_array,
                            int32_t short_end, int32_t short_length, int32_t subtracts,
                            Ref result_array) {
    const uint32_t *left = int_at(long_array, long_end), *right = int_at(short_array, short_end);
    uint32_t *result = int_at(result_array, long_end);
    Limb flip = subtracts ? ~(Limb)0 : 0, carry = flip & 1;
    ptrdiff_t done = 0;
    for (; done + 2 <= short_length; done += 2) {
        Limb sum;
        Limb made = __builtin_add_overflow(limb_before(left - done),
                                           limb_before(right - done) ^ flip, &sum);
        set_limb_before(result - done, sum + carry);
        carry = made | (carry & (sum == ~(Limb)0));
    }
    for (; done < long_length; done++) {
        carry +=
            (Limb)left[-1 - done] + (uint32_t)((done < short_length ? right[-1 - done] : 0) ^ flip);
        result[-1 - done] = (uint32_t)carry;
        carry >>= 32;
    }
    return (int32_t)carry;
}

int32_t aotc_magnitudes_subtract_multiple(Ref array, int32_t end, Ref other, int32_t length,
                                          int32_t factor) {
    uint32_t *rest = int_at(array, end);
    const uint32_t *taken = int_at(other, length);
    Limb borrow = 0;
    ptrdiff_t done = 0;
    for (; done + 2 <= length; done += 2) {
        /* a - b is the complement of ~a + b. */
        Limb complement = ~limb_before(rest - done);
        set_limb_before(rest - done, ~multiply_add(limb_before(taken - done), (uint32_t)factor,
                                                   complement, &borrow));
    }
    if (done < length) {
        borrow += (Limb)taken[-1 - done] * (uint32_t)factor + (uint32_t)~rest[-1 - done];
        rest[-1 - done] = ~(uint32_t)borrow;
        borrow >>= 32;
    }
    return (int32_t)borrow;
}

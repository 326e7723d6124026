/* Sixteen bytes in one register. The compiler's vector operators do the arithmetic; these are the
 * two operations that they lack. */
#ifndef TEENSHARK_CORE_LANES_H
#define TEENSHARK_CORE_LANES_H

#include <stdint.h>

typedef uint8_t lanes __attribute__((vector_size(16)));

#ifdef __x86_64__
#include <tmmintrin.h>

/* Only functions with this mark use SSSE3, so the rest of the program runs on any x86-64. */
#define VECTOR_CODE __attribute__((target("ssse3")))

/* Lane i of the result is table[index[i]]. Every index must be below 16. */
VECTOR_CODE static inline lanes lanes_lookup(lanes table, lanes index) {
    return (lanes)_mm_shuffle_epi8((__m128i)table, (__m128i)index);
}

/* Bit i of the result is set if lane i is 255. Every lane must be 0 or 255. */
VECTOR_CODE static inline unsigned lanes_bits(lanes mask) {
    return (unsigned)_mm_movemask_epi8((__m128i)mask);
}

#else
#include <arm_neon.h>

#define VECTOR_CODE

static inline lanes lanes_lookup(lanes table, lanes index) {
    return (lanes)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)index);
}

static inline unsigned lanes_bits(lanes mask) {
    const lanes weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    uint8x16_t bits = (uint8x16_t)(mask & weights);
    return vaddv_u8(vget_low_u8(bits)) | (unsigned)vaddv_u8(vget_high_u8(bits)) << 8;
}
#endif

#endif

//! The network in AVX2 instructions. It gives exactly what the plain version gives.

use std::{arch::x86_64::*, mem::transmute};

use super::{HIDDEN, Head, INPUTS, PAIRS, Row, Sums, UNIT, WIDTH, WORDS};

const VECTORS: usize = WIDTH / 16;

#[inline(always)]
fn vectors<T, const N: usize>(values: &T) -> [__m256i; N] {
    const { assert!(size_of::<T>() == 32 * N) };
    // SAFETY: the sizes agree, and every caller passes an array of integers.
    unsafe { std::mem::transmute_copy(values) }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
#[inline]
pub fn output(rows: &[Row], head: &Head, sums: &mut Sums, words: [u64; WORDS]) -> i32 {
    let rows = &rows[..INPUTS];
    let mut values: [__m256i; VECTORS] = vectors(&sums.values.0);
    for (word, &new) in words.iter().enumerate() {
        let mut changed = new ^ sums.words[word];
        while changed != 0 {
            let bit = changed.trailing_zeros() as usize;
            changed &= changed - 1;
            let sign = _mm256_set1_epi16((new >> bit & 1) as i16 * 2 - 1);
            let row: [__m256i; VECTORS] = vectors(&rows[64 * word + bit].0);
            for at in 0..VECTORS {
                values[at] = _mm256_add_epi16(values[at], _mm256_mullo_epi16(row[at], sign));
            }
        }
    }
    sums.words = words;
    // SAFETY: both are plain integers of the same total size.
    sums.values.0 = unsafe { transmute::<[__m256i; VECTORS], [i16; WIDTH]>(values) };

    let zero = _mm256_setzero_si256();
    let clipped =
        |at: usize| _mm256_min_epi16(_mm256_max_epi16(values[at], zero), _mm256_set1_epi16(255));
    let product = |at: usize| {
        _mm256_mulhrs_epi16(
            _mm256_slli_epi16::<6>(clipped(at)),
            clipped(VECTORS / 2 + at),
        )
    };
    let mut bytes = [zero; PAIRS / 32];
    for (at, bytes) in bytes.iter_mut().enumerate() {
        *bytes = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi16(
            product(2 * at),
            product(2 * at + 1),
        ));
    }
    // SAFETY: as above.
    let fours = unsafe { transmute::<[__m256i; PAIRS / 32], [i32; PAIRS / 4]>(bytes) };

    let mut units: [__m256i; HIDDEN / 8] = vectors(&head.biases);
    for (four, weights) in fours.into_iter().zip(&head.weights) {
        let (four, weights) = (
            _mm256_set1_epi32(four),
            vectors::<_, { HIDDEN / 8 }>(weights),
        );
        for at in 0..HIDDEN / 8 {
            let halves = _mm256_maddubs_epi16(four, weights[at]);
            units[at] =
                _mm256_add_epi32(units[at], _mm256_madd_epi16(halves, _mm256_set1_epi16(1)));
        }
    }
    let (mut total, outputs) = (zero, vectors::<_, { HIDDEN / 8 }>(&head.outputs));
    for at in 0..HIDDEN / 8 {
        let unit = _mm256_min_epi32(_mm256_max_epi32(units[at], zero), _mm256_set1_epi32(UNIT));
        total = _mm256_add_epi32(total, _mm256_madd_epi16(unit, outputs[at]));
    }
    // SAFETY: as above.
    unsafe { transmute::<__m256i, [i32; 8]>(total) }
        .iter()
        .sum()
}

//! The network in AVX2 instructions. It gives exactly what the plain version gives.

use std::{arch::x86_64::*, mem::transmute};

use super::{HIDDEN, Head, PAIRS, Row, Sums, UNIT, inputs};

#[inline(always)]
fn vectors<T, const N: usize>(values: &T) -> [__m256i; N] {
    const { assert!(size_of::<T>() == 32 * N) };
    // SAFETY: the sizes agree, and every caller passes an array of integers.
    unsafe { std::mem::transmute_copy(values) }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
#[inline]
pub fn output<Words: Copy + AsRef<[u64]>>(
    rows: &[Row],
    head: &Head,
    sums: &mut Sums<Words>,
    words: Words,
) -> i32 {
    let (rows, zero) = (&rows[..inputs::<Words>()], _mm256_setzero_si256());
    let count = list_changes(sums, words);
    let mut bytes = [zero; PAIRS / 32];
    // Eight vectors at a time stay in registers: four, and the four that they are multiplied by.
    for (pass, bytes) in bytes.as_chunks_mut::<2>().0.iter_mut().enumerate() {
        let parts = [pass, PAIRS / 64 + pass];
        let part =
            |row: &Row, half: usize| vectors::<_, 4>(&row.0.as_chunks::<64>().0[parts[half]]);
        let mut values = [part(&sums.values, 0), part(&sums.values, 1)];
        for &input in &sums.changed[..count] {
            // The remainder changes nothing, but spares a check of the bounds.
            let input = usize::from(input) % inputs::<Words>();
            let sign =
                _mm256_set1_epi16((words.as_ref()[input / 64] >> (input % 64) & 1) as i16 * 2 - 1);
            for (half, values) in values.iter_mut().enumerate() {
                for (value, weight) in values.iter_mut().zip(part(&rows[input], half)) {
                    *value = _mm256_add_epi16(*value, _mm256_sign_epi16(weight, sign));
                }
            }
        }
        for (part, values) in parts.into_iter().zip(values) {
            // SAFETY: both are plain integers of the same total size.
            sums.values.0.as_chunks_mut().0[part] =
                unsafe { transmute::<[__m256i; 4], [i16; 64]>(values) };
        }
        let clip = |value| _mm256_min_epi16(_mm256_max_epi16(value, zero), _mm256_set1_epi16(255));
        let product = |at: usize| {
            _mm256_mulhrs_epi16(
                _mm256_slli_epi16::<6>(clip(values[0][at])),
                clip(values[1][at]),
            )
        };
        for (at, bytes) in bytes.iter_mut().enumerate() {
            *bytes = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi16(
                product(2 * at),
                product(2 * at + 1),
            ));
        }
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

/// Lists the inputs that have changed, and gives their number.
#[inline(always)]
fn list_changes<Words: Copy + AsRef<[u64]>>(sums: &mut Sums<Words>, words: Words) -> usize {
    let (mut count, before) = (0, std::mem::replace(&mut sums.words, words));
    for (word, (new, old)) in words.as_ref().iter().zip(before.as_ref()).enumerate() {
        let mut changed = new ^ old;
        let mut at = count;
        count += changed.count_ones() as usize;
        // Writing too many costs less than a mispredicted end of the loop.
        loop {
            for slot in &mut sums.changed[at..at + 6] {
                *slot = (64 * word as u32 + changed.trailing_zeros()) as u16;
                changed &= changed.wrapping_sub(1);
            }
            at += 6;
            if changed == 0 {
                break;
            }
        }
    }
    count
}

//! Chooses vector instructions at run time, so that one binary runs anywhere.

/// Proof that this processor has AVX2 and the bit instructions of its time.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        #[cfg(not(target_arch = "x86_64"))]
        let present = false;
        present.then_some(Self(()))
    }
}

/// Runs `work`, compiled for AVX2 if there is proof of it. Only what is inlined into `work` gains.
#[inline(always)]
pub fn with<T>(avx2: Option<Avx2>, work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if avx2.is_some() {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn wide<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: an `Avx2` exists only where these features were detected.
        return unsafe { wide(work) };
    }
    #[inline(never)]
    fn plain<T>(_: Option<Avx2>, work: impl FnOnce() -> T) -> T {
        work()
    }
    plain(avx2, work)
}

/// Starts loading memory that will be needed soon.
#[inline(always)]
pub fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_value).cast());
    }
}

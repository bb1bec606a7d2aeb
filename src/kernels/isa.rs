//! The instruction sets, each with its product of 16-bit pairs and the tile that fits its registers.

/// A vector of 32-bit lanes, each either a sum or two 16-bit values.
///
/// # Safety
/// The methods need the instruction set, and pointers to as many values as they read or write.
pub trait Pairs: Copy {
    const WIDTH: usize;
    unsafe fn splat(pair: i32) -> Self;
    /// Adds each lane's two products.
    unsafe fn add_products(self, a: Self, b: Self) -> Self;
}

/// An instruction set that this processor has. Its field is private, so only `Isa::all` can make one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Isa(Kind);

/// The name of an instruction set, which proves nothing about this processor.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    /// What every machine of the target has.
    Base,
}

impl Isa {
    /// Those that this machine has, the fastest first.
    pub fn all() -> impl Iterator<Item = Isa> {
        #[cfg_attr(not(target_arch = "x86_64"), expect(unused_mut))]
        let mut kinds = [None, None, Some(Kind::Base)];
        #[cfg(target_arch = "x86_64")]
        {
            if is_x86_feature_detected!("avx512vnni") && is_x86_feature_detected!("avx512bw") {
                kinds[0] = Some(Kind::Avx512);
            }
            if is_x86_feature_detected!("avx2") {
                kinds[1] = Some(Kind::Avx2);
            }
        }
        kinds.into_iter().flatten().map(Isa)
    }

    pub fn kind(self) -> Kind {
        self.0
    }

    pub fn best() -> Isa {
        #[cfg(test)]
        if let Some(forced) = super::tests::FORCED.get() {
            return forced;
        }
        Isa::all().next().unwrap_or(Isa(Kind::Base))
    }

    /// Compiles `work` for this instruction set. It must be marked `#[inline(always)]`, as must all that it calls.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        #[target_feature(enable = "avx512vnni,avx512bw")]
        fn avx512<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[cfg(target_arch = "x86_64")]
        #[target_feature(enable = "avx2")]
        fn avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        match self.0 {
            // SAFETY: only `all` makes these two, after detecting their features.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { avx512(work) },
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { avx2(work) },
            Kind::Base => work(),
        }
    }
}

macro_rules! pairs {
    ($vector:ty, $width:literal, |$pair:ident| $splat:expr, |$sum:ident, $a:ident, $b:ident| $add:expr) => {
        #[allow(unused_unsafe)]
        impl Pairs for $vector {
            const WIDTH: usize = $width;

            #[inline(always)]
            unsafe fn splat($pair: i32) -> Self {
                unsafe { $splat }
            }

            #[inline(always)]
            unsafe fn add_products(self, $a: Self, $b: Self) -> Self {
                let $sum = self;
                unsafe { $add }
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
pub use x86::{Avx2, Avx512, Base};
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;
    pub use std::arch::x86_64::{__m128i as Base, __m256i as Avx2, __m512i as Avx512};

    use super::Pairs;

    pairs!(Avx512, 16, |pair| _mm512_set1_epi32(pair), |sum, a, b| _mm512_dpwssd_epi32(sum, a, b));
    pairs!(Avx2, 8, |pair| _mm256_set1_epi32(pair), |sum, a, b| _mm256_add_epi32(sum, _mm256_madd_epi16(a, b)));
    pairs!(Base, 4, |pair| _mm_set1_epi32(pair), |sum, a, b| _mm_add_epi32(sum, _mm_madd_epi16(a, b)));
}

#[cfg(target_arch = "wasm32")]
pub use wasm::Base;
#[cfg(target_arch = "wasm32")]
mod wasm {
    pub use std::arch::wasm32::v128 as Base;
    use std::arch::wasm32::{i32x4_add, i32x4_dot_i16x8, i32x4_splat};

    use super::Pairs;

    pairs!(Base, 4, |pair| i32x4_splat(pair), |sum, a, b| i32x4_add(sum, i32x4_dot_i16x8(a, b)));
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "wasm32")))]
pub type Base = [i32; 4];
// Plain code, which the compiler vectorises for other processors. Every machine's tests run it.
#[cfg(any(test, not(any(target_arch = "x86_64", target_arch = "wasm32"))))]
pairs!([i32; 4], 4, |pair| [pair; 4], |sum, a, b| std::array::from_fn(|lane| {
    let low = i32::from(a[lane] as i16) * i32::from(b[lane] as i16);
    sum[lane].wrapping_add(low).wrapping_add((a[lane] >> 16) * (b[lane] >> 16))
}));

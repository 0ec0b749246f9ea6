//! Sets of the Grundy values of one round, each in one vector.

use fearless_simd::{prelude::*, u8x32};
use fearless_simd_macros::simd;

/// Stands for the values that belong to other rounds. It is in no set.
pub const ELSEWHERE: u8 = u8::MAX;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct ValueSet([u8; 32]);

static SINGLETONS: [ValueSet; 256] = {
    let (mut sets, mut value) = ([ValueSet::EMPTY; 256], 0);
    while value < ELSEWHERE as usize {
        sets[value].0[value / 8] = 1 << (value % 8);
        value += 1;
    }
    sets
};

impl ValueSet {
    pub const EMPTY: Self = Self([0; 32]);

    #[inline]
    pub fn only(value: u8) -> Self {
        SINGLETONS[usize::from(value)]
    }

    /// The values from `least` on.
    pub fn at_least<S: Simd>(simd: S, least: u8) -> Self {
        (least..ELSEWHERE).fold(Self::EMPTY, |set, value| set.union(simd, Self::only(value)))
    }

    #[inline]
    #[simd]
    pub fn union<S: Simd>(self, simd: S, other: Self) -> Self {
        Self((u8x32::load_array(simd, self.0) | u8x32::load_array(simd, other.0)).to_array())
    }

    /// The least value that it lacks.
    #[inline]
    #[simd]
    pub fn mex<S: Simd>(self, simd: S) -> u8 {
        let full = u8x32::load_array(simd, self.0).simd_eq(u8::MAX).to_bitmask().trailing_ones();
        (8 * full + self.0[full as usize % 32].trailing_ones()) as u8
    }
}

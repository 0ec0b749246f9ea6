//! Families of subsets of six points, one to a word.
//!
//! A subset is a number below 64, with a bit for each point. A family is a `u64`, with a bit for
//! each subset. Complexes hold the empty set here, except the void one, which is 0.

use crate::search::takeaway::bits;

pub const POINTS: usize = 6;

/// For each point, the subsets that hold it.
const HOLDING: [u64; POINTS] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

/// For each subset, those that hold it: what biting it erases.
pub const ABOVE: [u64; 64] = {
    let mut above = [u64::MAX; 64];
    let mut set = 1;
    while set < 64 {
        above[set] = above[set & (set - 1)] & HOLDING[set.trailing_zeros() as usize];
        set += 1;
    }
    above
};

/// The subsets with at most `size` points.
pub fn skeleton(size: u32) -> u64 {
    (0..64_u64).filter(|set| set.count_ones() <= size).map(|set| 1 << set).sum()
}

/// The subsets that either lack `point`, or are in `complex` once it is removed.
pub fn resting_on(complex: u64, point: usize) -> u64 {
    complex << (1 << point) | !HOLDING[point]
}

/// The subcomplexes in rising order, which puts each after its own subcomplexes.
pub fn subcomplexes(complex: u64) -> impl Iterator<Item = u64> {
    // Count in binary, skipping what is no complex: set the lowest clear bit, and below it keep
    // only the faces that the higher ones need.
    std::iter::successors(Some(0), move |part| {
        let face = bits(complex & !part).next()?;
        let kept = (part >> face | 1) << face;
        Some((0..POINTS).fold(kept, |kept, point| kept | shadow(kept, point)))
    })
}

/// The subsets made by removing `point` from those that hold it.
const fn shadow(family: u64, point: usize) -> u64 {
    (family & HOLDING[point]) >> (1 << point)
}

/// The link of the last point, and what is left without that point: complexes on five points.
pub fn halves(complex: u64) -> [u64; 2] {
    [complex >> 32, complex & u64::from(u32::MAX)]
}

/// Exchanges the points `low` and `high`, where `low <= high`.
fn swap(family: u64, low: usize, high: usize) -> u64 {
    let distance = (1 << high) - (1 << low);
    let differing = (family ^ family >> distance) & HOLDING[low] & !HOLDING[high];
    family ^ differing ^ differing << distance
}

/// A permutation of the points, as the point to exchange with each in turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Relabelling([u8; POINTS - 1]);

impl Relabelling {
    pub fn apply(self, family: u64) -> u64 {
        (0..POINTS - 1).fold(family, |family, i| swap(family, i, self.0[i].into()))
    }

    /// Applies the inverse, one exchange at a time so that the loop takes vector instructions.
    pub fn undo(self, families: &mut [u64]) {
        for (low, high) in self.0.map(usize::from).into_iter().enumerate().rev() {
            if low != high {
                for family in &mut *families {
                    *family = swap(*family, low, high);
                }
            }
        }
    }
}

/// The one representative of a complex's isomorphism class, and the way to it.
///
/// It is the least of the relabellings that put the points in falling order of degree.
pub fn canonical(complex: u64) -> (u64, Relabelling) {
    fn finish(complex: u64, so_far: Relabelling, next: usize) -> (u64, Relabelling) {
        if next == POINTS - 1 {
            return (complex, so_far);
        }
        let degrees = HOLDING.map(|holding| (complex & holding).count_ones());
        let greatest = degrees[next..].iter().max();
        (next..POINTS)
            .filter(|&point| Some(&degrees[point]) == greatest)
            .map(|point| (point, swap(complex, next, point)))
            .filter(|&(point, swapped)| point == next || swapped != complex)
            .map(|(point, swapped)| {
                let mut relabelling = so_far;
                relabelling.0[next] = point as u8;
                finish(swapped, relabelling, next + 1)
            })
            .min()
            .unwrap_or((complex, so_far))
    }
    finish(complex, Relabelling::default(), 0)
}

/// The non-empty faces.
pub fn faces(complex: u64) -> impl Iterator<Item = usize> {
    bits(complex & !1)
}

/// The number of complexes on four points, which is the fourth Dedekind number.
pub const QUARTERS: usize = 168;

/// The complexes on four points in rising order, and the index of each in that list.
static QUARTER: ([u16; QUARTERS], [u8; 1 << 16]) = {
    let (mut list, mut index) = ([0; QUARTERS], [0; 1 << 16]);
    let (mut family, mut count) = (0, 0);
    while family < 1 << 16 {
        let needed = shadow(family, 0) | shadow(family, 1) | shadow(family, 2) | shadow(family, 3);
        if needed & !family == 0 {
            list[count] = family as u16;
            index[family as usize] = count as u8;
            count += 1;
        }
        family += 1;
    }
    (list, index)
};

/// A complex in half the space, and in the same order: each quarter of its word is a complex on
/// four points, whose index fits in a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Packed([u8; 4]);

impl Packed {
    #[inline]
    pub fn new(complex: u64) -> Self {
        Self([48, 32, 16, 0].map(|shift| QUARTER.1[usize::from((complex >> shift) as u16)]))
    }

    #[inline]
    pub fn unpack(self) -> u64 {
        self.0.iter().fold(0, |word, &i| word << 16 | u64::from(QUARTER.0[usize::from(i)]))
    }

    /// Numbers below `QUARTERS²` for the upper and the lower half of the word.
    #[inline]
    pub fn halves(self) -> (usize, usize) {
        let [a, b, c, d] = self.0.map(usize::from);
        (a * QUARTERS + b, c * QUARTERS + d)
    }
}

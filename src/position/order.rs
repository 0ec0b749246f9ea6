//! Finite partial orders, and sets of their elements.

use std::array;
use std::cell::Cell;
use std::ops::{BitAnd, BitOr, Sub};

use itertools::Itertools;

/// The most elements of an [`Order`].
pub const MAX_ELEMENTS: usize = 1_000;
pub const MAX_WORDS: usize = MAX_ELEMENTS.div_ceil(64);

/// A set of small numbers. Its size is fixed, so that a search allocates nothing for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits<const WORDS: usize = MAX_WORDS>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    pub fn contains(&self, member: usize) -> bool {
        self.0.get(member / 64).is_some_and(|word| word >> (member % 64) & 1 == 1)
    }

    pub fn words(&self) -> &[u64] {
        &self.0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Removes the least member.
    pub fn pop(&mut self) -> Option<usize> {
        let (index, word) = self.0.iter_mut().find_position(|word| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(64 * index + bit)
    }

    pub fn members(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop())
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        for member in members {
            set.insert(member);
        }
        set
    }
}

macro_rules! word_by_word {
    ($($operator:ident::$method:ident = |$a:ident, $b:ident| $word:expr;)*) => {$(
        impl<const WORDS: usize> $operator for Bits<WORDS> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let combine = |$a: u64, $b: u64| $word;
                Self(array::from_fn(|index| combine(self.0[index], other.0[index])))
            }
        }
    )*};
}

word_by_word! {
    BitAnd::bitand = |a, b| a & b;
    BitOr::bitor = |a, b| a | b;
    Sub::sub = |a, b| a & !b;
}

/// A partial order on the numbers below its length.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Order<const WORDS: usize = MAX_WORDS> {
    /// Each element with all that lie above it.
    up: Vec<Bits<WORDS>>,
    /// Each element with all that lie below it.
    down: Vec<Bits<WORDS>>,
}

impl<const WORDS: usize> Order<WORDS> {
    /// The relation must be a partial order.
    pub fn new(len: usize, is_at_most: impl Fn(usize, usize) -> bool) -> Self {
        let up = (0..len).map(|a| (0..len).filter(|&b| is_at_most(a, b)).collect::<Bits<WORDS>>());
        let up = up.collect_vec();
        let down = (0..len).map(|b| up.iter().positions(|up| up.contains(b)).collect()).collect();
        Self { up, down }
    }

    /// The transitive closure of some pairs, or else two elements of a cycle.
    pub fn generated(len: usize, pairs: &[[usize; 2]]) -> Result<Self, [usize; 2]> {
        let mut up = (0..len).map(|a| Bits::<WORDS>::from_iter([a])).collect_vec();
        for &[a, b] in pairs {
            up[a].insert(b);
        }
        // Warshall's algorithm.
        for (middle, a) in (0..len).cartesian_product(0..len) {
            if up[a].contains(middle) {
                up[a] = up[a] | up[middle];
            }
        }
        let cycle = pairs.iter().find(|&&[a, b]| a != b && up[b].contains(a));
        cycle.map_or_else(|| Ok(Self::new(len, |a, b| up[a].contains(b))), |&pair| Err(pair))
    }

    pub fn len(&self) -> usize {
        self.up.len()
    }

    pub fn elements(&self) -> Bits<WORDS> {
        (0..self.len()).collect()
    }

    pub fn up(&self, element: usize) -> Bits<WORDS> {
        self.up[element]
    }

    pub fn down(&self, element: usize) -> Bits<WORDS> {
        self.down[element]
    }

    pub fn is_at_most(&self, a: usize, b: usize) -> bool {
        self.up[a].contains(b)
    }

    pub fn has_top(&self) -> bool {
        self.down.iter().any(|down| down.len() == self.len())
    }

    /// The elements that lie above this one with none between.
    pub fn covers(&self, element: usize) -> impl Iterator<Item = usize> {
        let up = self.up[element];
        up.members().filter(move |&other| (up & self.down[other]).len() == 2)
    }

    /// Each of these elements with each of its [covers](Self::covers).
    pub fn edges(
        &self,
        lower: impl Iterator<Item = usize>,
    ) -> impl Iterator<Item = (usize, usize)> {
        lower.flat_map(|a| self.covers(a).map(move |b| (a, b)))
    }

    /// The connected components of a set of elements. It counts the elements that it `visits`, since
    /// one may reach all the others.
    pub fn components(
        &self,
        mut rest: Bits<WORDS>,
        visits: &Cell<usize>,
    ) -> impl Iterator<Item = Bits<WORDS>> {
        std::iter::from_fn(move || {
            let (whole, mut waiting) = (rest, Bits::<WORDS>::from_iter([rest.pop()?]));
            while rest != Bits::EMPTY
                && let Some(element) = waiting.pop()
            {
                let reached = rest & (self.up[element] | self.down[element]);
                (rest, waiting) = (rest - reached, waiting | reached);
                visits.update(|count| count + 1);
            }
            Some(whole - rest)
        })
    }
}

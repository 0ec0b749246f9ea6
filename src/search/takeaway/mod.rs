//! Search for Subset Takeaway: a sieve on up to seven points, and a descent on up to 64.

mod descent;
#[cfg(test)]
pub mod plain;
mod shape;
mod sieve;
#[cfg(test)]
mod tests;

use crate::budget::{Budget, Stop};
use crate::position::complex::{Complex, Face, Vertex};
use descent::Descent;
use shape::SmallComplex;
use sieve::Sieve;

/// A Grundy value. Those of complexes are finite.
pub type Grundy = usize;

/// No search takes more vertices than this.
pub const MOST_VERTICES: usize = u64::BITS as usize;
/// No search takes more faces than this, which also bounds the depth of its recursion.
pub const MOST_FACES: usize = 512;

/// Why a search has no answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SearchError {
    /// The complex has more than [`MOST_VERTICES`] or [`MOST_FACES`].
    TooLarge,
    Stop(Stop),
}

impl From<Stop> for SearchError {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

/// How a complex is searched, and so what the answer rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Relies on nothing but the rules of the game.
    Sieve,
    /// Relies on sums, binary stars, involutions, and the values of bipartite and complete graphs.
    Descent,
}

impl Strategy {
    pub fn of(complex: &Complex) -> Self {
        if complex.vertices().len() <= sieve::MOST_VERTICES { Self::Sieve } else { Self::Descent }
    }
}

/// Searches complexes, and keeps what it finds to answer later questions sooner.
#[derive(Default)]
pub struct Searcher {
    sieve: Sieve,
    descent: Descent,
}

impl Searcher {
    /// The memory that it keeps between questions.
    pub fn bytes(&self) -> u64 {
        self.sieve.bytes() + self.descent.bytes()
    }

    /// Forgets everything if it holds more than `most` bytes, to make room for another search.
    pub fn trim(&mut self, most: u64) {
        if self.bytes() > most {
            *self = Self::default();
        }
    }

    pub fn value(&mut self, complex: &Complex, budget: &Budget) -> Result<Grundy, SearchError> {
        let shape = Labels::of(complex).shape(complex)?;
        Ok(match self.make_room(complex, budget) {
            Strategy::Sieve => self.sieve.value(&shape, budget)?,
            Strategy::Descent => self.descent.value(&shape, budget)?,
        })
    }

    /// The bites that leave this value, or `most` of them if there are more. Which ones depends on
    /// neither the threads nor earlier questions. The winning moves are those that leave 0.
    pub fn moves_to(
        &mut self,
        complex: &Complex,
        value: Grundy,
        most: usize,
        budget: &Budget,
    ) -> Result<Vec<Face>, SearchError> {
        let labels = Labels::of(complex);
        let shape = labels.shape(complex)?;
        let moves = match self.make_room(complex, budget) {
            // No value exceeds the number of faces.
            _ if value >= shape.size() => Vec::new(),
            Strategy::Sieve => self.sieve.moves_to(&shape, value, budget)?,
            Strategy::Descent => self.descent.moves_to(&shape, value, most, budget)?,
        };
        Ok(moves.into_iter().take(most).map(|face| labels.face(face)).collect())
    }

    /// Chooses the method, and drops the other one's findings unless they are small.
    fn make_room(&mut self, complex: &Complex, budget: &Budget) -> Strategy {
        let (method, small) = (Strategy::of(complex), super::idle_cache_bytes(budget));
        match method {
            Strategy::Sieve if self.descent.bytes() > small => self.descent = Descent::default(),
            Strategy::Descent if self.sieve.bytes() > small => self.sieve = Sieve::default(),
            _ => {}
        }
        method
    }
}

/// The vertex that each bit stands for.
struct Labels(Vec<Vertex>);

impl Labels {
    fn of(complex: &Complex) -> Self {
        Self(complex.vertices())
    }

    fn shape(&self, complex: &Complex) -> Result<SmallComplex, SearchError> {
        let faces = complex.faces(MOST_FACES).filter(|_| self.0.len() <= MOST_VERTICES);
        let bit = |vertex: &Vertex| 1 << self.0.partition_point(|other| other < vertex);
        let word = |face: Face| face.vertices().iter().map(bit).sum::<u64>();
        Ok(SmallComplex::new(faces.ok_or(SearchError::TooLarge)?.into_iter().map(word)))
    }

    fn face(&self, word: u64) -> Face {
        Face::of(bits(word).map(|bit| self.0[bit]))
    }
}

/// The positions of the set bits, from the lowest.
#[inline]
fn bits(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = std::num::NonZeroU64::new(word)?.trailing_zeros();
        word &= word - 1;
        Some(lowest as usize)
    })
}

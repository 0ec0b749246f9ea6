//! Simplicial complexes, the positions of Subset Takeaway.

mod algebra;
mod bites;
mod border;
mod diagram;
mod face;
mod named;
mod shared;
mod spelling;
mod structure;
pub(crate) mod symmetry;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;

use diagram::{DecisionNode, Diagram, MOST_STATES};
pub use face::{Face, Vertex};
use named::NamedComplex;
use shared::Shared;

use crate::budget::{Stop, poll, unwatched};

/// Why a face or a complex could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ComplexError {
    /// A face was given no vertex.
    #[error("a face needs at least one vertex: the empty face is the poison")]
    EmptyFace,
    /// A face was given a vertex twice.
    #[error("vertex {0} appears twice in one face")]
    RepeatedVertex(Vertex),
    /// The face to bite is not there.
    #[error("{0} is not a face of this complex")]
    MissingFace(Face),
    /// A cycle, or the rim of a wheel, was given fewer than three vertices.
    #[error("a cycle needs at least 3 vertices, not {0}")]
    ShortCycle(u64),
    /// The complex does not fit in a decision diagram of the size allowed.
    #[error("this complex is too large to build: the limit is {MOST_STATES} decision nodes")]
    TooLarge,
    /// The complex has too many facets to list, and no shorter description.
    #[error(
        "this complex is too large to write down: the limit is {} facets or bites",
        spelling::ALWAYS_SPELLED
    )]
    TooIrregular,
    /// The limits of the running question ended the work. Only the library itself meets this.
    #[doc(hidden)]
    #[error("the calculation was stopped")]
    Stopped(Stop),
}

impl From<Stop> for ComplexError {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// For work that has another way to go if a diagram grows too large.
fn unless_too_large<T>(built: Result<T, ComplexError>) -> Result<Option<T>, Stop> {
    match built {
        Err(ComplexError::Stopped(stop)) => Err(stop),
        built => Ok(built.ok()),
    }
}

impl ComplexError {
    /// Whether the complex exists and is only beyond the calculator's limits.
    #[must_use]
    pub fn is_too_large(&self) -> bool {
        matches!(self, Self::TooLarge | Self::TooIrregular | Self::Stopped(_))
    }
}

/// A finite simplicial complex: a set of faces that holds every non-empty subset of each.
///
/// Complexes are equal when their labelled faces are. They are cheap to clone, and regular ones
/// stay small however many faces they have. They display as expressions that parse back.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Complex(Arc<Shared>);

impl Complex {
    /// These faces and all their subsets.
    ///
    /// # Errors
    ///
    /// If the complex is too large.
    pub fn new(faces: impl IntoIterator<Item = Face>) -> Result<Self, ComplexError> {
        Self::checked(Diagram::generated_by(faces)?)
    }

    /// The proper non-empty subsets of `1..=n`: the boundary of a simplex.
    ///
    /// # Errors
    ///
    /// If the complex is too large.
    pub fn boundary(n: u64) -> Result<Self, ComplexError> {
        Self::skeleton(n, n.saturating_sub(1))
    }

    /// The non-empty subsets of `1..=n` that have at most `k` elements.
    ///
    /// # Errors
    ///
    /// If the complex is too large.
    pub fn skeleton(n: u64, k: u64) -> Result<Self, ComplexError> {
        Self::named(NamedComplex::Skeleton { n, k })
    }

    /// The path through `1..=n`.
    ///
    /// # Errors
    ///
    /// If the graph is too large.
    pub fn path(n: u64) -> Result<Self, ComplexError> {
        Self::named(NamedComplex::Path(n))
    }

    /// The cycle through `1..=n`.
    ///
    /// # Errors
    ///
    /// If `n` is below 3, or the graph is too large.
    pub fn cycle(n: u64) -> Result<Self, ComplexError> {
        Self::named(NamedComplex::Cycle(n))
    }

    /// The cycle through `1..=n`, with a hub `n + 1` joined to all of it.
    ///
    /// # Errors
    ///
    /// If `n` is below 3, or the graph is too large.
    pub fn wheel(n: u64) -> Result<Self, ComplexError> {
        Self::named(NamedComplex::Wheel(n))
    }

    /// The complete graph on `1..=n`.
    ///
    /// # Errors
    ///
    /// If the graph is too large.
    pub fn complete(n: u64) -> Result<Self, ComplexError> {
        Self::skeleton(n, 2)
    }

    /// The graph that joins each of `1..=m` to each of the next `n` vertices.
    ///
    /// # Errors
    ///
    /// If the graph is too large.
    pub fn complete_bipartite(m: u64, n: u64) -> Result<Self, ComplexError> {
        Self::named(NamedComplex::Bipartite(m, n))
    }

    /// The graph on parts of these sizes, counted from 1, that joins all vertices of different parts.
    ///
    /// # Errors
    ///
    /// If the graph is too large.
    pub fn complete_multipartite(parts: &[u64]) -> Result<Self, ComplexError> {
        match *parts {
            [m, n] => Self::complete_bipartite(m, n),
            _ => Self::checked(named::multipartite(parts)?),
        }
    }

    fn named(family: NamedComplex) -> Result<Self, ComplexError> {
        Ok(Self::of(family.diagram()?))
    }

    fn of(diagram: Diagram) -> Self {
        Self(Arc::new(diagram.into()))
    }

    /// Refuses what could not be displayed.
    fn checked(diagram: Diagram) -> Result<Self, ComplexError> {
        let complex = Self::of(diagram);
        if complex.0.count() > spelling::ALWAYS_SPELLED as u64 {
            complex.0.spelling()?.ok_or(ComplexError::TooIrregular)?;
        }
        Ok(complex)
    }

    /// Whether this is one of the faces.
    #[must_use]
    pub fn contains(&self, face: &Face) -> bool {
        self.0.contains(face.vertices())
    }

    /// What is left after erasing a face and every face that holds it.
    ///
    /// # Errors
    ///
    /// If the face is not there, or the result is too large.
    pub fn bite(&self, face: &Face) -> Result<Self, ComplexError> {
        if !self.contains(face) {
            return Err(ComplexError::MissingFace(face.clone()));
        }
        if !self.0.is_small() {
            poll(0)?;
        }
        Self::checked(self.0.avoiding(face.vertices())?)
    }

    /// The faces of either complex.
    ///
    /// # Errors
    ///
    /// If the result is too large.
    pub fn union(&self, other: &Self) -> Result<Self, ComplexError> {
        Self::checked(self.0.union(&other.0)?)
    }

    /// The faces of both complexes.
    ///
    /// # Errors
    ///
    /// If the result is too large.
    pub fn intersection(&self, other: &Self) -> Result<Self, ComplexError> {
        Self::checked(self.0.intersection(&other.0)?)
    }

    /// The faces in rising order, unless there are more than `most` or than memory should hold.
    #[must_use]
    pub fn faces(&self, most: usize) -> Option<Vec<Face>> {
        self.0.list(most).ok()?
    }

    /// The maximal faces in rising order, unless there are more than `most` or than memory should
    /// hold.
    #[must_use]
    pub fn facets(&self, most: usize) -> Option<Vec<Face>> {
        self.0.facets(most).ok()?
    }

    /// As [`facets`](Self::facets), if they are found in a moment. It suits work under no limit.
    pub(crate) fn facets_at_a_glance(&self, most: usize) -> Option<Vec<Face>> {
        self.0.facets_within(most, 1 << 16).ok()?
    }

    /// The vertices in rising order.
    #[must_use]
    pub fn vertices(&self) -> Vec<Vertex> {
        self.0.vertices()
    }

    /// An expression for it, which only the solver's own intermediate results can lack.
    pub(crate) fn spelling(&self) -> Option<String> {
        self.0.spelling().ok()?.map(str::to_owned)
    }

    /// Does the work of writing it now, while the limits of the question apply.
    pub(crate) fn prepare_spelling(&self) -> Result<(), Stop> {
        if self.0.is_small() { Ok(()) } else { self.0.spelling().map(drop) }
    }

    /// As [`faces`](Self::faces), but it tells a stop from too many.
    pub(crate) fn try_faces(&self, most: usize) -> Result<Option<Vec<Face>>, Stop> {
        self.0.list(most)
    }

    /// Roughly the bytes held.
    #[must_use]
    pub fn weight(&self) -> usize {
        size_of::<Diagram>() + self.0.size() * size_of::<DecisionNode>()
    }
}

impl fmt::Display for Complex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(unwatched(|| self.0.spelling()).ok().flatten().unwrap_or("complex(...)"))
    }
}

impl fmt::Debug for Complex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

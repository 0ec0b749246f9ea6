//! Faces, which are also the moves of the game.

use std::fmt;

use itertools::Itertools;

use super::ComplexError;

/// The label of a vertex.
pub type Vertex = u64;

/// A non-empty set of vertices.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(Box<[Vertex]>);

impl Face {
    /// The face with these vertices, in any order.
    ///
    /// # Errors
    ///
    /// If there is no vertex, or one is repeated.
    pub fn new(vertices: impl IntoIterator<Item = Vertex>) -> Result<Self, ComplexError> {
        let vertices: Box<[_]> = vertices.into_iter().sorted_unstable().collect();
        if vertices.is_empty() {
            return Err(ComplexError::EmptyFace);
        }
        match vertices.iter().tuple_windows().find(|(a, b)| a == b) {
            Some((&vertex, _)) => Err(ComplexError::RepeatedVertex(vertex)),
            None => Ok(Self(vertices)),
        }
    }

    /// The face with these vertices, which the caller knows to be distinct and at least one.
    pub(crate) fn of(vertices: impl IntoIterator<Item = Vertex>) -> Self {
        Self(vertices.into_iter().sorted_unstable().collect())
    }

    /// The vertices, in rising order.
    #[must_use]
    pub fn vertices(&self) -> &[Vertex] {
        &self.0
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.0.iter().format(","))
    }
}

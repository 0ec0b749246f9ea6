//! The complexes that have names.

use std::fmt;

use itertools::Itertools;

use super::diagram::{Diagram, MOST_STATES, Transition};
use super::{ComplexError, Vertex};

/// A named complex, on the vertices from 1.
#[derive(Clone, Copy, Debug)]
pub enum NamedComplex {
    Skeleton { n: u64, k: u64 },
    Path(u64),
    Cycle(u64),
    Wheel(u64),
    Bipartite(u64, u64),
}

impl NamedComplex {
    pub fn diagram(self) -> Result<Diagram, ComplexError> {
        match self {
            Self::Cycle(n) | Self::Wheel(n) if n < 3 => Err(ComplexError::ShortCycle(n)),
            Self::Skeleton { k: 0, .. } => Diagram::skeleton(&[], 0),
            _ if self.order() > MOST_STATES as u64 => Err(ComplexError::TooLarge),
            Self::Skeleton { n, k } => Diagram::skeleton(&(1..=n).collect_vec(), k.min(n) as usize),
            Self::Path(n) => sparse_graph(n, |v| [(v < n).then_some(v + 1)]),
            Self::Cycle(n) => {
                sparse_graph(n, |v| [(v < n).then_some(v + 1), (v == 1).then_some(n)])
            }
            Self::Wheel(n) => sparse_graph(n + 1, |v| {
                [(v < n).then_some(v + 1), (v == 1).then_some(n), (v <= n).then_some(n + 1)]
            }),
            Self::Bipartite(m, n) => multipartite(&[m, n]),
        }
    }

    /// The number of vertices.
    fn order(self) -> u64 {
        match self {
            Self::Skeleton { n, .. } | Self::Path(n) | Self::Cycle(n) => n,
            Self::Wheel(n) => n.saturating_add(1),
            Self::Bipartite(m, n) => m.saturating_add(n),
        }
    }
}

/// The graph that joins each vertex to all those of the later parts.
pub fn multipartite(parts: &[u64]) -> Result<Diagram, ComplexError> {
    let ends = parts.iter().scan(0, |end: &mut u64, &part| {
        *end = end.saturating_add(part);
        Some(*end)
    });
    let ends = ends.collect_vec();
    let order = ends.last().copied().unwrap_or(0);
    if order > MOST_STATES as u64 {
        return Err(ComplexError::TooLarge);
    }
    Diagram::accepted_by((1, false), |&(vertex, has_one)| {
        if vertex > order {
            return Ok(Transition::End(true));
        }
        let end = if has_one { order } else { ends[ends.partition_point(|&end| end < vertex)] };
        Ok(Transition::Ask { vertex, without: (vertex + 1, has_one), with: (end + 1, true) })
    })
}

/// The graph on `1..=n` in which `later` gives each vertex's greater neighbours, in rising order.
fn sparse_graph<const DEGREE: usize>(
    n: u64,
    later: impl Fn(Vertex) -> [Option<Vertex>; DEGREE],
) -> Result<Diagram, ComplexError> {
    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    enum State {
        First { from: Vertex },
        Second { first: Vertex, passed: usize },
        Nothing,
    }
    Diagram::accepted_by(State::First { from: 1 }, |&state| {
        Ok(match state {
            State::First { from } if from <= n => Transition::Ask {
                vertex: from,
                without: State::First { from: from + 1 },
                with: State::Second { first: from, passed: 0 },
            },
            State::Second { first, passed } => {
                let without = State::Second { first, passed: passed + 1 };
                let ask = |vertex| Transition::Ask { vertex, without, with: State::Nothing };
                later(first).into_iter().flatten().nth(passed).map_or(Transition::End(true), ask)
            }
            _ => Transition::End(true),
        })
    })
}

impl fmt::Display for NamedComplex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Skeleton { n, k } if k + 1 == n => write!(f, "subsets({n})"),
            Self::Skeleton { n, k: 2 } => write!(f, "complete({n})"),
            Self::Skeleton { n, k } => write!(f, "subsets({n}, {k})"),
            Self::Path(n) => write!(f, "path({n})"),
            Self::Cycle(n) => write!(f, "cycle({n})"),
            Self::Wheel(n) => write!(f, "wheel({n})"),
            Self::Bipartite(m, n) => write!(f, "complete({m}, {n})"),
        }
    }
}

//! Operations on diagrams of families that are closed under taking subsets.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::diagram::{Diagram, Id, MOST_STATES, Step};
use super::{ComplexError, Face, Vertex};

type Built = Result<Diagram, ComplexError>;

impl Diagram {
    /// The sets of at most `rank` of these vertices, which rise.
    pub fn skeleton(vertices: &[Vertex], rank: usize) -> Built {
        let state = |next: usize, room: usize| (next, room.min(vertices.len() - next));
        Self::accepted_by(state(0, rank), |&(next, room)| {
            Ok(match room {
                0 => Step::End(true),
                _ => Step::Ask {
                    vertex: vertices[next],
                    without: state(next + 1, room),
                    with: state(next + 1, room - 1),
                },
            })
        })
    }

    /// All subsets of these faces.
    pub fn generated_by(faces: impl IntoIterator<Item = Face>) -> Built {
        let mut work = 0;
        let simplices = faces.into_iter().sorted_unstable().dedup();
        simplices
            .map(|face| Self::skeleton(face.vertices(), usize::MAX))
            .tree_reduce(|a, b| {
                let (a, b) = (a?, b?);
                work += a.size() + b.size();
                if work > 4 * MOST_STATES { Err(ComplexError::TooLarge) } else { a.union(&b) }
            })
            .unwrap_or_else(|| Self::skeleton(&[], 0))
    }

    pub fn union(&self, other: &Self) -> Built {
        Self::accepted_by((self.root(), other.root()), |&(a, b)| {
            Ok(self.step_with(other, a, b).unwrap_or(Step::End(a == Id::UNIT || b == Id::UNIT)))
        })
    }

    pub fn intersection(&self, other: &Self) -> Built {
        Self::accepted_by((self.root(), other.root()), |&(a, b)| {
            // Either side may end the walk, as every family here but the empty one holds ∅.
            let goes_on = self.node(a).and(other.node(b)).and_then(|_| self.step_with(other, a, b));
            Ok(goes_on.unwrap_or(Step::End(a != Id::NOTHING && b != Id::NOTHING)))
        })
    }

    /// Walks two diagrams in step, until both are at an end.
    fn step_with(&self, other: &Self, a: Id, b: Id) -> Option<Step<(Id, Id)>> {
        let vertex = self.node(a).into_iter().chain(other.node(b)).map(|node| node.vertex).min()?;
        let (a, b) = (self.split(a, vertex), other.split(b, vertex));
        Some(Step::Ask { vertex, without: (a.0, b.0), with: (a.1, b.1) })
    }

    /// The sets that do not hold all of `face`.
    pub fn avoiding(&self, face: &[Vertex]) -> Built {
        // The state counts the vertices of `face` read so far, until one is missed.
        Self::accepted_by((self.root(), Some(0)), |&(id, matched)| {
            if matched == Some(face.len()) {
                return Ok(Step::End(false));
            }
            let Some(node) = self.node(id) else { return Ok(Step::End(id == Id::UNIT)) };
            let (without, with) = match matched.filter(|&i| node.vertex <= face[i]) {
                Some(i) if node.vertex == face[i] => (None, Some(i + 1)),
                matched => (matched, matched),
            };
            let (without, with) = ((node.without, without), (node.with, with));
            Ok(Step::Ask { vertex: node.vertex, without, with })
        })
    }

    pub fn vertices(&self) -> Vec<Vertex> {
        self.beginnings(self.root()).map(|node| node.vertex).collect()
    }

    pub fn contains(&self, set: &[Vertex]) -> bool {
        let take = |id, &vertex: &Vertex| {
            let node = self.beginnings(id).find(|node| node.vertex >= vertex)?;
            (node.vertex == vertex).then_some(node.with)
        };
        set.iter().try_fold(self.root(), take).is_some()
    }

    /// The maximal sets, unless they are over `most` or too long to hold.
    pub fn facets(&self, most: usize) -> Option<Vec<Face>> {
        // The automaton is quadratic on sparse families, but those can be listed.
        let listed = self.list(8 * self.size());
        let by_listing = |faces| Some(maximal(faces)).filter(|facets| facets.len() <= most);
        match listed {
            Some(faces) => by_listing(faces),
            None => match self.maximal_sets() {
                Ok(facets) => facets.list(most),
                Err(_) => by_listing(self.list(MOST_STATES / 2)?),
            },
        }
    }

    fn maximal_sets(&self) -> Built {
        // Beside each family go its rivals: where the same path leads with one vertex more.
        let mut fuel = 2 * MOST_STATES;
        Self::accepted_by((self.root(), Vec::new()), |(id, rivals): &(Id, Vec<Id>)| {
            let Some(node) = self.node(*id).filter(|_| !rivals.contains(id)) else {
                return Ok(Step::End(*id == Id::UNIT && rivals.is_empty()));
            };
            fuel = fuel.checked_sub(1 + rivals.len()).ok_or(ComplexError::TooLarge)?;
            let (mut without, mut with) = self.split_all(rivals, node.vertex);
            without.push(node.with);
            with.retain(|&rival| rival != Id::NOTHING);
            let (without, with) = ((node.without, as_set(without)), (node.with, as_set(with)));
            Ok(Step::Ask { vertex: node.vertex, without, with })
        })
    }

    /// The minimal sets that `whole` has and this part of it lacks, if `fuel` steps find them.
    pub fn missing_from(&self, whole: &Self, mut fuel: usize) -> Built {
        // `shorter` is where the same path leads with one vertex fewer. All of those must accept.
        let start = (whole.root(), self.root(), Vec::new());
        Self::accepted_by(start, |(outer, inner, shorter): &(Id, Id, Vec<Id>)| {
            if shorter.contains(&Id::NOTHING) || shorter.contains(inner) {
                return Ok(Step::End(false));
            }
            let Some(node) = whole.node(*outer) else {
                return Ok(Step::End(*outer == Id::UNIT && *inner == Id::NOTHING));
            };
            fuel = fuel.checked_sub(1 + shorter.len()).ok_or(ComplexError::TooLarge)?;
            let inner = self.split(self.skip_to(*inner, node.vertex), node.vertex);
            let (without, mut with) = self.split_all(shorter, node.vertex);
            with.push(inner.0);
            Ok(Step::Ask {
                vertex: node.vertex,
                without: (node.without, inner.0, as_set(without)),
                with: (node.with, inner.1, as_set(with)),
            })
        })
    }

    /// The sets of a family that have no vertex below this one.
    fn skip_to(&self, mut id: Id, vertex: Vertex) -> Id {
        while let Some(node) = self.node(id).filter(|node| node.vertex < vertex) {
            id = node.without;
        }
        id
    }

    fn split_all(&self, ids: &[Id], vertex: Vertex) -> (Vec<Id>, Vec<Id>) {
        ids.iter().map(|&id| self.split(self.skip_to(id, vertex), vertex)).unzip()
    }
}

fn as_set(mut ids: Vec<Id>) -> Vec<Id> {
    ids.sort_unstable();
    ids.dedup();
    ids
}

/// The facets among all the faces of a complex.
fn maximal(mut faces: Vec<Face>) -> Vec<Face> {
    let mut covered = FxHashSet::default();
    for vertices in faces.iter().map(Face::vertices) {
        covered.extend((0..vertices.len()).map(|i| [&vertices[..i], &vertices[i + 1..]].concat()));
    }
    faces.retain(|face| !covered.contains(face.vertices()));
    faces
}

//! The border of a complex: the greatest sets in it, and the least sets outside it.

use rustc_hash::FxHashSet;

use super::diagram::{Built, Diagram, Id, MOST_STATES, Step};
use super::{ComplexError, Face, Vertex};

/// States here are sets of families. This bounds the sum of their sizes.
const MOST_FUEL: usize = 4 * MOST_STATES;

impl Diagram {
    /// Whether listing the sets costs about as much as reading the diagram.
    pub fn is_sparse(&self) -> bool {
        self.count() <= 8 * self.size() as u64
    }

    /// The maximal sets, unless they are over `most` or too long to hold.
    pub fn facets(&self, most: usize) -> Option<Vec<Face>> {
        // The automaton is quadratic on sparse families, but those can be listed.
        let listed = self.is_sparse().then(|| self.list(usize::MAX)).flatten();
        let by_listing = |faces| Some(maximal(faces)).filter(|facets| facets.len() <= most);
        match listed {
            Some(faces) => by_listing(faces),
            None => match self.maximal_sets() {
                Ok(facets) => facets.list(most),
                Err(_) => by_listing(self.list(MOST_STATES)?),
            },
        }
    }

    fn maximal_sets(&self) -> Built {
        // Beside each family go its rivals: where the same path leads with one vertex more.
        let (jumps, mut fuel) = (Jumps::new(self), MOST_FUEL);
        Self::accepted_by((self.root(), Vec::new()), |(id, rivals): &(Id, Vec<Id>)| {
            let Some(node) = self.node(*id).filter(|_| !rivals.contains(id)) else {
                return Ok(Step::End(*id == Id::UNIT && rivals.is_empty()));
            };
            fuel = fuel.checked_sub(1 + rivals.len()).ok_or(ComplexError::TooLarge)?;
            let (mut without, mut with) = jumps.split_all(rivals, node.vertex);
            without.push(node.with);
            with.retain(|&rival| rival != Id::NOTHING);
            let (without, with) = ((node.without, as_set(without)), (node.with, as_set(with)));
            Ok(Step::Ask { vertex: node.vertex, without, with })
        })
    }

    /// The minimal sets that `whole` has and this part of it lacks, if `fuel` steps find them.
    pub fn missing_from(&self, whole: &Self, fuel: usize) -> Built {
        // `shorter` is where the same path leads with one vertex fewer. All of those must accept.
        let (jumps, mut fuel) = (Jumps::new(self), fuel.min(MOST_FUEL));
        let start = (whole.root(), self.root(), Vec::new());
        Self::accepted_by(start, |(outer, inner, shorter): &(Id, Id, Vec<Id>)| {
            if shorter.contains(&Id::NOTHING) || shorter.contains(inner) {
                return Ok(Step::End(false));
            }
            let Some(node) = whole.node(*outer) else {
                return Ok(Step::End(*outer == Id::UNIT && *inner == Id::NOTHING));
            };
            fuel = fuel.checked_sub(1 + shorter.len()).ok_or(ComplexError::TooLarge)?;
            let inner = jumps.split(*inner, node.vertex);
            let (without, mut with) = jumps.split_all(shorter, node.vertex);
            with.push(inner.0);
            Ok(Step::Ask {
                vertex: node.vertex,
                without: (node.without, inner.0, as_set(without)),
                with: (node.with, inner.1, as_set(with)),
            })
        })
    }
}

/// Skew-binary jump pointers along the `without` branches, to skip many vertices at a time.
struct Jumps<'a> {
    diagram: &'a Diagram,
    targets: Vec<Id>,
}

impl<'a> Jumps<'a> {
    fn new(diagram: &'a Diagram) -> Self {
        let mut targets = vec![Id::NOTHING, Id::UNIT];
        let mut spans = vec![0, 0];
        for (_, node) in diagram.nodes() {
            let (near, far) = (node.without.index(), targets[node.without.index()].index());
            let merges = spans[near] == spans[far];
            targets.push(if merges { targets[far] } else { node.without });
            spans.push(if merges { 2 * spans[near] + 1 } else { 1 });
        }
        Self { diagram, targets }
    }

    /// Splits the sets of a family that have no vertex below this one.
    fn split(&self, mut id: Id, vertex: Vertex) -> (Id, Id) {
        let below = |id| self.diagram.node(id).filter(|node| node.vertex < vertex);
        while let Some(node) = below(id) {
            let target = self.targets[id.index()];
            id = if below(target).is_some() { target } else { node.without };
        }
        self.diagram.split(id, vertex)
    }

    fn split_all(&self, ids: &[Id], vertex: Vertex) -> (Vec<Id>, Vec<Id>) {
        ids.iter().map(|&id| self.split(id, vertex)).unzip()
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

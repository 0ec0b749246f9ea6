//! What the theorems ask of a complex. It is all read off the diagram, without listing faces.
//!
//! The complexes made here stay inside the solver, so they need not have a spelling.

use itertools::Itertools;

use super::diagram::{DecisionNode, Diagram, NodeId, Transition};
use super::symmetry::{self, Sets};
use super::{Complex, ComplexError, Face, Vertex};

impl Complex {
    /// The number of faces, or about `u64::MAX` if there are more.
    pub(crate) fn size(&self) -> u64 {
        self.0.count() - 1
    }

    /// The number of nodes in its diagram, which is what most operations cost.
    pub(crate) fn nodes(&self) -> usize {
        self.0.size()
    }

    /// The number of vertices in the largest face.
    pub(crate) fn rank(&self) -> usize {
        self.0.rank()
    }

    /// The `n` and `k` for which this is `subsets(n, k)` under some labelling, with `k <= n`.
    pub(crate) fn as_skeleton(&self) -> Option<(usize, usize)> {
        // A link lies within the deletion, so skeletons on as many vertices are on the same ones.
        let join = |deletion: Option<(usize, usize)>, link: Option<(usize, usize)>| {
            let ((n, k), (link_n, link_k)) = (deletion?, link?);
            ((link_n == n || link_k == 0) && k == n.min(link_k + 1)).then_some((n + 1, link_k + 1))
        };
        self.0.fold(None, Some((0, 0)), join)[self.0.root().index()]
    }

    /// The least sets of at most `rank` of its vertices that it lacks, unless they are over `most`
    /// or slow to find.
    pub(crate) fn missing(&self, rank: usize, most: usize) -> Option<Vec<Face>> {
        let whole = Diagram::skeleton(&self.vertices(), rank).ok()?;
        self.0.missing_from(&whole, 64 * (whole.size() + self.0.size())).ok()?.list(most).ok()?
    }

    pub(crate) fn edges(&self) -> impl Iterator<Item = Face> {
        self.0.beginnings(self.0.root()).flat_map(|low| {
            self.0.beginnings(low.with).map(move |high| Face::of([low.vertex, high.vertex]))
        })
    }

    /// Each vertex, in rising order, with the number of edges at it.
    pub(crate) fn degrees(&self) -> Vec<(Vertex, u64)> {
        let mut degrees = self.vertices().into_iter().map(|vertex| (vertex, 0)).collect_vec();
        // The edges up from a vertex are a chain of nodes. Count the chains through each node.
        let lengths = self.0.fold(0, 0, |without, _| without + 1);
        let mut chains = vec![0; lengths.len()];
        for (node, (_, degree)) in self.0.beginnings(self.0.root()).zip(&mut degrees) {
            *degree += lengths[node.with.index()];
            chains[node.with.index()] += 1;
        }
        for (id, node) in self.0.nodes().rev() {
            chains[node.without.index()] += chains[id.index()];
            let i = degrees.partition_point(|&(vertex, _)| vertex < node.vertex);
            degrees[i].1 += chains[id.index()];
        }
        degrees
    }

    pub(crate) fn is_bipartite(&self) -> bool {
        self.sides().iter().all(|[side, other]| side != other)
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.sides().iter().map(|sides| sides.iter().min()).all_equal()
    }

    /// The connected components, in the order of their least vertices.
    pub(crate) fn components(&self) -> Result<Vec<Self>, ComplexError> {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        enum At {
            Beginning(usize),
            Inside(NodeId),
        }
        let names = self.sides().into_iter().map(|[side, other]| side.min(other));
        let groups = names.zip(self.0.beginnings(self.0.root())).into_group_map();
        let build = |beginnings: Vec<DecisionNode>| {
            let diagram = Diagram::accepted_by(At::Beginning(0), |&at| {
                let next = match at {
                    At::Beginning(i) => beginnings.get(i).map(|&node| (node, At::Beginning(i + 1))),
                    At::Inside(id) => self.0.node(id).map(|node| (node, At::Inside(node.without))),
                };
                Ok(next.map_or(Transition::End(true), |(node, without)| Transition::Ask {
                    vertex: node.vertex,
                    without,
                    with: At::Inside(node.with),
                }))
            })?;
            Ok(Self::of(diagram))
        };
        groups.into_values().sorted_by_key(|group| group[0].vertex).map(build).collect()
    }

    /// For each vertex, names for the vertices at an even and at an odd distance from it. They are
    /// one name just when its component has an odd cycle.
    fn sides(&self) -> Vec<[usize; 2]> {
        let vertices = self.vertices();
        let side = |vertex| 2 * vertices.partition_point(|&other| other < vertex);
        let mut classes = UnionFind((0..2 * vertices.len()).collect());
        let mut is_seen = self.0.fold(false, false, |_, _| false);
        for low in self.0.beginnings(self.0.root()) {
            // Chains share their tails, and a tail seen before is already all on one side.
            let mut id = low.with;
            while let Some(high) = self.0.node(id) {
                classes.join(side(low.vertex), side(high.vertex) + 1);
                classes.join(side(low.vertex) + 1, side(high.vertex));
                if std::mem::replace(&mut is_seen[id.index()], true) {
                    break;
                }
                id = high.without;
            }
        }
        (0..vertices.len()).map(|i| [classes.find(2 * i), classes.find(2 * i + 1)]).collect()
    }

    /// What is left after biting one of its faces.
    pub(crate) fn after(&self, face: &Face) -> Result<Self, ComplexError> {
        Ok(Self::of(self.0.avoiding(face.vertices())?))
    }

    /// What is left after biting these vertices, which rise.
    pub(crate) fn without(&self, vertices: &[Vertex]) -> Result<Self, ComplexError> {
        let rest = Diagram::accepted_by(self.0.root(), |&id| {
            Ok(self.0.node(id).map_or(Transition::End(id == NodeId::UNIT), |node| {
                let is_gone = vertices.binary_search(&node.vertex).is_ok();
                let with = if is_gone { NodeId::NOTHING } else { node.with };
                Transition::Ask { vertex: node.vertex, without: node.without, with }
            }))
        })?;
        Ok(Self::of(rest))
    }

    /// Some symmetries of order two that swap the ends of no edge and move no vertex in common,
    /// each as the pairs that it exchanges. There may be others.
    pub(crate) fn involutions(&self) -> Vec<Vec<[Vertex; 2]>> {
        const MOST_FUEL: usize = 1 << 21;
        let (most, rank) = (usize::max(1 << 15, 2 * self.0.size()), self.rank());
        let facets = || Some((self.facets(most)?, Sets::Faces));
        let missing = || Some((self.missing(rank.max(2), most)?, Sets::Missing));
        let is_listable = self.size() <= most as u64 || self.0.is_sparse();
        let description = if is_listable { facets() } else { missing().or_else(facets) };
        let Some((border, kind)) = description else { return Vec::new() };
        let vertices = self.vertices();
        let index = |vertex: &Vertex| vertices.partition_point(|other| other < vertex);
        let sets =
            border.iter().map(|face| face.vertices().iter().map(index).collect_vec()).collect_vec();
        let fuel = 200 * (vertices.len() + sets.iter().map(Vec::len).sum::<usize>());
        let label = |(x, y): (usize, usize)| [vertices[x.min(y)], vertices[x.max(y)]];
        symmetry::involutions(vertices.len(), &sets, kind, fuel.min(MOST_FUEL))
            .into_iter()
            .map(|pairs| pairs.into_iter().map(label).sorted().collect())
            .collect()
    }
}

/// Disjoint sets of numbers, as a parent for each.
struct UnionFind(Vec<usize>);

impl UnionFind {
    fn find(&mut self, mut x: usize) -> usize {
        while self.0[x] != x {
            self.0[x] = self.0[self.0[x]];
            x = self.0[x];
        }
        x
    }

    fn join(&mut self, x: usize, y: usize) {
        let (x, y) = (self.find(x), self.find(y));
        self.0[x.max(y)] = x.min(y);
    }
}

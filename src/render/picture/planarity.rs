//! Embedding a graph in the plane, by the path addition of Demoucron, Malgrange and Pertuiset (1964).
//!
//! The embedded part starts as one edge. What is left falls into fragments, each of which must go
//! into a face that has all its contacts with that part. A fragment with only one such face goes
//! first, and otherwise any choice will do. A path through the fragment then splits its face in two.

use std::cmp::Reverse;
use std::collections::VecDeque;

use itertools::Itertools;

/// The vertices around a face, in order.
pub type Boundary = Vec<usize>;

/// A set of vertices.
type Bits = u64;

fn members(set: Bits) -> impl Iterator<Item = usize> + Clone {
    (0..Bits::BITS as usize).take_while(move |v| set >> v != 0).filter(move |v| set >> v & 1 == 1)
}

fn set_of(vertices: &[usize]) -> Bits {
    vertices.iter().fold(0, |set, vertex| set | 1 << vertex)
}

/// An edge between embedded vertices, or a component of the others.
struct Fragment {
    contacts: Bits,
    /// A shortest path through it from one contact to another, or its first edge if it has only one.
    path: Vec<usize>,
}

struct PlaneGraph {
    /// For each vertex, the other ends of the edges that are not embedded yet.
    waiting: Vec<Bits>,
    embedded: Bits,
    faces: Vec<Boundary>,
}

/// The faces of a connected graph on 3 to 64 vertices, or `None` if it is not planar. Edges are
/// added at cut vertices, so that each face is a cycle.
///
/// It starts from the first edge, and tries to make a face of each of the `triangles`.
pub fn faces(
    order: usize,
    edges: &[[usize; 2]],
    triangles: &[[usize; 3]],
) -> Option<Vec<Boundary>> {
    let triangles = triangles.iter().map(|corners| set_of(corners)).collect_vec();
    let score = |faces: &[Boundary]| {
        triangles.iter().filter(|&&filled| faces.iter().any(|face| set_of(face) == filled)).count()
    };
    let (mut best, mut deviations) = (embed(order, edges, &triangles, &[])?, Vec::new());
    // Try the second choice of face at each step in turn, and keep it if more triangles become faces.
    for step in 0..best.len() {
        if score(&best) == triangles.len() {
            break;
        }
        deviations.push(step);
        match embed(order, edges, &triangles, &deviations) {
            Some(faces) if score(&faces) > score(&best) => best = faces,
            _ => drop(deviations.pop()),
        }
    }
    Some(best)
}

/// Each fragment goes into the largest face that is not `filled`. At the steps that `deviations`
/// lists, it goes into the second best face.
fn embed(
    order: usize,
    edges: &[[usize; 2]],
    filled: &[Bits],
    deviations: &[usize],
) -> Option<Vec<Boundary>> {
    let (first, others) = edges.split_first()?;
    let mut waiting = vec![0; order];
    for &[a, b] in others {
        waiting[a] |= 1 << b;
        waiting[b] |= 1 << a;
    }
    let mut graph = PlaneGraph { waiting, embedded: set_of(first), faces: vec![first.to_vec()] };
    loop {
        let options = graph.fragments().into_iter().map(|fragment| {
            let holds = |face: &Boundary| fragment.contacts & !set_of(face) == 0;
            (graph.faces.iter().positions(holds).collect_vec(), fragment)
        });
        // What hangs from one vertex fits anywhere, so it waits until the faces there are final.
        let urgency = |(faces, fragment): &(Vec<usize>, Fragment)| {
            (fragment.contacts.is_power_of_two(), faces.len().min(2), fragment.path.len())
        };
        let Some((faces, fragment)) = options.min_by_key(urgency) else { return Some(graph.faces) };
        let appeal = |&index: &usize| {
            let face = &graph.faces[index];
            (filled.contains(&set_of(face)), Reverse(face.len()))
        };
        let rank = usize::from(deviations.contains(&(graph.faces.len() - 1)));
        graph.split(faces.into_iter().sorted_by_key(appeal).take(rank + 1).next_back()?, fragment);
    }
}

impl PlaneGraph {
    fn fragments(&self) -> Vec<Fragment> {
        let chords = members(self.embedded).flat_map(|a| {
            let ends = members(self.waiting[a] & self.embedded).filter(move |&b| a < b);
            ends.map(move |b| Fragment { contacts: set_of(&[a, b]), path: vec![a, b] })
        });
        let (mut fragments, mut seen) = (chords.collect_vec(), self.embedded);
        while let Some(seed) = (0..self.waiting.len()).find(|vertex| seen >> vertex & 1 == 0) {
            let (mut inside, mut reach) = (0, 1 << seed);
            while inside != reach & !self.embedded {
                inside = reach & !self.embedded;
                reach = members(inside).fold(reach, |reach, vertex| reach | self.waiting[vertex]);
            }
            seen |= inside;
            let contacts = reach & self.embedded;
            let paths = members(contacts).filter_map(|from| self.path(from, inside, contacts));
            fragments.extend(paths.min_by_key(Vec::len).map(|path| Fragment { contacts, path }));
        }
        fragments
    }

    fn path(&self, from: usize, inside: Bits, contacts: Bits) -> Option<Vec<usize>> {
        let (ends, mut unseen) = (contacts & !(1 << from), inside & !self.waiting[from]);
        let mut paths: VecDeque<_> =
            members(self.waiting[from] & inside).map(|next| vec![from, next]).collect();
        while let Some(path) = paths.pop_front() {
            let neighbours = self.waiting[path[path.len() - 1]];
            let onward = |next| [&path[..], &[next]].concat();
            match members(neighbours & ends).next() {
                _ if ends == 0 => return Some(path),
                Some(end) => return Some(onward(end)),
                None => paths.extend(members(neighbours & unseen).map(onward)),
            }
            unseen &= !neighbours;
        }
        None
    }

    fn split(&mut self, index: usize, Fragment { contacts, mut path }: Fragment) {
        let mut face = self.faces.swap_remove(index);
        let place = |face: &Boundary, vertex| face.iter().take_while(|&&it| it != vertex).count();
        let start = place(&face, path[0]);
        face.rotate_left(start);
        if contacts.is_power_of_two() {
            path.push(face[1]);
        }
        for (&a, &b) in path.iter().tuple_windows() {
            self.waiting[a] &= !(1 << b);
            self.waiting[b] &= !(1 << a);
        }
        self.embedded |= set_of(&path);
        let (end, inner) = (place(&face, path[path.len() - 1]), &path[1..path.len() - 1]);
        self.faces.push(face[..=end].iter().chain(inner.iter().rev()).copied().collect());
        self.faces.push([&face[end..], &face[..1], inner].concat());
    }
}

//! The sieve over the links of one base.

use super::cube::{self, ABOVE, POINTS, Packed, QUARTERS, Relabelling};
use crate::budget::{Budget, Stop};
use crate::search::takeaway::bits;

/// Links are handled this many at a time, in loops without branches.
const BATCH: usize = 128;
/// Extensions are taken off their stack this many at a time.
const WAVE: usize = 16;
/// A wave leaves at most one wave behind, and spends one of at most 64 optional faces.
const STACK: usize = BATCH + 66 * WAVE;

/// The links that give one base one value, in rising order.
pub type Links = Box<[Packed]>;

/// A mark for each subcomplex of a bound, set once it is known not to have the value sought.
///
/// The upper half of a subcomplex's word gives its row, and the lower half its column.
pub struct Grid {
    bound: u64,
    rows: Vec<u64>,
    columns: Vec<u64>,
    /// The row and the column of each half. Entries for halves outside the bound are stale.
    places: Vec<(u16, u16)>,
    /// The words in a row.
    width: usize,
    marks: Vec<u64>,
    /// Links whose extensions by some optional faces are still to be marked.
    pending: Vec<(u64, u64)>,
}

impl Grid {
    pub fn new() -> Self {
        Self {
            bound: 0,
            rows: Vec::new(),
            columns: Vec::new(),
            places: vec![(0, 0); QUARTERS * QUARTERS],
            width: 0,
            marks: Vec::new(),
            pending: vec![(0, 0); STACK],
        }
    }

    /// Starts afresh on the subcomplexes of `bound`.
    pub fn reset(&mut self, bound: u64) {
        self.bound = bound;
        let [upper, lower] = cube::halves(bound);
        self.rows = cube::subcomplexes(upper).collect();
        self.columns = cube::subcomplexes(lower).collect();
        let width = self.columns.len().div_ceil(64);
        self.width = width;

        let mut having = vec![0_u64; 32 * width];
        for (i, &column) in self.columns.iter().enumerate() {
            self.places[Packed::new(column).halves().1].1 = i as u16;
            bits(column & upper).for_each(|face| having[face * width + i / 64] |= 1 << (i % 64));
        }
        self.marks.clear();
        self.marks.resize(self.rows.len() * width, 0);
        for (i, (&row, marks)) in self.rows.iter().zip(self.marks.chunks_mut(width)).enumerate() {
            self.places[Packed::new(row).halves().1].0 = i as u16;
            // A cell is a complex only if its column has every face of its row. Mark the others.
            marks[width - 1] = !(u64::MAX >> (64 * width - self.columns.len()));
            for face in bits(row) {
                let having = &having[face * width..];
                marks.iter_mut().zip(having).for_each(|(marks, having)| *marks |= !having);
            }
        }
    }

    fn marker(&mut self) -> Marker<'_> {
        let Self { places, width, marks, pending, .. } = self;
        Marker { places, width: *width, marks, pending }
    }

    pub fn mark_all(&mut self, links: &[Packed]) {
        let mut marker = self.marker();
        for &link in links {
            marker.mark(link);
        }
    }

    /// Marks each link that a bite of `face` in the base cuts down to one of `links`, which are
    /// labelled as they are after `relabelling`.
    pub fn mark_bites_in_base(&mut self, face: usize, relabelling: Relabelling, links: &[Packed]) {
        let erased = ABOVE[face] & self.bound;
        let mut marker = self.marker();
        let (mut words, mut optionals) = ([0; BATCH], [0; BATCH]);
        for batch in links.chunks(BATCH) {
            let (words, optionals) = (&mut words[..batch.len()], &mut optionals[..batch.len()]);
            words.iter_mut().zip(batch).for_each(|(word, link)| *word = link.unpack());
            relabelling.undo(words);
            for &link in &*words {
                marker.mark(Packed::new(link));
            }
            optionals.fill(erased);
            for point in bits(face as u64) {
                for (optional, &link) in optionals.iter_mut().zip(&*words) {
                    *optional &= cube::resting_on(link, point);
                }
            }
            marker.mark_extensions(words.iter().copied().zip(optionals.iter().copied()));
        }
    }

    /// Marks each link that a bite of one of its own faces cuts down to `link`.
    fn mark_bites_in_link(&mut self, link: u64) {
        let bound = self.bound;
        let resting: [u64; POINTS] = std::array::from_fn(|point| cube::resting_on(link, point));
        let addable = resting.iter().fold(bound & !link, |all, resting| all & resting);
        let optional = |face: usize| {
            let needs = |point: usize| if face >> point & 1 == 1 { resting[point] } else { !0 };
            (0..POINTS).fold(ABOVE[face] & bound, |optional, point| optional & needs(point))
        };
        self.marker().mark_extensions(bits(addable).map(|face| (link, optional(face))));
    }

    /// Goes through the links in rising order. One that is still unmarked has the value sought,
    /// and so marks all that bite to it.
    pub fn sift(&mut self, budget: &Budget) -> Result<Links, Stop> {
        let mut found = Vec::new();
        for row in 0..self.rows.len() {
            if row % 64 == 0 {
                budget.check()?;
            }
            for word in 0..self.width {
                while let Some(bit) = bits(!self.marks[row * self.width + word]).next() {
                    let link = self.rows[row] << 32 | self.columns[64 * word + bit];
                    self.marks[row * self.width + word] |= 1 << bit;
                    self.mark_bites_in_link(link);
                    found.push(Packed::new(link));
                }
            }
        }
        Ok(found.as_slice().into())
    }
}

/// What marking needs of a grid, borrowed apart so that it stays in registers.
struct Marker<'a> {
    places: &'a [(u16, u16)],
    width: usize,
    marks: &'a mut [u64],
    pending: &'a mut [(u64, u64)],
}

impl Marker<'_> {
    #[inline]
    fn mark(&mut self, link: Packed) {
        let (upper, lower) = link.halves();
        let (row, column) = (usize::from(self.places[upper].0), usize::from(self.places[lower].1));
        self.marks[row * self.width + column / 64] |= 1 << (column % 64);
    }

    /// For each link and its optional faces, marks all that adding some of them makes.
    ///
    /// The lowest optional face is minimal, so it is either added or given up with all above it. That
    /// recursion runs on a stack, a wave at a time, since a processor cannot predict where it ends.
    #[inline]
    fn mark_extensions(&mut self, seeds: impl Iterator<Item = (u64, u64)>) {
        let stack = std::mem::take(&mut self.pending);
        let mut height = 0;
        for seed in seeds {
            stack[height] = seed;
            height += usize::from(seed.1 != 0);
        }
        while height > 0 {
            let mut taken = [(0, 0); WAVE];
            let n = height.min(WAVE);
            height -= n;
            taken.copy_from_slice(&stack[height..height + WAVE]);
            for &(link, optional) in &taken[..n] {
                let face = optional.trailing_zeros() as usize % 64;
                let larger = link | 1 << face;
                self.mark(Packed::new(larger));
                for next in [(link, optional & !ABOVE[face]), (larger, optional & (optional - 1))] {
                    stack[height] = next;
                    height += usize::from(next.1 != 0);
                }
            }
        }
        self.pending = stack;
    }
}

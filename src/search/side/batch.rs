//! Eight states, taken through one block of levels after another.
//!
//! The offsets of a state keep to a band: its set has all that are lower, and none that are higher.
//! So only a *window* of its words is worked on. A block that touches an edge of a window is run
//! again in a wider one.

use std::array;

use fearless_simd::{Level, Simd, dispatch};
use fearless_simd_macros::simd;
use serde::{Deserialize, Serialize};

use super::lanes::{self, Edges, LANES, LaneRun, Lanes, LevelWords, Slab};
use super::schedule::{Handover, Octet};
use super::sets::NumberSets;

/// One thread's working memory.
pub struct Scratch {
    simd: Level,
    /// Sets of offsets at each level of the block, word by word. Missing words are 0.
    rows: Vec<Vec<LevelWords>>,
    slabs: Vec<Slab>,
    sets: Vec<Lanes>,
}

impl Scratch {
    pub fn new(simd: Level, rows: usize) -> Self {
        Self { simd, rows: vec![Vec::new(); rows], slabs: Vec::new(), sets: Vec::new() }
    }
}

#[derive(Serialize, Deserialize)]
#[allow(
    clippy::unsafe_derive_deserialize,
    reason = "`simd` relies on the processor, not on the data"
)]
pub struct Batch {
    octet: Octet,
    /// The first word of each lane's window. All windows are equally wide.
    floors: [usize; LANES],
    sets: Vec<Lanes>,
    /// The sets as they were at first.
    earlier: Vec<Lanes>,
    cuts: [Option<u64>; LANES],
    /// The lane of the watched state, and its offsets so far.
    history: Option<(usize, Vec<u32>)>,
}

impl Batch {
    /// It keeps the offsets of the `watched` state, if that is one of its own.
    pub fn new(octet: Octet, all: &NumberSets, watched: Option<usize>) -> Self {
        // A lane with no state gets the set {0}, which never changes.
        let set = |lane: usize| octet.states.get(lane).map_or(&[1][..], |&state| all.get(state));
        let word = |lane: usize, word: usize| {
            set(lane).get(word / 2).map_or(0, |bits| (bits >> (32 * (word % 2))) as u32)
        };
        let floors = array::from_fn(|lane| {
            let full = (0..2 * all.words()).take_while(|&w| word(lane, w) == u32::MAX).count();
            full.saturating_sub(usize::from(word(lane, full) & 1 == 0))
        });
        let width = |lane: usize| {
            (floors[lane]..2 * all.words()).rposition(|w| word(lane, w) != 0).unwrap_or(0) + 1
        };
        let sets = windows(&floors, (0..LANES).map(width).max().unwrap_or(1), word);
        let lane = octet.states.iter().position(|&state| Some(state) == watched);
        let history = lane.map(|lane| (lane, Vec::new()));
        Self { octet, floors, earlier: sets.clone(), sets, cuts: [None; LANES], history }
    }

    /// The steps that a block takes.
    pub fn work(&self) -> usize {
        30 + self.sets.len() * (100 + 3 * (self.octet.reads.len() + self.octet.writes.len()))
    }

    /// Runs the block that comes after `level`.
    pub fn run(&mut self, level: u64, lane_run: &mut LaneRun, scratch: &mut Scratch) {
        dispatch!(scratch.simd, simd => self.run_with(simd, level, lane_run, scratch));
    }

    #[simd]
    fn run_with<S: Simd>(
        &mut self,
        simd: S,
        level: u64,
        lane_run: &mut LaneRun,
        scratch: &mut Scratch,
    ) {
        let (edges, slabs) = loop {
            if scratch.slabs.len() < self.sets.len() {
                scratch.slabs.resize(self.sets.len(), Slab::default());
            }
            let (slabs, mut attempt) = (&mut scratch.slabs[..self.sets.len()], *lane_run);
            slabs.fill(Slab::default());
            for &(lane, row) in &self.octet.reads {
                let lane = usize::from(lane);
                let row = scratch.rows[row as usize].iter().skip(self.floors[lane]);
                for (slab, words) in slabs.iter_mut().zip(row) {
                    slab[lane].unite(simd, words);
                }
            }
            lanes::transpose(simd, slabs);
            scratch.sets.clone_from(&self.sets);
            let edges = lanes::run(simd, &mut scratch.sets, &self.earlier, slabs, &mut attempt);
            if edges.low | edges.high == 0 || !self.widen(&edges) {
                *lane_run = attempt;
                break (edges, slabs);
            }
        };
        self.sets.copy_from_slice(&scratch.sets);
        lanes::transpose(simd, slabs);
        if edges.low != 0 || self.cuts.iter().any(Option::is_some) {
            self.find_cuts(level, lane_run, slabs);
        }
        self.record(lane_run.levels, slabs);
        for handover in &self.octet.writes {
            let lane = usize::from(handover.lane);
            let row = prepare(&mut scratch.rows, handover, self.floors[lane] + slabs.len());
            for (words, slab) in row[self.floors[lane]..].iter_mut().zip(&*slabs) {
                words.unite(simd, &slab[lane]);
            }
        }
    }

    /// Moves the edges that were touched, and says whether there were any that can move.
    #[cold]
    fn widen(&mut self, edges: &Edges) -> bool {
        let touched = |edge: u64, lane: usize| usize::from(edge >> lane & 1 == 1);
        let floors =
            array::from_fn(|lane| self.floors[lane].saturating_sub(touched(edges.low, lane)));
        if floors == self.floors && edges.high == 0 {
            return false;
        }
        let width = |lane: usize| {
            let is_used = |&w: &usize| self.sets[w][lane] | self.earlier[w][lane] != 0;
            let used = (0..self.sets.len()).rfind(is_used).map_or(0, |w| w + 1);
            let wanted = touched(edges.high, lane) * (self.sets.len() + 1);
            self.floors[lane] - floors[lane] + used.max(wanted)
        };
        let width = (0..LANES).map(width).fold(self.sets.len(), usize::max);
        [self.sets, self.earlier] = [&self.sets, &self.earlier]
            .map(|sets| windows(&floors, width, |lane, word| self.word(sets, lane, word)));
        self.floors = floors;
        true
    }

    /// A state whose offset is 0 has its cut, and no offsets after that.
    #[cold]
    fn find_cuts(&mut self, level: u64, lane_run: &mut LaneRun, slabs: &mut [Slab]) {
        for (lane, cut) in self.cuts.iter_mut().enumerate() {
            if cut.is_none() && self.floors[lane] == 0 {
                let offsets = &slabs[0][lane].levels()[..lane_run.levels];
                *cut = offsets.iter().position(|&bit| bit == 1).map(|t| level + 1 + t as u64);
            }
            if let Some(cut) = cut {
                for slab in &mut *slabs {
                    slab[lane].clear_from(cut.saturating_sub(level) as usize);
                }
                lane_run.repeats = 0;
            }
        }
    }

    fn record(&mut self, levels: usize, slabs: &[Slab]) {
        let Some((lane, history)) = &mut self.history else { return };
        history.extend((0..levels).filter_map(|level| {
            let words = slabs.iter().map(|slab| slab[*lane].levels()[level]);
            let (bit, word) = words.zip(self.floors[*lane]..).find(|&(bit, _)| bit != 0)?;
            Some(32 * word as u32 + bit.ilog2())
        }));
    }

    /// Any word of a lane's set, inside its window or not.
    fn word(&self, sets: &[Lanes], lane: usize, word: usize) -> u32 {
        match word.checked_sub(self.floors[lane]) {
            Some(word) => sets.get(word).map_or(0, |lanes| lanes[lane]),
            None => u32::MAX,
        }
    }

    /// Writes its sets back.
    pub fn store(&self, all: &mut NumberSets) {
        for (lane, &state) in self.octet.states.iter().enumerate() {
            let half = |word| u64::from(self.word(&self.sets, lane, word));
            for (word, bits) in all.get_mut(state).iter_mut().enumerate() {
                *bits = half(2 * word) | half(2 * word + 1) << 32;
            }
        }
    }

    /// The states that have had their cut, and at which level.
    pub fn cuts(&self) -> impl Iterator<Item = (usize, u64)> {
        self.octet.states.iter().zip(self.cuts).filter_map(|(&state, cut)| Some((state, cut?)))
    }

    pub fn into_history(self) -> Option<Vec<u32>> {
        self.history.map(|(_, history)| history)
    }
}

fn windows(
    floors: &[usize; LANES],
    width: usize,
    word: impl Fn(usize, usize) -> u32,
) -> Vec<Lanes> {
    (0..width).map(|w| array::from_fn(|lane| word(lane, floors[lane] + w))).collect()
}

/// The row that is handed on, with what it inherits and at least so many words.
#[inline]
fn prepare<'a>(
    rows: &'a mut [Vec<LevelWords>],
    handover: &Handover,
    words: usize,
) -> &'a mut [LevelWords] {
    let to = handover.to as usize;
    match handover.from.map(|from| rows.get_disjoint_mut([from as usize, to])) {
        Some(Ok([from, to])) => to.clone_from(from),
        Some(Err(_)) => {}
        None => rows[to].clear(),
    }
    if rows[to].len() < words {
        rows[to].resize(words, LevelWords::default());
    }
    &mut rows[to]
}

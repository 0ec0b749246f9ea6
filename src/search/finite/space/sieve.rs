//! The sieve in any dimension.
//!
//! The first few lines of a shape are its *head* and the others its *tail*. A block is the
//! positions that share a tail, and it keeps only the heads that make P-positions. Heads are few
//! enough to tabulate their bites, and tails few enough to work out theirs one by one.

use itertools::Itertools;

use super::lattice::Lattice;
use crate::budget::Stop;
use crate::search::finite::meter::Meter;
use crate::search::finite::shape::{Line, Shape};
use crate::search::finite::waves::{self, Results};
use crate::search::finite::{Table, bits};

/// The blocks that a thread takes at a time.
const BATCH: usize = 32;

/// The heads that make a P-position with one tail, by ascending rank.
type Block = Box<[u32]>;

/// The bytes of a block beside its heads, with the allocator's share and its place in the waves.
pub const BLOCK_BYTES: usize = 56;

/// The P-positions inside a shape.
pub struct Sieve {
    /// The number of lines in the head.
    split: usize,
    heads: Lattice,
    tails: Lattice,
    blocks: Results<Block>,
}

impl Sieve {
    pub fn search(shape: &Shape, split: usize, meter: &Meter) -> Result<Self, Stop> {
        let (head, tail) = shape.lines.split_at(split);
        let (heads, tails) = (Lattice::new(head, meter)?, Lattice::new(tail, meter)?);
        let search = Search::new(head, tail, &heads, &tails, meter)?;
        meter.hold::<[u8; BLOCK_BYTES]>(tails.len())?;
        let waves = waves_of(&tails, tail.len(), meter)?;
        meter.expect(tails.len() as u64);
        let blocks = waves::run(&waves, BATCH, meter.threads(), || {
            let (search, mut work) = (&search, Work::default());
            let (mut blocks, mut found) = (0, 0);
            move |t, done: &Results<Block>| {
                let block = search.solve(t, done, &mut work);
                (blocks, found) = (blocks + 1, found + block.len());
                if blocks == BATCH {
                    meter.hold::<u32>(found)?;
                    meter.advance(BATCH as u64)?;
                    (blocks, found) = (0, 0);
                }
                Ok(block)
            }
        })?;
        Ok(Self { split, heads, tails, blocks })
    }
}

impl Table for Sieve {
    fn is_p(&self, lengths: &[u32]) -> Option<bool> {
        let (head, tail) = lengths.split_at(self.split);
        let block = &self.blocks[self.tails.rank(tail.iter().copied())];
        Some(block.binary_search(&(self.heads.rank(head.iter().copied()) as u32)).is_ok())
    }

    fn bytes(&self) -> u64 {
        let blocks = (0..self.tails.len()).map(|t| BLOCK_BYTES + size_of_val(&*self.blocks[t]));
        (blocks.sum::<usize>() + self.heads.bytes() + self.tails.bytes()) as u64
    }
}

/// The tails by their number of cells, since those with equally many cannot bite to each other.
fn waves_of(tails: &Lattice, lines: usize, meter: &Meter) -> Result<Vec<u32>, Stop> {
    let mut waves: Vec<Vec<u32>> = Vec::new();
    let mut tail = vec![0; lines];
    for t in 0..tails.len() {
        tails.unrank(t, &mut tail);
        let cells = tail.iter().sum::<u32>() as usize;
        waves.resize(waves.len().max(cells + 1), Vec::new());
        waves[cells].push(t.try_into().expect("a plan has fewer tails"));
        if t % 4096 == 0 {
            meter.check()?;
        }
    }
    Ok(waves.concat())
}

/// What is known about one line of the head.
struct HeadLine {
    /// For each line of the tail, whether this one carries it.
    carries: Vec<bool>,
    /// Its length in each head.
    lengths: Vec<u32>,
    /// For each length, the set of the heads in which it is shorter.
    shorter: Vec<Vec<u64>>,
    /// For each head, those that a bite of this line takes to it.
    parents: Vec<Vec<u32>>,
}

struct Search<'a> {
    lines: Vec<HeadLine>,
    heads: usize,
    tails: &'a Lattice,
}

/// One thread's working memory.
#[derive(Default)]
struct Work {
    tail: Vec<u32>,
    options: Vec<usize>,
    marks: Vec<u64>,
    found: Vec<u32>,
}

impl<'a> Search<'a> {
    fn new(
        head: &[Line],
        tail: &[Line],
        heads: &Lattice,
        tails: &'a Lattice,
        meter: &Meter,
    ) -> Result<Self, Stop> {
        let mut lines = Vec::new();
        for line in head {
            meter.hold::<[u32; 16 + 2]>(heads.len())?;
            meter.hold::<[u8; 7]>(heads.len() * line.length as usize)?;
            lines.push(HeadLine {
                carries: tail.iter().map(|other| line.carries(other)).collect(),
                lengths: Vec::with_capacity(heads.len()),
                shorter: vec![bits::empty(heads.len()); line.length as usize + 1],
                parents: vec![Vec::new(); heads.len()],
            });
        }
        let mut lengths = vec![0; head.len()];
        for h in 0..heads.len() {
            heads.unrank(h, &mut lengths);
            heads.bites(&lengths, |line, option| lines[line].parents[option].push(h as u32));
            for (line, &length) in lines.iter_mut().zip(&lengths) {
                line.lengths.push(length);
                line.shorter[length as usize + 1..].iter_mut().for_each(|s| bits::insert(s, h));
            }
            if h % 64 == 0 {
                meter.check()?;
            }
        }
        Ok(Self { lines, heads: heads.len(), tails })
    }

    /// The block of the tail `t`, given those of the tails that it can be bitten to.
    fn solve(&self, t: usize, done: &Results<Block>, work: &mut Work) -> Block {
        let Work { tail, options, marks, found } = work;
        tail.resize(self.lines[0].carries.len(), 0);
        self.tails.unrank(t, tail);
        marks.resize(bits::words(self.heads) + 8, 0);
        marks.fill(0);
        // The empty head is no position under a tail, and it must not be P under none.
        bits::insert(marks, 0);

        // A bite in the tail leaves the head as it is.
        options.clear();
        self.tails.bites(tail, |_, option| options.push(option));
        for &option in options.iter() {
            done[option].iter().for_each(|&h| bits::insert(marks, h as usize));
        }

        // A bite in the head may cut the tail too.
        for line in &self.lines {
            let lengths = || tail.iter().zip(&line.carries);
            let floor = lengths().filter(|(_, carried)| **carried).map(|(&n, _)| n).max();
            let floor = floor.unwrap_or(0);
            bits::unite(marks, &line.shorter[floor as usize], self.heads);
            for c in 0..floor {
                let cut = lengths().map(|(&n, &carried)| if carried { n.min(c) } else { n });
                for &h in &done[self.tails.rank(cut)] {
                    if line.lengths[h as usize] == c {
                        line.mark_parents(h as usize, marks);
                    }
                }
            }
        }

        found.clear();
        for w in 0..bits::words(self.heads) {
            while marks[w] != u64::MAX {
                let h = 64 * w + marks[w].trailing_ones() as usize;
                if h >= self.heads {
                    break;
                }
                found.push(h as u32);
                bits::insert(marks, h);
                self.lines.iter().for_each(|line| line.mark_parents(h, marks));
            }
        }
        found.iter().copied().collect_vec().into()
    }
}

impl HeadLine {
    fn mark_parents(&self, head: usize, marks: &mut [u64]) {
        self.parents[head].iter().for_each(|&parent| bits::insert(marks, parent as usize));
    }
}

//! The sieve in any dimension.
//!
//! The first few lines of a shape are its *head* and the others its *tail*. A block is the
//! positions that share a tail, and it keeps only the heads that make P-positions. Heads are few
//! enough to tabulate their bites, and tails few enough to work out theirs one by one.

use itertools::Itertools;

use super::heads::Heads;
use super::lattice::Lattice;
use crate::budget::Stop;
use crate::search::finite::meter::Meter;
use crate::search::finite::shape::{FiniteLine, LineLayout};
use crate::search::finite::waves::{self, Results};
use crate::search::finite::{Tablebase, Visit, bits};

/// The heads that make a P-position with one tail, by ascending rank.
type TailBlock = Box<[u32]>;

/// The bytes of a block beside its heads, with the allocator's share and its place in the waves.
pub const BLOCK_BYTES: usize = 56;

/// The P-positions inside a shape.
pub struct SpaceSieve {
    heads: Lattice,
    tails: Lattice,
    blocks: Results<TailBlock>,
}

impl SpaceSieve {
    /// Searches `shape` with its first `split` lines as the head.
    pub fn search(shape: &LineLayout, split: usize, meter: &Meter) -> Result<Self, Stop> {
        let (head, tail) = shape.lines.split_at(split);
        let (heads, tails) = (Lattice::new(head, meter)?, Lattice::new(tail, meter)?);
        let tables = Heads::new(head, &heads, meter)?;
        let carries =
            |line: &FiniteLine| tail.iter().map(|other| line.carries(other)).collect_vec();
        let carries = head.iter().map(carries).collect_vec();
        meter.hold::<[u8; BLOCK_BYTES]>(tails.len())?;
        let threads = meter.threads_holding::<[u32; 2]>(heads.len())?;
        meter.expect(tails.len() as u64, "blocks");

        // Small blocks are taken, and reported, several at a time.
        let batch = ((1 << 20) / heads.len()).clamp(1, 32);
        let blocks = waves::run(&waves_of(&tails, meter)?, batch, threads, || {
            let mut sieve = TailSieve {
                heads: &tables,
                tails: &tails,
                carries: &carries,
                tail: vec![0; tail.len()],
                marks: vec![u32::MAX; heads.len()],
                options: Vec::new(),
                fitting: Vec::new(),
                found: Vec::new(),
            };
            let (mut blocks, mut found) = (0, 0);
            move |t, done: &Results<TailBlock>| {
                let block = sieve.solve(t, done);
                (blocks, found) = (blocks + 1, found + block.len());
                if blocks == batch {
                    meter.hold::<u32>(found)?;
                    meter.advance(batch as u64)?;
                    (blocks, found) = (0, 0);
                }
                Ok(block)
            }
        })?;
        Ok(Self { heads, tails, blocks })
    }
}

impl Tablebase for SpaceSieve {
    fn is_p(&self, lengths: &[u32]) -> Option<bool> {
        let (head, tail) = lengths.split_at(self.heads.lines());
        let block = &self.blocks[self.tails.rank(tail.iter().copied())];
        Some(block.binary_search(&(self.heads.rank(head.iter().copied()) as u32)).is_ok())
    }

    fn each_p(&self, visit: &mut Visit) -> Result<(), Stop> {
        let split = self.heads.lines();
        let mut lengths = vec![0; split + self.tails.lines()];
        for t in (0..self.tails.len()).filter(|&t| !self.blocks[t].is_empty()) {
            self.tails.unrank(t, &mut lengths[split..]);
            for &head in &self.blocks[t] {
                self.heads.unrank(head as usize, &mut lengths[..split]);
                visit(&lengths)?;
            }
        }
        Ok(())
    }

    fn bytes(&self) -> u64 {
        let blocks = (0..self.tails.len()).map(|t| BLOCK_BYTES + size_of_val(&*self.blocks[t]));
        (blocks.sum::<usize>() + self.heads.bytes() + self.tails.bytes()) as u64
    }
}

/// The tails by their number of cells, since those with equally many cannot bite to each other.
fn waves_of(tails: &Lattice, meter: &Meter) -> Result<Vec<u32>, Stop> {
    let mut waves: Vec<Vec<u32>> = Vec::new();
    tails.try_for_each(meter, |t, tail| {
        let cells = tail.iter().sum::<u32>() as usize;
        waves.resize(waves.len().max(cells + 1), Vec::new());
        waves[cells].push(t as u32);
    })?;
    Ok(waves.concat())
}

/// One thread's working memory.
struct TailSieve<'a> {
    heads: &'a Heads,
    tails: &'a Lattice,
    /// Whether each line of the head carries each line of the tail.
    carries: &'a [Vec<bool>],
    tail: Vec<u32>,
    /// For each head, the last tail with which it was known to be N. So nothing needs clearing.
    marks: Vec<u32>,
    options: Vec<usize>,
    /// The set of the heads that are large enough to carry the tail.
    fitting: Vec<u64>,
    found: Vec<u32>,
}

impl TailSieve<'_> {
    /// The block of the tail `t`, given those of the tails that it can be bitten to.
    fn solve(&mut self, t: usize, done: &Results<TailBlock>) -> TailBlock {
        let Self { heads, tails, carries, tail, marks, options, fitting, found } = self;
        let marks = &mut marks[..];
        let mark = |marks: &mut [u32], heads: &[u32]| {
            bits::scatter(heads, |h| marks[h as usize] = t as u32);
        };
        tails.unrank(t, tail);
        // Taking the poison is no move, so the empty position must not be P.
        mark(marks, &[0]);

        // A bite in the tail leaves the head as it is.
        options.clear();
        tails.bites(tail, |_, option| options.push(option));
        for &option in &*options {
            mark(marks, &done[option]);
        }

        // A bite in the head leaves the block if it cuts the tail too.
        heads.at_least(0, 0).clone_into(fitting);
        for (line, carries) in carries.iter().enumerate() {
            let lines = || tail.iter().copied().zip(carries.iter().copied());
            let floor = lines().filter_map(|(n, carried)| carried.then_some(n)).max().unwrap_or(0);
            fitting.iter_mut().zip(heads.at_least(line, floor)).for_each(|(a, b)| *a &= b);
            let lengths = heads.lengths(line);
            for c in 0..floor {
                let cut =
                    tails.rank(lines().map(|(n, carried)| if carried { n.min(c) } else { n }));
                for &h in done[cut].iter().filter(|&&h| lengths[h as usize] == c) {
                    mark(marks, heads.parents_in(line, h));
                }
            }
        }

        found.clear();
        for h in bits::members(fitting) {
            if marks[h] != t as u32 {
                found.push(h as u32);
                mark(marks, heads.parents(h as u32));
            }
        }
        found[..].into()
    }
}

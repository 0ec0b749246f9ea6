//! One thread's depth-first search.
//!
//! The question is always whether a position has a given value, which is whether the second player
//! wins it beside a Nim heap of that size. One good option settles that, where finding the value
//! outright would need them all.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::table::{Knowledge, TranspositionTable};
use crate::budget::{Budget, Progress, Stop};
use crate::search::takeaway::Grundy;
use crate::search::takeaway::shape::{Component, SmallComplex};

/// Seconds for each face of each option that is made and looked up.
pub const SECONDS_PER_FACE: f64 = 40e-9;
/// The faces handled between two looks at the budget.
const FACES_PER_CHECK: usize = 25_000;

/// Why a walker returned without an answer.
pub enum Abort {
    Stop(Stop),
    /// Another walker has the answer, or this one has had its turn.
    Relieved,
}

impl From<Stop> for Abort {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

/// A connected position that no formula values, in normal form.
struct Summand {
    shape: SmallComplex,
    key: Vec<u8>,
    is_symmetric: bool,
}

/// A position as a Nim heap beside some parts, with the largest last.
struct Decomposition {
    heap: Grundy,
    parts: Vec<Summand>,
}

impl Decomposition {
    fn new(shape: SmallComplex) -> Self {
        let (mut heap, mut parts) = (0, Vec::new());
        for component in shape.components() {
            match component {
                Component::Valued(value) => heap ^= value,
                Component::Open(mut shape) => {
                    let is_symmetric = shape.normalise();
                    parts.push(Summand { key: shape.key(), shape, is_symmetric });
                }
            }
        }
        parts.sort_by_key(|part| part.shape.size());
        Self { heap, parts }
    }

    /// A guess at how hard the position is.
    fn difficulty(&self) -> usize {
        self.parts.last().map_or(0, |part| part.shape.size())
    }
}

pub struct Walker<'a> {
    pub table: &'a TranspositionTable,
    pub budget: &'a Budget,
    pub is_relieved: &'a AtomicBool,
    /// The looks at the budget after which this walker's turn ends.
    pub turn: usize,
    /// The faces handled since the last look.
    pub work: usize,
}

impl Walker<'_> {
    pub fn value(&mut self, shape: &SmallComplex) -> Result<Grundy, Abort> {
        let sum = Decomposition::new(shape.clone());
        sum.parts.iter().try_fold(sum.heap, |total, part| Ok(total ^ self.part_value(part)?))
    }

    /// Up to `most` faces whose bites leave this value, in an order that depends on nothing else.
    pub fn moves_to(
        &mut self,
        shape: &SmallComplex,
        value: Grundy,
        most: usize,
    ) -> Result<Vec<u64>, Abort> {
        let options = shape.faces().map(|face| Ok((face, self.option(shape, face)?)));
        let mut options = options.collect::<Result<Vec<_>, Abort>>()?;
        options.sort_by_key(|(_, option)| option.difficulty());
        let mut moves = Vec::new();
        for (face, option) in options {
            if moves.len() < most && self.sum_has(&option, value)? {
                moves.push(face);
            }
        }
        Ok(moves)
    }

    fn part_value(&mut self, part: &Summand) -> Result<Grundy, Abort> {
        let mut value = 0;
        while !self.part_has(part, value)? {
            value += 1;
        }
        Ok(value)
    }

    /// Only the smaller parts need their values found.
    fn sum_has(&mut self, sum: &Decomposition, value: Grundy) -> Result<bool, Abort> {
        let Some((largest, others)) = sum.parts.split_last() else { return Ok(sum.heap == value) };
        let mut wanted = value ^ sum.heap;
        for part in others {
            wanted ^= self.part_value(part)?;
        }
        self.part_has(largest, wanted)
    }

    /// Recursion through here is no deeper than the number of faces.
    fn part_has(&mut self, part: &Summand, value: Grundy) -> Result<bool, Abort> {
        let mut known = self.table.get(&part.key);
        if let Some(answer) = known.has(value) {
            return Ok(answer);
        }
        known.is_busy = true;
        self.table.learn(&part.key, known);
        let answer = match part.is_symmetric.then(|| part.shape.mirrored()).flatten() {
            Some(rest) => self.sum_has(&Decomposition::new(rest), value)?,
            None => self.is_mex(&part.shape, value, &mut known)?,
        };
        if answer {
            known.settle(value);
        } else {
            known.exclude(value);
        }
        known.is_busy = false;
        self.table.learn(&part.key, known);
        Ok(answer)
    }

    /// Whether `value` is the least that no option has. Whatever else turns up goes in `known`.
    fn is_mex(
        &mut self,
        shape: &SmallComplex,
        value: Grundy,
        known: &mut Knowledge,
    ) -> Result<bool, Abort> {
        // Look up every option before searching any.
        let mut open = Vec::new();
        for face in shape.faces() {
            let option = self.option(shape, face)?;
            match self.look_up(&option) {
                Some(found) if found == value => return Ok(false),
                Some(found) if found < Knowledge::SMALL => known.exclude(found),
                _ => open.push(option),
            }
        }
        open.sort_by_key(Decomposition::difficulty);
        if self.any_has(&open, value)? {
            return Ok(false);
        }
        for lower in 0..value {
            if known.has(lower).is_none() && !self.any_has(&open, lower)? {
                known.settle(lower);
                return Ok(false);
            }
            known.exclude(lower);
        }
        Ok(true)
    }

    fn option(&mut self, shape: &SmallComplex, face: u64) -> Result<Decomposition, Abort> {
        self.charge(shape.size())?;
        Ok(Decomposition::new(shape.bite(face)))
    }

    fn look_up(&self, sum: &Decomposition) -> Option<Grundy> {
        sum.parts
            .iter()
            .try_fold(sum.heap, |total, part| Some(total ^ self.table.get(&part.key).value()?))
    }

    /// Threads divide the work only by putting off an option that another is searching.
    fn any_has(&mut self, options: &[Decomposition], value: Grundy) -> Result<bool, Abort> {
        let mut postponed = Vec::new();
        for option in options {
            if option.parts.last().is_some_and(|part| self.table.get(&part.key).is_busy) {
                postponed.push(option);
            } else if self.sum_has(option, value)? {
                return Ok(true);
            }
        }
        for option in postponed {
            if self.sum_has(option, value)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn charge(&mut self, faces: usize) -> Result<(), Abort> {
        self.work += faces;
        if self.work < FACES_PER_CHECK {
            return Ok(());
        }
        self.budget.spend(std::mem::take(&mut self.work) as f64 * SECONDS_PER_FACE)?;
        self.budget.hold(self.table.bytes())?;
        self.budget.report(Progress {
            unit: "positions",
            done: self.table.positions(),
            total: None,
        });
        self.turn -= 1;
        if self.turn == 0 || self.is_relieved.load(Relaxed) { Err(Abort::Relieved) } else { Ok(()) }
    }
}

//! The notes under a table or a plot: what it rests on, its errors, and why values are unknown.

use crate::language::judgement::{Evaluation, Instance};
use crate::language::{Error, Halt};
use crate::proof::{Basis, Unknown};

/// It stays small, however many values it has seen.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// What the known values rest on.
    pub basis: Option<Basis>,
    /// The first few errors. `more_errors` counts the rest, and likewise for the doubts.
    pub errors: Vec<Error>,
    pub more_errors: u64,
    pub doubts: Vec<Doubt>,
    pub more_doubts: u64,
    /// Why the instances end before they should.
    pub cut_short: Option<Unknown>,
    /// Why some values were never worked out: the statement ran out of time or room, or was
    /// interrupted. An open problem or a declined search is no such reason.
    pub abandoned: Option<Unknown>,
}

/// The values that are unknown or incomplete for one reason.
#[derive(Clone, Debug)]
pub struct Doubt {
    /// Where the first of them stands.
    pub at: Instance,
    pub is_partly_known: bool,
    pub reason: Unknown,
    pub more: u64,
    wording: String,
}

impl Summary {
    const MOST: usize = 5;

    /// Why the statement did not do all its work, if it did not.
    pub fn why_unfinished(&self) -> Option<&Unknown> {
        self.cut_short.as_ref().or(self.abandoned.as_ref())
    }

    pub fn is_unfinished(&self) -> bool {
        self.why_unfinished().is_some()
    }

    pub fn rest_on(&mut self, basis: Option<Basis>) {
        self.basis = Basis::all([self.basis, basis]);
    }

    pub fn add(&mut self, cell: &Result<Evaluation, Error>, at: impl FnOnce() -> Instance) {
        match cell {
            Ok(Evaluation { value: Ok(value), evidence }) => {
                self.rest_on(evidence.basis());
                if let Some(reason) = value.doubt() {
                    self.doubt(reason, true, at);
                }
            }
            Ok(Evaluation { value: Err(reason), .. }) => self.doubt(reason, false, at),
            Err(error) if self.errors.len() < Self::MOST => self.errors.push(error.clone()),
            Err(_) => self.more_errors += 1,
        }
    }

    /// Records why the instances ended early.
    pub fn halt(&mut self, halt: Halt) {
        self.cut_short = Some(match halt {
            Halt::Unknown(unknown) => unknown,
            Halt::Error(error) => {
                let reason = Unknown::no_theorem(error.fault().message.clone());
                self.errors.push(error);
                reason
            }
        });
    }

    fn doubt(&mut self, reason: &Unknown, is_partly_known: bool, at: impl FnOnce() -> Instance) {
        if reason.is_final() {
            self.abandoned.get_or_insert_with(|| reason.clone());
        }
        if self.more_doubts > 0 {
            self.more_doubts += 1;
            return;
        }
        let wording = reason.to_string();
        let is_same = |it: &Doubt| it.is_partly_known == is_partly_known && it.wording == wording;
        match self.doubts.iter().position(is_same) {
            Some(same) => self.doubts[same].more += 1,
            None if self.doubts.len() == Self::MOST => self.more_doubts = 1,
            None => {
                let (at, reason) = (at(), reason.clone());
                self.doubts.push(Doubt { at, is_partly_known, reason, more: 0, wording });
            }
        }
    }
}

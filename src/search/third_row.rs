//! The fate of every third row up to some length, under two infinite rows.
//!
//! An unstable row x has its cut at (5x+3)/3 at the latest, so it is enough to find the P-positions with
//! three rows whose second row is at most that long. The finite form of unique height gives them.

use super::side::Fate;
use crate::budget::{Budget, Estimate, Progress, Stop};

/// The fates found so far, by the length of the row.
#[derive(Default)]
pub struct ThirdRows(Vec<Fate>);

impl ThirdRows {
    /// The fates of the third rows from 0 to `longest`.
    pub fn fates(&mut self, longest: u64, budget: &Budget) -> Result<&[Fate], Stop> {
        let known = longest < self.0.len() as u64;
        if !known || budget.has_step_budget() {
            budget.admit(estimate(longest))?;
        }
        if !known {
            // Growing by half at a time keeps a rising sequence of questions cheap.
            let ahead = self.0.len() as u64 * 3 / 2;
            let longest = if estimate(ahead).seconds < 0.1 { longest.max(ahead) } else { longest };
            self.0 = search(longest as usize, budget)?;
        }
        Ok(&self.0[..=longest as usize])
    }

    /// The stable row with this value.
    pub fn stable_row(&mut self, value: u64, budget: &Budget) -> Result<u64, Stop> {
        // About one row in 1+√2 is stable. That only chooses how far to look first.
        let mut longest = (value / 2).saturating_mul(5).saturating_add(8);
        loop {
            let fates = self.fates(longest, budget)?;
            if let Some(row) = fates.iter().position(|&fate| fate == Fate::Stable(value)) {
                return Ok(row as u64);
            }
            longest *= 2;
        }
    }
}

fn estimate(longest: u64) -> Estimate {
    let x = longest as f64 + 1.0;
    Estimate { seconds: x * x * (8e-9 + x * 1e-12), bytes: x * (x * 0.4 + 100.0) }
}

/// First-row lengths that are ruled out, since a bite leads from them to a P-position.
#[derive(Clone)]
struct Taken {
    words: Vec<u64>,
    /// No word before this one has a length that is both free and still wanted.
    start: usize,
}

impl Taken {
    fn insert(&mut self, length: usize) {
        self.words[length / 64] |= 1 << (length % 64);
    }

    /// Skips the words that are full, or lie below `least`.
    fn advance(&mut self, least: usize) -> usize {
        self.start = self.start.max(least / 64);
        while self.words[self.start] == u64::MAX {
            self.start += 1;
        }
        self.start
    }
}

fn search(longest: usize, budget: &Budget) -> Result<Vec<Fate>, Stop> {
    let last_level = (5 * longest + 3) / 3;
    // The first row of a P-position is at most one longer than the other rows together.
    let none = Taken { words: vec![0; (last_level + longest + 1) / 64 + 2], start: 0 };
    let mut diagonal = none.clone();
    let mut alive: Vec<(usize, Taken)> = Vec::new();
    let mut cuts = vec![None; longest + 1];
    for second in 0..=last_level {
        if second <= longest {
            alive.push((second, diagonal.clone()));
        }
        let least = second.max(1);
        let mut level = none.clone();
        level.words[least / 64] = (1 << (least % 64)) - 1;
        alive.retain_mut(|(third, own)| {
            let mut word = own.advance(least).max(level.advance(least));
            while own.words[word] | level.words[word] == u64::MAX {
                word += 1;
            }
            let first = word * 64 + (own.words[word] | level.words[word]).trailing_ones() as usize;
            own.insert(first);
            level.insert(first);
            if *third == second {
                diagonal.insert(first);
            }
            cuts[*third] = (first == second).then_some(second as u64);
            first != second
        });
        budget.check()?;
        budget.report(Progress {
            unit: "levels",
            done: second as u64,
            total: Some(last_level as u64),
        });
    }
    let mut values = 0..;
    let fate = |cut: Option<u64>| cut.map(Fate::Cut).or_else(|| values.next().map(Fate::Stable));
    Ok(cuts.into_iter().filter_map(fate).collect())
}

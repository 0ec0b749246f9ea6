//! Complexes in several pieces.

use std::ops::BitXor;

use crate::position::{Complex, Face};
use crate::proof::{
    Answer, Derivation, Evidence, Message, Moves, Proved, Rule, Standing, Unknown, message, rule,
};
use crate::search::takeaway::Grundy;
use crate::theorems::attempt::{Attempt, NoAnswer, require};
use crate::theorems::complex::{Aim, ComplexOracle, ComplexTheorem, Goal, gather};
use crate::theorems::sources::GIVEN_HERE;
use crate::theorems::theorem::Theorem;
use crate::theorems::words::{blame, face, leaving, name, some};

pub static RULE: Rule = rule! {
    name: "Sum of components",
    statement: "A bite changes only one connected component, so the components are played side by \
        side like heaps in Nim. The Grundy value of the whole is the nim-sum of theirs.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "complex({1,2,3}, {4,5})",
};

const MOST_STEPS: usize = 100;

pub struct DisjunctiveSum;

/// The components of a complex, with the values of the first so many.
struct Components<'a> {
    whole: &'a Complex,
    by_size: Vec<Complex>,
    values: Vec<Grundy>,
    evidence: Evidence,
}

impl<'a> Components<'a> {
    /// Values all the components but the `spared` largest.
    fn of(
        whole: &'a Complex,
        spared: usize,
        oracle: &mut dyn ComplexOracle,
    ) -> Result<Self, NoAnswer> {
        require(!whole.is_connected())?;
        let mut components = whole.components()?;
        components.sort_by_cached_key(Complex::size);
        let mut parts =
            Self { whole, by_size: components, values: Vec::new(), evidence: Evidence::default() };
        for i in 0..parts.by_size.len() - spared {
            let value = parts.ask(i, |component| oracle.grundy(component))?;
            parts.values.push(value);
        }
        Ok(parts)
    }

    fn ask<T>(
        &mut self,
        i: usize,
        question: impl FnOnce(&Complex) -> Answer<T>,
    ) -> Result<T, Unknown> {
        let component = &self.by_size[i];
        let answer = question(component).map_err(|unknown| blame(component, unknown))?;
        self.evidence.add(answer.derivation);
        self.evidence.truncate(MOST_STEPS);
        Ok(answer.value)
    }

    fn total(&self) -> Grundy {
        self.values.iter().fold(0, Grundy::bitxor)
    }

    /// The values so far, and their nim-sum if there are several.
    fn arithmetic(&self) -> Message {
        match self.values.as_slice() {
            [only] => message!("the value {}", *only),
            all => message!(
                "the values {}, with nim-sum {}",
                some(all.iter().map(|&v| message!("{}", v))),
                self.total()
            ),
        }
    }

    fn step(&self, rest: Message) -> Derivation {
        let which =
            if self.values.len() < self.by_size.len() { "apart from the largest, " } else { "" };
        let about = message!(
            "{}the components of {} have {}{}",
            which,
            name(self.whole),
            self.arithmetic(),
            rest
        );
        RULE.step(about).resting_on(&self.evidence)
    }

    /// Aims the `i`th component at the value that gives the whole that of the goal.
    fn aim(
        &mut self,
        i: usize,
        goal: Goal,
        oracle: &mut dyn ComplexOracle,
    ) -> Result<(Aim, Grundy), Unknown> {
        let value = goal.value ^ self.total() ^ self.values.get(i).unwrap_or(&0);
        Ok((self.ask(i, |component| oracle.aim(component, Goal { value, ..goal }))?, value))
    }
}

impl Theorem<Complex> for DisjunctiveSum {
    fn grundy(&self, complex: &Complex, oracle: &mut dyn ComplexOracle) -> Attempt<Grundy> {
        let parts = Components::of(complex, 0, oracle)?;
        Ok(Proved { value: parts.total(), derivation: parts.step(message!("")) })
    }
}

impl ComplexTheorem for DisjunctiveSum {
    /// The largest component goes first, since one good bite there saves finding its value.
    fn aim(&self, complex: &Complex, goal: Goal, oracle: &mut dyn ComplexOracle) -> Attempt<Aim> {
        let mut parts = Components::of(complex, 1, oracle)?;
        let mut i = parts.values.len();
        let (mut aim, mut wanted) = parts.aim(i, goal, oracle)?;
        if let Aim::Value(value) = aim {
            parts.values.push(value);
            let total = parts.total();
            if total <= goal.value {
                return Ok(Proved {
                    value: Aim::Value(total),
                    derivation: parts.step(message!("")),
                });
            }
            // As in Nim, some component can then be lowered to the value that is wanted of it.
            let can_fall = |&value: &Grundy| value ^ total ^ goal.value < value;
            i = parts.values.iter().position(can_fall).ok_or(NoAnswer::Inapplicable)?;
            (aim, wanted) = parts.aim(i, goal, oracle)?;
        }
        let bite = match &aim {
            Aim::Bite(Some(bite)) => message!("biting {}", face(bite)),
            _ => message!("some bite"),
        };
        let rest = message!(
            "; {} gives {} the value {}, which leaves {} in all",
            bite,
            name(&parts.by_size[i]),
            wanted,
            leaving(goal.value)
        );
        Ok(Proved { value: aim, derivation: parts.step(rest) })
    }

    fn bites_to(
        &self,
        complex: &Complex,
        value: Grundy,
        oracle: &mut dyn ComplexOracle,
    ) -> Attempt<Moves<Face>> {
        let mut parts = Components::of(complex, 0, oracle)?;
        let change = parts.total() ^ value;
        let (mut bites, mut incomplete) = (Vec::new(), None);
        for i in (0..parts.values.len()).filter(|_| change != 0) {
            let wanted = parts.values[i] ^ change;
            match parts.ask(i, |component| oracle.bites_to(component, wanted)) {
                Ok(moves) => {
                    bites.extend(moves.found);
                    incomplete = incomplete.or(moves.incomplete);
                }
                Err(unknown) if unknown.is_final() => return Err(unknown.into()),
                Err(unknown) => incomplete = incomplete.or(Some(unknown)),
            }
        }
        let rest = match change {
            0 => message!("; every bite changes that"),
            _ => message!(
                "; a bite leaves {} if it changes its component's value by {} in nim-sum",
                leaving(value),
                change
            ),
        };
        let moves = gather(bites.into_iter());
        let value = Moves { incomplete: incomplete.or(moves.incomplete), found: moves.found };
        Ok(Proved { value, derivation: parts.step(rest) })
    }
}

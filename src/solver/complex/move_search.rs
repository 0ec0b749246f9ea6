//! Trying the bites of a complex one at a time, since an option may be far easier than the whole.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use itertools::{Either, Itertools};

use super::attack::{Attack, Stage, overhead};
use crate::budget::Stop;
use crate::position::{Complex, Face};
use crate::proof::{Answer, Derivation, Message, Moves, Proved, Unknown, message};
use crate::search::takeaway::Grundy;
use crate::solver::trials::Trials;
use crate::theorems::attempt::{Attempt, NoAnswer};
use crate::theorems::complex::{Aim, ComplexOracle, Goal, gather};
use crate::theorems::one_bite;
use crate::theorems::words::{face, leaving, name};

/// A complex with fewer vertices is searched sooner than its options are looked at.
const FEWEST_VERTICES: usize = 7;
const MOST_CANDIDATES: usize = 5_000;

/// Bites that stand or fall together. In a skeleton, those are all the faces of one size.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Orbit {
    Face(Face),
    Size(usize),
}

/// The search for the bites that leave one value.
pub(super) struct MoveSearch<'a> {
    complex: &'a Complex,
    value: Grundy,
    is_skeleton: bool,
    decided: BTreeSet<Orbit>,
    trials: Trials<Face>,
}

impl<'a> MoveSearch<'a> {
    pub fn new(complex: &'a Complex, value: Grundy) -> Self {
        let is_skeleton = complex.as_skeleton().is_some();
        Self { complex, value, is_skeleton, decided: BTreeSet::new(), trials: Trials::new() }
    }

    pub fn aim(&mut self, attack: &mut Attack, stage: Stage) -> Attempt<Aim> {
        self.run(attack, stage, 1)?;
        if let Some(bite) = self.trials.found.pop() {
            return Ok(bite.map(|bite| Aim::Bite(Some(bite))));
        }
        let about = || message!("every bite of {} loses", name(self.complex));
        let is_p = self.value == 0 && self.is_complete();
        is_p.then(|| self.conclude(Aim::Value(0), about())).ok_or(NoAnswer::Inapplicable)
    }

    /// Takes the bite that the theorems name. If they give the complex the very value that is
    /// sought, no bite leaves it.
    pub fn begin_with_theorems(&mut self, attack: &mut Attack) -> Attempt<Moves<Face>> {
        let (complex, goal) = (self.complex, Goal { value: self.value, needs_name: true });
        match attack.consult(complex, |theorem, oracle| theorem.aim(complex, goal, oracle)) {
            Ok(aim) if aim.value == Aim::Value(self.value) => {
                return Ok(aim.map(|_| Moves::all(Vec::new())));
            }
            Ok(Proved { value: Aim::Bite(Some(bite)), derivation }) => {
                self.record(bite, true, derivation);
            }
            Err(NoAnswer::Unknown(unknown)) => return Err(unknown.into()),
            _ => {}
        }
        Err(NoAnswer::Inapplicable)
    }

    pub fn all(&mut self, attack: &mut Attack, stage: Stage) -> Attempt<Moves<Face>> {
        self.run(attack, stage, usize::MAX)?;
        let about = || message!("every bite of {} is accounted for", name(self.complex));
        self.is_complete()
            .then(|| self.conclude(self.moves(), about()))
            .ok_or(NoAnswer::Inapplicable)
    }

    /// The bites found, as a set that `obstacle` kept from being complete.
    pub fn so_far(mut self, obstacle: Unknown) -> Answer<Moves<Face>> {
        if self.trials.found.is_empty() {
            return Err(obstacle);
        }
        self.trials.keep_only_successes();
        let about = message!(
            "these bites of {} leave {}, and there may be others",
            name(self.complex),
            leaving(self.value)
        );
        Ok(self.conclude(Moves { incomplete: Some(obstacle), ..self.moves() }, about))
    }

    fn conclude<T>(&self, value: T, about: Message) -> Proved<T> {
        let alike = if self.is_skeleton { ", as faces of one size are alike" } else { "" };
        self.trials.conclude(value, message!("{}{}", about, alike))
    }

    fn moves(&self) -> Moves<Face> {
        let vertices = self.complex.vertices();
        gather(self.trials.bites().flat_map(|bite| {
            if self.is_skeleton {
                Either::Left(
                    vertices.iter().copied().combinations(bite.vertices().len()).map(Face::of),
                )
            } else {
                Either::Right(std::iter::once(bite.clone()))
            }
        }))
    }

    fn orbit(&self, bite: &Face) -> Orbit {
        if self.is_skeleton {
            Orbit::Size(bite.vertices().len())
        } else {
            Orbit::Face(bite.clone())
        }
    }

    fn is_complete(&self) -> bool {
        let orbits =
            if self.is_skeleton { self.complex.rank() as u64 } else { self.complex.size() };
        self.decided.len() as u64 == orbits
    }

    /// The bites to try, beginning with those that erase the most.
    fn candidates(&self) -> impl Iterator<Item = Face> + use<'a> {
        let complex = self.complex;
        if self.is_skeleton {
            let vertices = complex.vertices();
            return Either::Left(
                (1..=complex.rank()).map(move |size| Face::of(vertices[..size].iter().copied())),
            );
        }
        let vertices = complex.degrees().into_iter().sorted_by_key(|&(_, degree)| Reverse(degree));
        let mut larger = complex.faces(MOST_CANDIDATES).unwrap_or_default();
        larger.retain(|face| face.vertices().len() > 2);
        larger.sort_by_key(|face| face.vertices().len());
        Either::Right(
            vertices.map(|(vertex, _)| Face::of([vertex])).chain(complex.edges()).chain(larger),
        )
    }

    fn record(&mut self, bite: Face, succeeds: bool, derivation: Derivation) {
        self.trials.note(derivation.clone());
        self.decided.insert(self.orbit(&bite));
        self.trials.found.extend(succeeds.then_some(Proved { value: bite, derivation }));
    }

    /// Attacks options up to this stage, until `wanted` bites are found or a step budget is spent.
    fn run(&mut self, attack: &mut Attack, stage: Stage, wanted: usize) -> Result<(), Unknown> {
        if attack.stage < Stage::MoveSearch || self.complex.vertices().len() < FEWEST_VERTICES {
            return Ok(());
        }
        let (budget, depth) = (&attack.inquiry.budget, attack.depth);
        let budget = match stage {
            Stage::Theorems => budget.with_step_budget(0.02 + 4.0 * overhead(self.complex)),
            _ => budget.for_short_search().portion(0.25),
        };
        attack.inquiry.under(budget, |inquiry| {
            for bite in self.candidates().take(MOST_CANDIDATES) {
                match inquiry.budget.spend(overhead(self.complex)) {
                    Err(Stop::OutOfSteps) => break,
                    spent => spent?,
                }
                if self.trials.found.len() >= wanted {
                    break;
                }
                // A search may have only a share of the step budget, so that later bites get their turn.
                let budget =
                    inquiry.budget.portion(if stage == Stage::Search { 0.25 } else { 1.0 });
                inquiry.under(budget, |inquiry| {
                    self.judge(bite, &mut Attack { inquiry, stage, depth })
                })?;
            }
            Ok(())
        })
    }

    fn judge(&mut self, bite: Face, attack: &mut Attack) -> Result<(), Unknown> {
        let Some(rest) = (!self.decided.contains(&self.orbit(&bite)))
            .then(|| self.complex.after(&bite).ok())
            .flatten()
        else {
            return Ok(());
        };
        let aim = match attack.aim(&rest, Goal { value: self.value, needs_name: false }) {
            Ok(aim) => aim,
            Err(unknown) if unknown.is_final() => return Err(unknown),
            Err(_) => return Ok(()),
        };
        let succeeds = aim.value == Aim::Value(self.value);
        let outcome = match (self.value, succeeds) {
            (0, true) => message!("the second player wins"),
            (0, false) => message!("the first player wins"),
            (value, true) => message!("has the value {}", value),
            (value, false) => message!("does not have the value {}", value),
        };
        let about = message!("biting {} leaves {}, which {}", face(&bite), name(&rest), outcome);
        self.record(bite, succeeds, one_bite::RULE.step(about).using([aim.derivation]));
        Ok(())
    }
}

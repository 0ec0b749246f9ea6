//! What a theorem about complexes can be asked, and what it can ask in return.

use crate::budget::Budget;
use crate::position::{Complex, Face};
use crate::proof::{Answer, Moves, Rule, Unknown, Verdict};
use crate::search::takeaway::Grundy;
use crate::theorems::{Attempt, Miss};

/// A value to leave for the opponent: 0 to win, or what cancels the other parts of a sum.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub value: Grundy,
    /// Whether a proof that there is such a bite must also say which it is.
    pub needs_name: bool,
}

/// What comes of aiming at a [`Goal`]. By the mex rule one of the two is always there to be found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A bite leaves the value of the goal.
    Bite(Option<Face>),
    /// The complex has this value, which is at most that of the goal.
    Value(Grundy),
}

impl Aim {
    /// The verdict, when the goal was 0.
    pub fn verdict(self) -> Verdict<Face> {
        match self {
            Self::Bite(bite) => Verdict::First(bite),
            Self::Value(_) => Verdict::Second,
        }
    }
}

/// The solver, as a theorem sees it.
pub trait Oracle {
    fn budget(&self) -> &Budget;
    fn trusts_citations(&self) -> bool;
    fn value(&mut self, complex: &Complex) -> Answer<Grundy>;
    fn aim(&mut self, complex: &Complex, goal: Goal) -> Answer<Aim>;
    fn bites_to(&mut self, complex: &Complex, value: Grundy) -> Answer<Moves<Face>>;
}

/// A theorem about complexes. Each method is one question, and by default has no answer.
#[expect(unused_variables, reason = "the names document the defaults")]
pub trait Theorem: Sync {
    /// The rules that its derivations use, for the help.
    fn rules(&self) -> Vec<&'static Rule>;

    fn value(&self, complex: &Complex, oracle: &mut dyn Oracle) -> Attempt<Grundy> {
        Err(Miss::Inapplicable)
    }

    fn aim(&self, complex: &Complex, goal: Goal, oracle: &mut dyn Oracle) -> Attempt<Aim> {
        Err(Miss::Inapplicable)
    }

    /// Every bite that leaves this value.
    fn bites_to(
        &self,
        complex: &Complex,
        value: Grundy,
        oracle: &mut dyn Oracle,
    ) -> Attempt<Moves<Face>> {
        Err(Miss::Inapplicable)
    }
}

/// The bites as a set of moves, which is cut short if they are too many to list.
pub fn gather(mut bites: impl Iterator<Item = Face>) -> Moves<Face> {
    const MOST: usize = 100_000;
    let moves = Moves::all(bites.by_ref().take(MOST).collect());
    let limit = || Unknown::too_large(&format!("a set of moves lists at most {MOST} faces"));
    Moves { incomplete: bites.next().map(|_| limit()), ..moves }
}

//! What only a theorem about complexes can be asked, and what it can ask in return.
//!
//! A complex falls into components, so its questions name the value that a bite is to leave.

use super::attempt::{Attempt, require};
use super::theorem::{Oracle, Subject, Theorem};
use super::words;
use crate::position::{Complex, Face};
use crate::proof::{Answer, Message, Moves, Unknown, Verdict, message};
use crate::search::takeaway::Grundy;

impl Subject for Complex {
    type Move = Face;
    type Value = Grundy;
    type Oracle<'a> = &'a mut dyn ComplexOracle;

    fn name(&self) -> Message {
        words::name(self)
    }

    fn name_move(bite: &Face) -> Message {
        words::face(bite)
    }

    fn name_value(value: &Grundy) -> Message {
        message!("{}", *value)
    }
}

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

pub trait ComplexOracle: Oracle<Complex> {
    fn aim(&mut self, complex: &Complex, goal: Goal) -> Answer<Aim>;
    fn bites_to(&mut self, complex: &Complex, value: Grundy) -> Answer<Moves<Face>>;
}

/// By default it speaks only of the value 0, through the questions of [`Theorem`].
pub trait ComplexTheorem: Theorem<Complex> {
    fn aim(&self, complex: &Complex, goal: Goal, oracle: &mut dyn ComplexOracle) -> Attempt<Aim> {
        require(goal.value == 0)?;
        let verdict = self.winner(complex, oracle)?;
        require(!(goal.needs_name && verdict.value.lacks_move()))?;
        Ok(verdict.map(|verdict| match verdict {
            Verdict::First(bite) => Aim::Bite(bite),
            Verdict::Second => Aim::Value(0),
        }))
    }

    /// Every bite that leaves this value.
    fn bites_to(
        &self,
        complex: &Complex,
        value: Grundy,
        oracle: &mut dyn ComplexOracle,
    ) -> Attempt<Moves<Face>> {
        require(value == 0)?;
        Ok(self.moves(complex, oracle)?.map(Moves::all))
    }
}

/// The bites as a set of moves, which is cut short if they are too many to list.
pub fn gather(mut bites: impl Iterator<Item = Face>) -> Moves<Face> {
    const MOST: usize = 100_000;
    let moves = Moves::all(bites.by_ref().take(MOST).collect());
    let limit = || Unknown::too_large(&format!("a set of moves lists at most {MOST} faces"));
    Moves { incomplete: bites.next().map(|_| limit()), ..moves }
}

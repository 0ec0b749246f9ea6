//! What an exhaustive search has found, as a step in a derivation.

use super::theorem::Subject;
use super::words::some;
use crate::ordinal::Ordinal;
use crate::proof::{Derivation, Message, Proved, Rule, Verdict, message};

/// A finished search of one position.
pub struct Findings<'a, P> {
    pub position: &'a P,
    pub rule: &'static Rule,
    /// The reductions that it relied on.
    pub premises: Vec<Derivation>,
}

impl<P: Subject> Findings<'_, P> {
    /// The step for any finding, which is given as the predicate of a sentence.
    pub fn shows<T>(self, value: T, finding: Message) -> Proved<T> {
        let about =
            message!("a search of every position inside {} {}", self.position.name(), finding);
        Proved { value, derivation: self.rule.step(about).using(self.premises) }
    }

    pub fn winner(self, is_p: bool) -> Proved<Verdict<P::Move>> {
        let how_many = if is_p { "no" } else { "a" };
        self.shows(Verdict::second_if(is_p), message!("finds {} winning bite", how_many))
    }

    pub fn moves(self, moves: Vec<P::Move>) -> Proved<Vec<P::Move>> {
        const MOST_NAMED: usize = 12;
        let finding = match &moves[..] {
            [] => message!("finds no winning bite"),
            [only] => message!("finds that {} is the only winning bite", P::name_move(only)),
            _ => {
                let bites = moves.iter().map(P::name_move);
                let separator = if moves.len() > MOST_NAMED { ", " } else { " and " };
                message!(
                    "finds the winning bites {}",
                    Message::short_list(separator, bites, MOST_NAMED)
                )
            }
        };
        self.shows(moves, finding)
    }

    /// All the moves that leave this value.
    pub fn moves_to(self, moves: Vec<P::Move>, value: &Ordinal) -> Proved<Vec<P::Move>> {
        let finding = match &moves[..] {
            _ if value.is_zero() => return self.moves(moves),
            [] => message!("finds no bite that leaves the value {}", value),
            [only] => message!("finds that only {} leaves the value {}", P::name_move(only), value),
            all => {
                let bites = some(all.iter().map(P::name_move));
                message!("finds that the bites that leave the value {} are {}", value, bites)
            }
        };
        self.shows(moves, finding)
    }

    pub fn grundy(self, value: P::Value) -> Proved<P::Value> {
        let finding = message!("gives it the value {}", P::name_value(&value));
        self.shows(value, finding)
    }
}

//! The plain search, which plays any finite position as the poset of its moves.

use itertools::Itertools;

use super::findings::Findings;
use super::theorem::Subject;
use super::words;
use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::order::{MAX_ELEMENTS, Order};
use crate::position::{Move, PosetGame, Position};
use crate::proof::{Answer, Message, Rule, Standing, Unknown, message, rule};
use crate::search::poset::option_values;

pub static RULE: Rule = rule! {
    name: "Search of a poset",
    statement: "The Grundy value of a connected poset is the least natural number that is not the \
        value of an option, and that of any other is the nim-sum of the values of its components. \
        Two maximal elements with the same elements below them answer each other, so the value is \
        the same without them. The second player wins exactly when it is 0.",
    source: "this program",
    standing: Standing::Computed,
    example: "poset(1..4, {(1, 3), (2, 3), (2, 4)})",
};

impl Subject for Position {
    type Move = Move;
    type Value = Ordinal;
    type Oracle<'a> = ();

    fn name(&self) -> Message {
        words::position(self)
    }

    fn name_move(bite: &Move) -> Message {
        message!("{}", bite)
    }

    fn name_value(value: &Ordinal) -> Message {
        message!("{}", value)
    }
}

/// A position with its moves, and the order among them.
pub struct PlainGame {
    pub position: Position,
    moves: Vec<Move>,
    pub order: Order,
}

impl PlainGame {
    pub fn of(position: Position, budget: &Budget) -> Result<Self, Unknown> {
        let limit = "too large: the limit for a search of a poset is 1,000 moves";
        let moves = position.try_legal_moves(MAX_ELEMENTS)?;
        let moves = moves.ok_or_else(|| Unknown::too_large(&limit))?;
        budget.spend(1e-8 * (moves.len() as f64).powi(2))?;
        Ok(Self { order: position.order_of(&moves), moves, position })
    }

    pub fn grundy(&self, budget: &Budget) -> Answer<Ordinal> {
        let values = option_values(&self.order, budget)?;
        let mex = (0..values.len() as u16).take_while(|value| values.contains(value)).count();
        Ok(self.findings().grundy((mex as u64).into()))
    }

    pub fn moves_to(&self, value: &Ordinal, budget: &Budget) -> Answer<Vec<Move>> {
        let values = option_values(&self.order, budget)?;
        let indices = values.into_iter().positions(|own| *value == u64::from(own));
        let moves = indices.map(|index| self.moves[index].clone()).collect();
        Ok(self.findings().moves_to(moves, value))
    }

    fn findings(&self) -> Findings<'_, Position> {
        Findings { position: &self.position, rule: &RULE, premises: Vec::new() }
    }
}

//! The rule of the game itself.

use crate::position::{Move, Position};
use crate::proof::{Derivation, Player, Proved, Rule, Standing, message};

pub static RULE: Rule = Rule {
    name: "One bite",
    statement: "A move wins exactly when it leaves a P-position, one that the second player wins. A \
        position with no such move is a P-position itself, and has the Grundy value 0.",
    source: "the rules of the game",
    standing: Standing::Elementary,
    example: "4×ω·2",
};

/// Whether `bite` wins, given who wins the position `rest` that it leaves.
pub fn judge(bite: &Move, rest: &Position, winner: Player, why: Derivation) -> Proved<bool> {
    let wins = winner == Player::Second;
    let about = if wins {
        message!("biting {} leaves the P-position {}", bite, rest)
    } else {
        message!("biting {} loses, since the next player wins {}", bite, rest)
    };
    RULE.proves(wins, about).using(why)
}

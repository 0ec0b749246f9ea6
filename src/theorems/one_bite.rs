//! The rule of the game itself.

use itertools::Itertools;

use crate::ordinal::Ordinal;
use crate::position::{Board, Cell, Move, Position};
use crate::proof::{Argument, Derivation, Player, Proved, Rule, Standing, message, rule};

pub static RULE: Rule = rule! {
    name: "One bite",
    statement: "A move wins exactly when it leaves a P-position, one that the second player wins. A \
        position with no such move is a P-position itself, and has the Grundy value 0. So the first \
        player wins whatever a bite of a P-position leaves.",
    source: "the rules of the game",
    standing: Standing::Elementary,
    example: "4×ω·2",
};

pub static VALUES: Rule = rule! {
    name: "Values of options",
    statement: "The Grundy value of a position is the least ordinal that is the value of none of its \
        options. So every move changes the value, and some move reaches each lower one.",
    source: "the definition of the Grundy value",
    standing: Standing::Elementary,
    example: "forall 2 ≤ n < ω: grundy([n, 2, 2]) ≠ grundy([n, 2, 1])",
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

/// The Grundy value of a position, given why it is a P-position.
pub fn value_zero(position: impl Into<Argument>, is_p: Derivation) -> Proved<Ordinal> {
    let about = message!("{} is a P-position, so its value is 0", position.into());
    RULE.proves(Ordinal::ZERO, about).using(is_p)
}

/// The step by which `bite` loses, given why `parent` is a P-position.
pub fn of_a_p_position(parent: &Position, bite: &Move, is_p: Derivation) -> Derivation {
    let about =
        message!("{} is a P-position, so biting {} leaves a win for the next player", parent, bite);
    RULE.step(about).using([is_p])
}

/// Boards of which this one is a bite, each with that bite. At each inner corner of the board, it
/// is the largest that has the same extents.
pub fn parents(board: &Board) -> Vec<(Board, Cell)> {
    let extents = board.extents();
    let fill = |corner: Cell| {
        // A cell can be added if lowering any one coordinate below the corner's leads into the board.
        let stretched = |axis: usize| {
            let reaching = board.boxes().iter().filter(|sides| sides[axis] >= corner[axis]);
            let stretch = |sides: &Vec<Ordinal>| {
                Cell::new(sides.clone()).with(axis, extents[axis].clone()).to_vec()
            };
            Board::from_boxes(reaching.map(stretch).collect()).ok()
        };
        let added = corner.iter().positions(|at| !at.is_zero()).map(stretched);
        let added = added.reduce(|a, b| a?.intersection(&b?).ok())??;
        let parent = board.union(&added).ok()?;
        (parent.bite(&corner).ok()? == *board).then_some((parent, corner))
    };
    inner_corners(board)
        .into_iter()
        .filter(|corner| corner.is_in(&extents))
        .filter_map(fill)
        .collect()
}

/// The minimal cells that the board lacks, unless it is too intricate.
fn inner_corners(board: &Board) -> Vec<Cell> {
    const MOST: usize = 64;
    let mut corners = vec![Cell::finite(&vec![0; board.dimension()])];
    for sides in board.boxes() {
        if corners.len().max(board.boxes().len()) > MOST {
            return Vec::new();
        }
        let (inside, mut outside): (Vec<_>, Vec<_>) =
            corners.into_iter().partition(|corner| corner.is_in(sides));
        let pushed = inside.iter().cartesian_product(sides.iter().enumerate());
        outside
            .extend(pushed.map(|(corner, (axis, side))| corner.clone().with(axis, side.clone())));
        corners = Vec::new();
        for cell in outside.into_iter().sorted() {
            if !corners.iter().any(|lower| lower.iter().zip(cell.iter()).all(|(a, b)| a <= b)) {
                corners.push(cell);
            }
        }
    }
    corners
}

//! The boxes that the second player is known to win, and their neighbours.

use std::sync::LazyLock;

use itertools::Itertools;

use super::attempt::{Attempt, Miss, require};
use super::board::{BoardOracle, BoardTheorem};
use super::sources::{hs, notes};
use super::theorem::Theorem;
use super::{antichain, one_bite, staircase, unique_height};
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Derivation, Message, Proved, Rule, Standing, Verdict, message, rule};

pub static RULE: Rule = rule! {
    name: "P boxes",
    statement: "The second player wins 2×ω, 3×ω^ω, 2×2×ω³, 2×2×ω×ω and 2×2×2×ω×ω×ω. The \
        notes fill a gap in the published proof for 3×ω^ω, and repair a step in the one for 2×2×ω³.",
    source: notes!(concat!(hs!(), ", with two proofs repaired in the notes")),
    standing: Standing::HuddlestonShurman,
    example: "3×ω^ω",
};

/// In the order of their standing.
pub static BOXES: LazyLock<[Vec<Ordinal>; 5]> = LazyLock::new(|| {
    let (two, omega) = (Ordinal::from(2), Ordinal::omega());
    let pairs = |count| [vec![two.clone(); count], vec![omega.clone(); count]].concat();
    [
        pairs(1),
        vec![3.into(), Ordinal::omega_to(omega.clone())],
        vec![two.clone(), two.clone(), Ordinal::omega_to(3.into())],
        pairs(2),
        pairs(3),
    ]
});

/// The sides of the P boxes, at which the behaviour of boards changes.
pub fn landmarks() -> Vec<Ordinal> {
    BOXES.iter().flatten().cloned().sorted().dedup().collect()
}

pub struct PBoxes;

/// How a box differs from a P box, when both are padded with sides of 1.
enum Difference {
    None,
    /// Only on this axis, or on an axis that the box lacks, where the P box has this side.
    One(Option<usize>, Ordinal),
    More,
}

fn difference(sides: &[Ordinal], p_box: &[Ordinal]) -> Difference {
    let (mut unmatched, mut odd) = (p_box.iter().collect_vec(), None);
    for (axis, side) in sides.iter().enumerate().filter(|(_, side)| **side > 1) {
        if let Some(index) = unmatched.iter().position(|&other| other == side) {
            unmatched.remove(index);
        } else if odd.replace(axis).is_some() {
            return Difference::More;
        }
    }
    match (odd, &unmatched[..]) {
        (None, []) => Difference::None,
        (_, []) => Difference::One(odd, Ordinal::one()),
        (_, [side]) => Difference::One(odd, (*side).clone()),
        _ => Difference::More,
    }
}

pub fn name(p_box: &[Ordinal]) -> Message {
    Message::list("×", p_box)
}

/// Why the second player wins one of the [`BOXES`].
pub fn cite(p_box: &[Ordinal]) -> Derivation {
    const KNOWN: &str = "is one of the boxes that the second player is known to win";
    let repair = match BOXES.iter().position(|known| known == p_box) {
        Some(0) => return staircase::cite(),
        Some(1) => ", by a proof whose gap the notes fill",
        Some(2) => ", by a proof that the notes repair",
        _ => "",
    };
    RULE.step(message!("{} {}{}", name(p_box), KNOWN, repair))
}

/// The cuts across the whole of a board, in any orientation, that leave a P box.
pub fn winning_cuts(board: &Board) -> Vec<Proved<Cell>> {
    let extents = board.extents();
    let cut = |p_box: &Vec<Ordinal>| {
        let Difference::One(Some(axis), side) = difference(&extents, p_box) else { return None };
        let mut rest = extents.clone();
        rest[axis] = side.clone();
        let holds_rest = |sides: &Vec<Ordinal>| sides.iter().zip(&rest).all(|(a, b)| a >= b);
        (side < extents[axis] && board.boxes().iter().any(holds_rest)).then_some(())?;
        let about =
            message!("cutting the side {} to {} leaves {}", &extents[axis], &side, name(p_box));
        let bite = Cell::on_axis(board.dimension(), axis, side);
        Some(one_bite::RULE.proves(bite, about).using(cite(p_box)))
    };
    BOXES.iter().filter_map(cut).collect()
}

impl Theorem<Board> for PBoxes {
    fn rules(&self) -> Vec<&'static Rule> {
        vec![&RULE]
    }

    fn winner(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        let sides = board.as_box().ok_or(Miss::Inapplicable)?;
        if let Some(cut) = winning_cuts(board).into_iter().next() {
            return Ok(cut.map(Verdict::by));
        }

        let compare = |p_box: &Vec<Ordinal>| match difference(sides, p_box) {
            Difference::None => Some(Proved { value: Verdict::Second, derivation: cite(p_box) }),
            Difference::One(..) => {
                const ONLY: &str = "only one length of that side gives a P-position";
                let about =
                    message!("{} differs from {} in one side, and {}", board, name(p_box), ONLY);
                Some(unique_height::RULE.proves(Verdict::First(None), about).using(cite(p_box)))
            }
            Difference::More => None,
        };
        BOXES.iter().find_map(compare).ok_or(Miss::Inapplicable)
    }
}

impl BoardTheorem for PBoxes {
    fn height(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        require(board.as_box().is_some())?;
        let base = board.top().extents();
        for p_box in &*BOXES {
            let height = match difference(&base, p_box) {
                Difference::None => Ordinal::one(),
                Difference::One(None, side) => side,
                _ => continue,
            };
            let about = message!(
                "a height of {} over this base gives {}, and no other can give a P-position",
                &height,
                name(p_box)
            );
            return Ok(antichain::RULE.proves(height, about).using(cite(p_box)));
        }
        Err(Miss::Inapplicable)
    }
}

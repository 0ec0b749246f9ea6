//! The boxes that the second player is known to win, and their neighbours.

use std::sync::LazyLock;

use itertools::Itertools;

use super::attempt::{Attempt, NoAnswer, require};
use super::board::{BoardOracle, BoardTheorem};
use super::sources::{hs, notes};
use super::theorem::Theorem;
use super::words::LOST;
use super::{antichain, one_bite, product, square_base, staircase, unique_height};
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Derivation, Proved, Rule, Standing, Verdict, message, rule};

pub static RULE: Rule = rule! {
    name: "P boxes",
    statement: "The second player wins $2×ω$, $3×ω^ω$, $2×2×ω³$, $2×2×ω×ω$ and $2×2×2×ω×ω×ω$.",
    source: concat!(hs!(), ", with a gap filled in ", notes!()),
    standing: Standing::Formal,
    lean: [
        "two_by_omega", "three_by_omega_pow_omega", "two_by_two_by_omega_cubed",
        "two_by_omega_twice", "two_by_omega_thrice",
    ],
    idea: "Take $3×ω^ω$. Two long rows play against a much shorter third as against a Nim heap, so \
        they balance it when its value is theirs, or for a finite third row that of what they have \
        beyond $ω$. Two equal rows below $ω^ω$ take each value below $ω^ω$ once. So a bite of the \
        third row is answered by cutting the other two to the length that balances it, unless a \
        finite cut wins. A bite of the second is answered by cutting the first. A bite of the \
        first leaves $3×α$: if $α$ is finite, strategy stealing wins, and otherwise the third row \
        is cut to balance the other two. That needs a finite row of every finite value, which a \
        counting argument gives. At $ω^ω$ itself the value of two rows has caught up with their \
        length, and no shorter row balances them.",
    example: "3×ω^ω",
};

/// From the strongest standing to the weakest.
static BOXES: LazyLock<[Vec<Ordinal>; 5]> = LazyLock::new(|| {
    let (two, omega) = (Ordinal::from(2), Ordinal::omega());
    let pairs = |count| [vec![two.clone(); count], vec![omega.clone(); count]].concat();
    [
        pairs(1),
        vec![3.into(), Ordinal::omega_to(omega.clone())],
        pairs(2),
        pairs(3),
        vec![two.clone(), two.clone(), Ordinal::omega_to(3.into())],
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

/// Why the second player wins `board`, which is `p_box` in some orientation.
fn cite(p_box: &[Ordinal], board: &Board) -> Derivation {
    match BOXES.iter().position(|known| known == p_box) {
        Some(0) => staircase::cite(board),
        Some(1) => RULE.step(message!(
            "every bite of {} has a reply that brings its three lines into balance, since two equal \
             lines below $ω^ω$ take every value that a shorter third line can have",
            board
        )),
        Some(4) => square_base::RULE.step(message!(
            "the four long lines of {} play as two pairs of rows, and after any bite a reply can \
             restore the balance between them",
            board
        )),
        _ => product::RULE.step(message!(
            "{} is a product of copies of $2×ω$, and the cells of each pair off but for the poison",
            board
        )),
    }
}

/// The box with another `side` on this axis, or else on a flat axis or a new one.
fn with_side(sides: &[Ordinal], axis: Option<usize>, side: Ordinal) -> Option<Board> {
    let mut sides = sides.to_vec();
    match axis.or_else(|| sides.iter().position(|side| *side == 1)) {
        Some(axis) => sides[axis] = side,
        None => sides.push(side),
    }
    Board::from_sides(sides).ok()
}

/// The cuts across the whole of a board, in any orientation, that leave a P box.
pub fn winning_cuts(board: &Board) -> Vec<Proved<Cell>> {
    let extents = board.extents();
    let cut = |p_box: &Vec<Ordinal>| {
        let Difference::One(Some(axis), side) = difference(&extents, p_box) else { return None };
        (side < extents[axis]).then_some(())?;
        let rest =
            with_side(&extents, Some(axis), side.clone()).filter(|it| it.is_inside(board))?;
        let about =
            message!("cutting the side {} to {} leaves {}, {}", &extents[axis], &side, &rest, LOST);
        let bite = Cell::on_axis(board.dimension(), axis, side);
        Some(one_bite::RULE.proves(bite, about).using(cite(p_box, &rest)))
    };
    BOXES.iter().filter_map(cut).collect()
}

impl Theorem<Board> for PBoxes {
    fn winner(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        let sides = board.as_box().ok_or(NoAnswer::Inapplicable)?;
        if let Some(cut) = winning_cuts(board).into_iter().next() {
            return Ok(cut.map(Verdict::by));
        }

        let compare = |p_box: &Vec<Ordinal>| match difference(sides, p_box) {
            Difference::None => {
                Some(Proved { value: Verdict::Second, derivation: cite(p_box, board) })
            }
            Difference::One(axis, side) => {
                const ONLY: &str = "only one length of that side gives a P-position";
                let other = with_side(sides, axis, side)?;
                let about = message!("{} differs from {} in one side, and {}", board, &other, ONLY);
                Some(
                    unique_height::RULE
                        .proves(Verdict::First(None), about)
                        .using(cite(p_box, &other)),
                )
            }
            Difference::More => None,
        };
        BOXES.iter().find_map(compare).ok_or(NoAnswer::Inapplicable)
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
            let raised = board.raised(&board.top(), &height)?;
            let about = message!(
                "a height of {} over this base gives {}, and no other can give a P-position",
                &height,
                &raised
            );
            return Ok(antichain::RULE.proves(height, about).using(cite(p_box, &raised)));
        }
        Err(NoAnswer::Inapplicable)
    }
}

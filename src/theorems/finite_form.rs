//! Unique height over a single line, when everything else is finite.

use num_bigint::BigUint;

use super::attempt::{Attempt, NoAnswer, require};
use super::board::{BoardOracle, BoardTheorem, cut_at_height, other_cuts};
use super::exhaustion;
use super::sources::hs;
use super::theorem::Theorem;
use crate::ordinal::Ordinal;
use crate::position::board::Cuboid;
use crate::position::{Board, Cell};
use crate::proof::{Rule, Standing, Verdict, message, rule};
use crate::search::side::Side;

pub static RULE: Rule = rule! {
    name: "Finite height",
    statement: "Beside a finite rest of $n$ cells, exactly one length of the poison's line gives \
        a P-position, and it is at most $n+1$. By induction each of the $n$ bites of the rest \
        rules out one length, which is at most $n$, and the least length that is not ruled out is \
        the one.",
    source: hs!("the finite form of Theorem 5.1; the statement gives the reason"),
    standing: Standing::Elementary,
    example: "height(1, [4, 4, 2])",
};

pub struct FiniteForm;

/// A length beyond which the poison's line is too long, if the rest is finite.
fn bound(board: &Board) -> Result<Ordinal, NoAnswer> {
    const QUICK_TO_MULTIPLY: u64 = 1 << 20;
    require(board.longest_lines() == Some(1) && Side::is_finite(board, 1))?;
    require(board.boxes().iter().flatten().map(Ordinal::length).sum::<u64>() < QUICK_TO_MULTIPLY)?;
    let off_the_line = |sides: &Vec<Ordinal>| {
        let (length, base) = sides.split_last()?;
        let lines = base.iter().map(Ordinal::to_natural).product::<Option<BigUint>>()? - 1u8;
        Some(lines * length.to_natural()?)
    };
    // Boxes overlap, so this counts some cells twice.
    let cells: BigUint = board.boxes().iter().filter_map(off_the_line).sum();
    Ok(Ordinal::natural(cells + 1u8))
}

fn overlong(board: &Board) -> Result<Ordinal, NoAnswer> {
    let bound = bound(board)?;
    require(board.is_finite() && board.extent(board.last_axis()) > bound)?;
    Ok(bound)
}

impl Theorem<Board> for FiniteForm {
    fn winner(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        let about = message!(
            "the long line of {} is longer than {}, so it is above its height and a cut wins",
            board,
            &overlong(board)?
        );
        Ok(RULE.proves(Verdict::First(None), about))
    }

    fn winning_move(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Cell> {
        overlong(board)?;
        cut_at_height(&RULE, board, oracle)
    }
}

impl BoardTheorem for FiniteForm {
    fn losing(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Vec<Cuboid>> {
        overlong(board)?;
        let height = oracle.height(board)?;
        let cuboids = [off_the_line(board), other_cuts(board, &height.value)].concat();
        let about =
            message!("only a cut can bring the long line down to its height, {}", &height.value);
        Ok(RULE.proves(cuboids, about).using(height.derivation))
    }

    fn height(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        let (beyond, [_, second]) = (bound(board)?.successor(), board.first_lines());
        let rest = board.cut(&second.clone().max(Ordinal::one()))?;
        // The height is mostly far below its bound, and a search costs more the longer the line.
        // Beside a second line so long that the board must be thin, it costs little more.
        let (thin, short) = (Ordinal::from(64), Ordinal::from(8));
        let mut spare = if second < thin { short } else { second.clone() };
        loop {
            let length = (&second + &spare).min(beyond.clone());
            let cut = exhaustion::cut(&rest.raised(&board.top(), &length)?, oracle)?;
            if let Some(height) = cut.value {
                let about = message!("cutting the long line at {} gives a P-position", &height);
                return Ok(RULE.proves(height, about).using(cut.derivation));
            }
            require(length < beyond)?;
            spare = spare.checked_mul(&3.into())?;
        }
    }
}

/// Every cell that is not on the poison's line.
fn off_the_line(board: &Board) -> Vec<Cuboid> {
    let step = |axis| Cell::on_axis(board.dimension(), axis, Ordinal::one());
    (0..board.last_axis()).map(|axis| Cuboid::above(&step(axis), board)).collect()
}

//! A P-position with four infinite lines, and the finite ones through which its strategy runs.

use itertools::Itertools;

use super::attempt::{Attempt, Fallback, NoAnswer, require};
use super::board::{BoardOracle, BoardTheorem};
use super::sources::notes;
use super::theorem::Theorem;
use super::{exhaustion, one_bite, square_base};
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Message, Rule, Standing, Verdict, message, rule};

pub static RULE: Rule = rule! {
    name: "Four infinite lines",
    statement: "The second player wins the heights $[[ω, ω, 1], [ω, ω, 1], [2]]$, and answers a \
        cut of a long line with one that leaves a block. A block is $[[a, b], [c, d]]$ where \
        $(a, b, c)$ is $d$ plus $(1, 1, 0)$, $(1, 0, 1)$, $(2, 2, 2)$ or $(2, 1, 1)$. For finite \
        heights with $d ≥ 2$, these are P-positions: $[[a, b, 1], [c, d, 1], [2]]$ and \
        $[[a, b, 1], [c, d], [1]]$ for a block; $[[d+2, 1, 1], [d, 1], [1]]$; \
        $[[d+2, d, 1], [1, 1], [1]]$; $[[d+3, d, 1], [1, 1, 1], [1]]$; and the rows \
        $[d+2, d, 2]$. So is $[[c+2, d+2, 1], [c, d, 1]]$ for $c ≥ d ≥ 1$. The first player wins \
        $[[d+1, d, 1], [d+1, d, 1]]$, by an argument that names no move.",
    source: concat!("note 25 of ", notes!(), ", which have their own proof in Lean for the infinite position"),
    standing: Standing::Notes,
    example: "[[ω, ω, 1], [ω, ω, 1], [2]]",
};

/// Up to this height the strategy has exceptions, and a search is instant.
const LOW: u64 = 8;

/// The feet of the four long lines a, b, c and d, and then of the three short ones.
const FEET: [[u64; 2]; 7] = [[0, 0], [0, 1], [1, 0], [1, 1], [0, 2], [1, 2], [2, 0]];

pub struct FourLines;

/// A board inside the position with four infinite lines.
struct SevenLines {
    long: [Ordinal; 4],
    short: [u64; 3],
}

fn cutting([i, j]: [u64; 2], is_transposed: bool, length: Ordinal) -> Cell {
    Cell::finite(&if is_transposed { [j, i, 0] } else { [i, j, 0] }).with(2, length)
}

impl SevenLines {
    /// Each way to read the board as one, with whether that swaps the axes of its base.
    fn readings(board: &Board) -> impl Iterator<Item = (Self, bool)> {
        [false, true].into_iter().filter_map(|is_transposed| {
            let holds = |foot, length| board.contains(&cutting(foot, is_transposed, length));
            let outside = [([2, 1], 0), ([0, 3], 0), ([3, 0], 0), ([0, 2], 1), ([2, 0], 2)];
            let fits = board.dimension() == 3
                && !holds([0, 0], Ordinal::omega())
                && !outside.into_iter().any(|(foot, length)| holds(foot, length.into()));
            fits.then(|| {
                let [a, b, c, d, short @ ..] = FEET
                    .map(|foot| board.line_through(&cutting(foot, is_transposed, Ordinal::ZERO)));
                let short = short.map(|length| length.to_u64().unwrap_or_default());
                (Self { long: [a, b, c, d], short }, is_transposed)
            })
        })
    }

    /// By how much a, b and c exceed d.
    fn gaps(&self) -> Option<[u64; 3]> {
        let [a, b, c, d] = &self.long;
        let gap = |line| d.left_sub(line)?.to_u64();
        Some([gap(a)?, gap(b)?, gap(c)?])
    }

    /// The form in which the theorem lists this as a P-position, if it does.
    fn form(&self) -> Option<Message> {
        let [a, b, c, d] = &self.long;
        if !a.is_finite() {
            return (!d.is_finite() && self.short == [1, 1, 2])
                .then(|| message!("is that position"));
        }
        let is = |line: &Ordinal, other: &Ordinal, gap: u64| *line == other + &gap.into();
        let is_block =
            *d >= 2 && matches!(self.gaps(), Some([1, 1, 0] | [1, 0, 1] | [2, 2, 2] | [2, 1, 1]));
        let form = match self.short {
            [1, 1, 2] if is_block => "$[[a, b, 1], [c, d, 1], [2]]$ for a block",
            [1, 0, 1] if is_block => "$[[a, b, 1], [c, d], [1]]$ for a block",
            [1, 0, 1] if *b == 1 && *d == 1 && *c >= 2 && is(a, c, 2) => {
                "$[[d+2, 1, 1], [d, 1], [1]]$"
            }
            [1, 0, 1] if *c == 1 && *d == 1 && *b >= 2 && is(a, b, 2) => {
                "$[[d+2, d, 1], [1, 1], [1]]$"
            }
            [1, 1, 1] if *c == 1 && *b >= 2 && is(a, b, 3) => "$[[d+3, d, 1], [1, 1, 1], [1]]$",
            [1, 1, 0] if is(a, c, 2) && is(b, d, 2) => "$[[c+2, d+2, 1], [c, d, 1]]$",
            [0, 0, 2] if b.is_zero() && is(a, c, 2) => "$[d+2, d, 2]$",
            _ => return None,
        };
        Some(message!(
            "has the form {} in some orientation, where the letters are natural numbers",
            Message::marked(form)
        ))
    }

    /// Every reply of the strategy cuts a line near the end of another, or near the base.
    fn replies(&self, is_transposed: bool) -> Vec<Cell> {
        let finite = self.long.iter().filter(|line| line.is_finite());
        let ends = finite.cloned().chain([Ordinal::ZERO]).collect_vec();
        let near = ends.iter().cartesian_product((0..=3).map(Ordinal::from));
        let near = near.flat_map(|(end, gap)| [Some(end + &gap), gap.left_sub(end)]).flatten();
        // Over a bare 2×2 base, a P-position has a = b + c + 1.
        let [a, b, c, _] = &self.long;
        let bare =
            [Some((b + c).successor()), b.successor().left_sub(a), c.successor().left_sub(a)];
        let lengths = near.chain(bare.into_iter().flatten()).sorted().dedup().collect_vec();
        let cuts = FEET.into_iter().cartesian_product(lengths);
        cuts.map(|(foot, length)| cutting(foot, is_transposed, length)).collect()
    }
}

fn form(board: &Board) -> Option<Message> {
    SevenLines::readings(board).find_map(|(lines, _)| lines.form())
}

fn reply(board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Cell> {
    let (lines, is_transposed) =
        SevenLines::readings(board).next().ok_or(NoAnswer::Inapplicable)?;
    let mut bites = lines.replies(is_transposed);
    bites.retain(|bite| board.contains(bite));
    oracle.budget().spend(1e-5 * bites.len() as f64)?;
    let to_a_form = |bite: &Cell| {
        let rest = board.bite(bite).ok()?;
        let about = message!("biting {} leaves {}, which {}", bite, &rest, form(&rest)?);
        Some(RULE.proves(bite.clone(), about))
    };
    (bites.iter().find_map(to_a_form).ok_or(NoAnswer::Inapplicable))
        .otherwise(|| square_base::first_winner(board, bites, oracle.budget()))
        .otherwise(|| {
            let low = exhaustion::moves(&board.cut(&(LOW + 1).into())?, oracle)?;
            let is_cut = |bite: &&Cell| bite[0].is_zero() && bite[1].is_zero();
            let cut = low.value.iter().find(is_cut).ok_or(NoAnswer::Inapplicable)?;
            let about = message!("biting {} leaves the P-position {}", cut, &board.bite(cut)?);
            Ok(one_bite::RULE.proves(cut.clone(), about).using(low.derivation))
        })
}

impl Theorem<Board> for FourLines {
    fn winner(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        require(board.extent(board.last_axis()) > LOW)?;
        if let Some(form) = form(board) {
            return Ok(RULE.proves(Verdict::Second, message!("{} {}", board, form)));
        }
        reply(board, oracle).map(|bite| bite.map(Verdict::by)).otherwise(|| {
            let mut readings = SevenLines::readings(board);
            require(
                readings
                    .any(|(lines, _)| lines.short == [1, 1, 0] && lines.gaps() == Some([1, 0, 1])),
            )?;
            let about = message!(
                "{} has the form $[[d+1, d, 1], [d+1, d, 1]]$ in some orientation, for a natural \
                 number $d$",
                board
            );
            Ok(RULE.proves(Verdict::First(None), about))
        })
    }
}

impl BoardTheorem for FourLines {}

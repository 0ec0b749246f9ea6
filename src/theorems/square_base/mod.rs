//! Heights `[[u, v], [y, z]]` over a base of 2×2.

mod heights;
mod stacks;
mod top;

use self::heights::Heights;
use super::attempt::{Attempt, Fallback, NoAnswer, require};
use super::board::{BoardOracle, BoardTheorem};
use super::sources::{hs, notes};
use super::theorem::Theorem;
use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Message, Rule, Standing, Unknown, Verdict, message, rule};

pub static RULE: Rule = rule! {
    name: "The 2×2 base",
    statement: "Take four stacks on a $2×2$ base, with the heights $[[u, v], [y, z]]$: $u$ stands \
        on the poison, $z$ opposite it, and $v ≥ y$. Write $b\\c$ for what $c$ has beyond $b$, \
        which is the $t$ with $b+t = c$. For finite $z$, the P-positions are $y = z$ with \
        $u = v+z+1$ finite, $y = z$ with $G(ω\\u, ω\\v) = z$, and $u = v = y = z+1$. For \
        $z ≥ ω³$, the only one is $2×2×ω³$. In between, if $v$ exceeds $z$ in its terms from $ω²$ \
        on and $y < ω^ω$, they are those with $G(ω\\y, ω\\z) = G(ω²\\u, ω²\\v)$. If $v$ and $z$ \
        agree in those terms, there is none where $u$ exceeds $v$ in them, or where $u$ and $v$ \
        differ only finitely.",
    source: concat!(
        hs!("section 11"),
        ", as stated in ",
        notes!(),
        ". They find a wrong step in the published proof, which the proof in Lean replaces"
    ),
    standing: Standing::Formal,
    lean: [
        "four_finite_stacks", "stacks_over_finite_corner", "one_infinite_stack",
        "two_infinite_stacks", "split_stacks", "stacks_in_one_block", "tall_stacks",
    ],
    idea: "By induction, it is as if $u$ and $v$ above $ω²$, and $y$ and $z$ above $ω$, were two \
        separate games of two rows, whose values must be equal. The hard case is a cut of $v$ \
        below $y$, which changes the pairs, but never leads from equal values to equal values. A \
        bite of $2×2×ω³$ makes the values unequal, or leaves a case that is settled before, such \
        as four equal stacks.",
    example: "[[ω², ω²], [ω, ω]]",
};

pub static TOP: Rule = rule! {
    name: "Tops of four heights",
    statement: "Take four stacks on a $2×2$ base, with the heights $[[u, v], [y, z]]$: $u$ stands \
        on the poison, $z$ opposite it, and $v ≥ y$. Let $ω ≤ z < ω³$, where $v$ and $z$ have the \
        same terms from $ω²$ on. Let $h$ be the sum of those terms, or $ω$ if there are none, and \
        write $v = h+ω·p+b$, $y = h+ω·q+c$ and $z = h+ω·r+d$, in natural numbers. One height \
        $u = h+ω·k+a$ gives a P-position. For $r = 0$, $k$ is $p+q+1$, and $a$ is $b ⊕ c ⊕ d$ if \
        $q ≥ 1$; $b ⊕ G(c, d)$ if $p > q = 0$; and the mex of $a$ over the steps if $p = q = 0$. \
        A step lowers $b$, $c$ or $d$, and keeps $d$ at most $b$ and $c$. For $p = q = r = 1$, \
        $k$ is 4 if $b ⊕ c$ is a power of 2, and otherwise 2; $a$ is the least number that no \
        step with the same $k$ has, among those with $a ⊕ b$ and $a ⊕ c$ both $1 mod 3$ if $k$ is \
        2.",
    source: concat!(hs!("section 11"), ", made precise in ", notes!()),
    standing: Standing::Formal,
    lean: [
        "tops_in_first_level", "tops_with_one_higher", "tops_with_two_higher",
        "tops_in_second_level", "unique_height", "stacks_in_one_block",
    ],
    idea: "Cuts below $h$ lose, and so does every move after which $k$ does not exceed $p$ and \
        $q$. What is left is a game on eight natural numbers, which does not depend on $h$, and \
        induction solves it one multiple of $ω$ at a time.",
    example: "[[ω·2, ω], [ω, ω]]",
};

pub struct SquareBase;

fn heights(board: &Board) -> Result<Heights, NoAnswer> {
    require(board.dimension() == 3 && board.extent(0) == 2 && board.extent(1) == 2)?;
    Ok(Heights::of(board))
}

fn rule(board: &Board) -> &'static Rule {
    if Heights::of(board).needs_top() { &TOP } else { &RULE }
}

/// The test that heights over at most 2×2 pass, if they are a P-position by the theorem.
fn passes(board: &Board, budget: &Budget) -> Result<Option<Message>, Unknown> {
    match Heights::of(board).judge(budget) {
        Err(unknown) if unknown.is_final() => Err(unknown),
        judgement => Ok(judgement.ok().flatten().and_then(|(is_p, test)| is_p.then_some(test))),
    }
}

/// The first of these bites that is legal and leaves a P-position of the theorem. The board may
/// have any base of which they leave at most 2×2.
pub fn first_winner(board: &Board, bites: Vec<Cell>, budget: &Budget) -> Attempt<Cell> {
    for bite in bites {
        let Ok(rest) = board.bite(&bite) else { continue };
        if rest.extent(0) <= 2
            && rest.extent(1) <= 2
            && let Some(test) = passes(&rest, budget)?
        {
            let about = message!("biting {} leaves {}; {}", &bite, &rest, test);
            return Ok(rule(&rest).proves(bite, about));
        }
    }
    Err(NoAnswer::Inapplicable)
}

impl Theorem<Board> for SquareBase {
    fn winner(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        let (heights, budget) = (heights(board)?, oracle.budget());
        let judgement = heights.judge(budget);
        if let Ok(Some((true, test))) = judgement {
            return Ok(rule(board).proves(Verdict::Second, test));
        }
        let by_test = || {
            let (_, test) = judgement?.ok_or(NoAnswer::Inapplicable)?;
            Ok(rule(board).proves(Verdict::First(None), test))
        };
        let bite = first_winner(board, heights.cuts_by_formula()?, budget);
        bite.map(|bite| bite.map(Verdict::by)).otherwise(by_test)
    }

    fn winning_move(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Cell> {
        let (heights, budget) = (heights(board)?, oracle.budget());
        first_winner(board, heights.cuts_by_formula()?, budget)
            .otherwise(|| first_winner(board, heights.cuts_by_table(budget)?, budget))
    }
}

impl BoardTheorem for SquareBase {
    fn height(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        let (heights, budget) = (heights(board)?, oracle.budget());
        let cuts = heights.cuts_by_formula()?.into_iter();
        let lengths =
            cuts.filter(|cut| cut[0].is_zero() && cut[1].is_zero()).map(|cut| cut[2].clone());
        for height in lengths
            .map(|length| Ok(Some(length)))
            .chain(std::iter::once_with(|| heights.balancing_u(budget)))
        {
            let Some(height) = height? else { continue };
            let Ok(raised) = board.raised(&board.top(), &height) else { continue };
            if let Some(test) = passes(&raised, budget)? {
                return Ok(rule(&raised)
                    .proves(height, message!("that height gives {}; {}", &raised, test)));
            }
        }
        Err(NoAnswer::Inapplicable)
    }
}

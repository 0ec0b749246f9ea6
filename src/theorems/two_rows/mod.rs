//! Two rows of any lengths. G(h, k) is the value of rows h ≥ k when the poison may be taken.

mod inverse;
mod value;

use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Derivation, Moves, Rule, Standing, Unknown, message, rule};
use crate::theorems::arms;
use crate::theorems::attempt::{Attempt, NoAnswer};
use crate::theorems::board::{BoardOracle, BoardTheorem};
use crate::theorems::sources::{hs, notes};
use crate::theorems::theorem::Theorem;

pub static RULE: Rule = rule! {
    name: "Two rows",
    statement: "This gives $G(h, k)$ for any two rows $h ≥ k$. For finite rows with $d = h − k$, \
        it is $d + ⌊(3k+1)/2⌋$ if $d$ is even, and else the lesser of $d + ⌊k/2⌋$ and $(3d−1)/2$. \
        For $h = ω^i·u + a$ and $k = ω^i·v + b$, where $ω^i$ is the leading power of $h$ and \
        $a, b < ω^i$, it is $ω^i·(u−v) + (a ⊕ b)$ if $u > v$; if $u = v$, it is \
        $3^u·G(a, b) + (3^u−1)/2$ for $i = 1$, and $ω^(i−1)·u + G(a, b)$ for larger finite $i$. \
        If $i$ is a limit $λ$ plus a number, then $u$, $v$, $a$ and $b$ come from dividing by \
        $ω^λ$ instead, and it is $ω^λ·G(u, v) + G(a, b)$ if $u = v$, and $ω^λ·G(u, v) + (a ⊕ b)$ \
        if not.",
    source: concat!(hs!("section 9"), ", with proofs after ", notes!()),
    standing: Standing::Formal,
    lean: [
        "two_finite_rows", "two_rows_in_different_blocks", "two_rows_in_one_omega_block",
        "two_rows_in_one_block", "two_rows_at_a_limit",
    ],
    idea: "Each case satisfies the recursion for the Grundy value, by induction. Divide the rows \
        into blocks of the length $ω^i$. If they end in different blocks, and $i$ is finite, each \
        block between their ends adds $ω^i$, and the ends are Nim heaps. If they end in the same \
        block, their ends play as two short rows, among the values that the earlier blocks have \
        left free.",
    example: "grundy(2×ω·3)",
};

pub struct TwoRows;

impl Theorem<Board> for TwoRows {
    fn grundy(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        let [h, k] = board.first_rows().ok_or(NoAnswer::Inapplicable)?;
        let g = value(&h, &k)?;
        let grundy = Ordinal::one().left_sub(&g).unwrap_or_default();
        let about = message!(
            "the formula for two rows gives $G({}, {}) = {}$, which is 1 + the Grundy value {}",
            &h,
            &k,
            &g,
            &grundy
        );
        Ok(RULE.proves(grundy, about))
    }
}

impl BoardTheorem for TwoRows {
    fn moves_to(
        &self,
        board: &Board,
        value: &Ordinal,
        _: &mut dyn BoardOracle,
    ) -> Attempt<Moves<Cell>> {
        let [h, k] = board.first_rows().ok_or(NoAnswer::Inapplicable)?;
        let g = &Ordinal::one() + value;
        let cuts = [Some(first_row(&k, &g)?), second_row(&h, &g)?].into_iter().zip(0..);
        let cuts = cuts.filter_map(|(length, row)| Some(Cell::in_row(row, length?)));
        let about = message!(
            "the formula for two rows gives, for each line of {}, the one cut that could leave the \
             value {}",
            board,
            value
        );
        Ok(RULE.proves(Moves::all(cuts.filter(|cut| board.contains(cut)).collect()), about))
    }
}

/// The step that states G(h, k), for the theorems that build on it.
pub fn cite(h: &Ordinal, k: &Ordinal) -> Derivation {
    if k.is_zero() {
        return arms::RULE.step(message!("one line is a Nim heap, so $G({}, 0) = {}$", h, h));
    }
    RULE.step(match value(h, k) {
        Ok(g) => message!("$G({}, {}) = {}$", h, k, &g),
        Err(_) => message!("$G({}, {})$ is too large to write down", h, k),
    })
}

/// G(h, k), for h ≥ k.
pub fn value(h: &Ordinal, k: &Ordinal) -> Result<Ordinal, Unknown> {
    within_reach([h, k])?;
    Ok(value::of(h, k)?)
}

/// Whether G(h, k) is finite, which is quick to tell even where it is too large to work out.
pub fn has_finite_value(h: &Ordinal, k: &Ordinal) -> bool {
    *h.degree() <= 1 && h.limit_part() == k.limit_part()
}

/// The one h with G(h, h) = g.
pub fn diag(g: &Ordinal) -> Result<Ordinal, Unknown> {
    within_reach([g])?;
    Ok(inverse::diag(g)?)
}

/// The one h at which cutting an endless first row, over a second row k, gives the value g.
pub fn first_row(k: &Ordinal, g: &Ordinal) -> Result<Ordinal, Unknown> {
    within_reach([k, g])?;
    Ok(inverse::first_row(k, g)?)
}

/// The k ≤ h with G(h, k) = g, of which there is at most one.
pub fn second_row(h: &Ordinal, g: &Ordinal) -> Result<Option<Ordinal>, Unknown> {
    within_reach([h, g])?;
    Ok(inverse::second_row(h, g)?)
}

/// How two rows stand to a wanted value.
pub enum Towards {
    /// They have it.
    There,
    /// Cutting this row to this length gives it.
    Cut(u64, Ordinal),
    /// No move gives it, so their value is less.
    Below,
}

/// Compares G(h, k) with g without working it out, since it may be far too large.
pub fn towards(h: &Ordinal, k: &Ordinal, g: &Ordinal) -> Result<Towards, Unknown> {
    Ok(match first_row(k, g)? {
        first if first == *h => Towards::There,
        first if first < *h => Towards::Cut(0, first),
        _ => match second_row(h, g)? {
            Some(second) if second < *k => Towards::Cut(1, second),
            _ => Towards::Below,
        },
    })
}

/// The formulas recurse once for each term.
fn within_reach<const N: usize>(ordinals: [&Ordinal; N]) -> Result<(), Unknown> {
    if ordinals.iter().any(|ordinal| ordinal.terms().len() > 500) {
        return Err(Unknown::too_large(
            &"too large: the formulas for two rows are limited to 500 terms",
        ));
    }
    Ok(())
}

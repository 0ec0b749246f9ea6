//! The theorems about the game that the calculator's language can state.

use crate::logic::GameTheorem;
use crate::proof::{Rule, Standing, rule};
use crate::term::Question;
use crate::theorems::sources::GIVEN_HERE;
use crate::theorems::takeaway::{bipartite, complete_graph, cycle, involution};
use crate::theorems::{
    arms, infinite_arms, one_bite, product, sizes, square, staircase, stealing, symmetry,
    three_rows, two_lines, two_rows, uncountable, unique_height,
};

static TWO_LINES_LEFT: Rule = rule! {
    name: "Cutting down to 2×ω",
    statement: "For $α > 2$, the first player wins $α×ω$ by biting $(2, 0)$, which leaves the P-position $2×ω$.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "forall α > 2: winner(α×ω) = first",
};

static ONE_MOVE: Rule = rule! {
    name: "One winning move on three rows",
    statement: "For finite $n$, the board $3×n$ has exactly one winning move.",
    source: "Sheiner's preprint arXiv:2605.23837, which has proofs in Lean",
    standing: Standing::Notes,
    example: "forall 1 ≤ n < ω: count(moves(3×n)) = 1",
};

/// Each theorem with a case of it.
#[rustfmt::skip]
pub static LAWS: &[(&Rule, &str)] = &[
    (&arms::RULE, "forall α ≥ 1, β ≥ 1: winner(1×α ∪ β×1) = second iff α = β"),
    (&arms::RULE, "forall α ≥ 1, β ≥ 1: count(moves(1×α ∪ β×1)) ≤ 1"),
    (&square::RULE, "forall 2 ≤ n < ω: count(moves(n×n)) = 1"),
    (&staircase::RULE, "forall h ≥ 1, k ≤ h: winner([h, k]) = second iff k < ω and h = k+1 or k = ω and h = ω"),
    (&staircase::RULE, "forall h ≥ 1, k ≤ h: count(moves([h, k])) ≤ 1"),
    (&TWO_LINES_LEFT, "forall α > 2: winner(α×ω) = first"),
    (&two_rows::RULE, "forall 1 ≤ h < ω, k ≤ h: mod(h-k, 2) = 0 implies grundy([h, k])+1 = h-k+div(k·3+1, 2)"),
    (&two_rows::RULE, "forall 1 ≤ h < ω, k ≤ h: mod(h-k, 2) = 1 implies grundy([h, k])+1 = min(h-k+div(k, 2), div((h-k)·3-1, 2))"),
    (&infinite_arms::RULE, "forall h ≥ ω, k < ω: grundy([h, k]) = nim_sum(h, k)"),
    (&two_lines::IN_THE_PLANE, "forall u > ω, ω ≤ v ≤ u, x < ω: winner([u, v, x]) = second iff height(1, [ω, ω, x]) = ω+1+grundy([left_sub(ω, u), left_sub(ω, v)])"),
    (&three_rows::RULE, "forall u, v ≤ u, ω^ω ≤ x ≤ v: winner([u, v, x]) = second iff u = ω^ω"),
    (&uncountable::RULE, "forall 1 ≤ n < ω: height(n) < ω₁"),
    (&ONE_MOVE, "forall 1 ≤ n < ω: count(moves([n, n, n])) = 1"),
    (&complete_graph::RULE, "forall n < ω: grundy(complete(n)) = mod(n, 3)"),
    (&complete_graph::RULE, "forall n < ω: grundy(subsets(n, 2)) = mod(n, 3)"),
    (&bipartite::RULE, "forall n < ω: grundy(subsets(n, 1)) = mod(n, 2)"),
    (&bipartite::RULE, "forall m < ω, n < ω: grundy(complete(m, n)) = mod(m+n, 2)+2·mod(m·n, 2)"),
    (&bipartite::RULE, "forall 1 ≤ n < ω: grundy(path(n)) = mod(n, 2)+2·mod(n-1, 2)"),
    (&cycle::RULE, "forall 3 ≤ n < ω: grundy(cycle(n)) = 0"),
    (&involution::RULE, "forall 4 ≤ n < ω: mod(n, 2) = 0 implies grundy(wheel(n)) = 1"),
    (&stealing::ON_A_SIMPLEX, "forall 1 ≤ n < ω, n ≤ k < ω: winner(subsets(n, k)) = first"),
    (&stealing::ON_A_POSET, "forall 2 ≤ n < ω: winner(divisors(n)) = first"),
];

/// Whether it only spells out the rules of the game, and is none of the solver's results.
pub fn is_a_rule_of_the_game(theorem: &GameTheorem) -> bool {
    matches!(
        theorem,
        GameTheorem::Vanishing { .. }
            | GameTheorem::OneBite { .. }
            | GameTheorem::WinningMove { .. }
            | GameTheorem::LowerValue { .. }
            | GameTheorem::Symmetry { .. }
    )
}

/// The name, source and standing of a theorem that the checker states itself.
pub fn rule_of(theorem: &GameTheorem) -> &'static Rule {
    match theorem {
        GameTheorem::Vanishing { .. }
        | GameTheorem::OneBite { question: Question::IsP, .. }
        | GameTheorem::WinningMove { .. } => &one_bite::RULE,
        GameTheorem::OneBite { .. } | GameTheorem::LowerValue { .. } => &one_bite::VALUES,
        GameTheorem::BoxSize { .. }
        | GameTheorem::ListSize { .. }
        | GameTheorem::UnionSize { .. } => &sizes::RULE,
        GameTheorem::BoxPositions { base, .. } if base.len() == 1 => &sizes::POSITIONS,
        GameTheorem::BoxPositions { .. } => &sizes::PLANE_PARTITIONS,
        GameTheorem::Symmetry { .. } => &symmetry::RULE,
        GameTheorem::Square { .. } => &square::RULE,
        GameTheorem::Stealing { .. } => &stealing::ON_A_BOX,
        GameTheorem::Arms { .. } => &arms::RULE,
        GameTheorem::InfiniteArms { .. } => &infinite_arms::RULE,
        GameTheorem::Product { .. } => &product::RULE,
        GameTheorem::UniqueHeight { .. } => &unique_height::RULE,
        GameTheorem::Periodicity { .. } => &two_lines::PERIODICITY,
    }
}

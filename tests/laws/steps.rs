//! Attempts to prove something false in steps. The spot check is off, so the checker stands alone.

use itertools::Itertools;

use super::calculator;

/// The verdict on the last claim of a script. `None` if it is undecided or an error.
fn verdict(script: &str) -> Option<bool> {
    let mut calculator = calculator(10);
    calculator.set_spot_check(false);
    calculator.run(script).last()?.verdict()?.ok()
}

/// Each is a false claim with a proof that commits a fallacy, and a true claim whose proof has the same form.
const FALLACIES: &[[&str; 2]] = &[
    // What holds in one case, or under one hypothesis, is used outside it.
    [
        "forall α: α = 0 by { case α = 0 { have α < 1 }; have α < 1 }",
        "forall α < 1: α = 0 by { case α = 0 { have α < 1 }; have α < 1 }",
    ],
    [
        "forall α: α < ω iff α < 2 by { suppose α < 2 { have α < ω }; have α < 2 }",
        "forall α: α ≤ 1 iff α < 2 by { suppose α < 2 { have α ≤ 1 } }",
    ],
    [
        "forall α: α ≥ 1 by { have α ≥ 1 implies α > 0 by { obtain β: β < α }; have α > 0 }",
        "forall α: α ≥ 0 by { have α ≥ 1 implies α > 0 by { obtain β: β < α }; have α ≥ 0 }",
    ],
    // A name is used outside its scope.
    [
        "forall α: exists β: β < α by { case α ≥ 1 { obtain γ: γ < α }; take β = γ }",
        "forall α: exists β: β ≤ α by { case α ≥ 1 { obtain γ: γ < α; take β = γ }; take β = 0 }",
    ],
    [
        "exists β: forall α: α < β by { have forall α: exists β: α < β by { take β = α+1 }; take β = α+1 }",
        "exists β: forall α: β ≤ α by { have forall α: exists β: α < β by { take β = α+1 }; take β = 0 }",
    ],
    // A step is circular.
    ["forall α: 1+α = α by { have 1+α = α }", "forall α ≥ ω: 1+α = α by { have 1+α = α }"],
    ["forall α: 1+α = α by { suppose 1+α = α }", "forall α ≥ ω: 1+α = α by { suppose 1+α ≠ α }"],
    ["'A': forall α: 1+α = α using 'A'", "'A': forall α ≥ ω: 1+α = α using 'Division'"],
    // An induction lacks its limit case, its first case, or its successor case.
    [
        "forall α: α < ω by induction on α { case α = 0; case α = δ+1 { have δ < ω } }",
        "forall α < ω: α < ω by induction on α { case α = 0; case α = δ+1 { have δ < ω } }",
    ],
    [
        "forall n < ω: n+1 = n by induction on n { case n = m+1 { have m+1 = m } }",
        "forall n < ω: n+1 > n by induction on n { case n = m+1 { have m+1 > m } }",
    ],
    [
        "forall α: not is_successor(α) by induction on α { case α = 0; case is_limit(α) }",
        "forall α: not is_successor(ω·α) by induction on α { case α = 0; case is_limit(α) }",
    ],
    // Its hypothesis is used at the same value, or below the range.
    [
        "forall α, β: α+β = β+α by induction on β { have forall ξ ≤ β: α+ξ = ξ+α }",
        "forall α, β: α+β ≥ β by induction on β { have forall ξ < β: α+ξ ≥ ξ }",
    ],
    [
        "forall 3 ≤ n < ω: n ≥ 4 by induction on n { case n = m+1 { have m ≥ 4 } }",
        "forall 3 ≤ n < ω: n ≥ 3 by induction on n { case n = 3; case n = m+1 { have m ≥ 3 } }",
    ],
    // A new name hides one that is in use.
    ["forall α: α = 0 by { obtain α: α = 0 }", "forall α: α ≥ 0 by { obtain β: β = 0 }"],
    ["forall α: α = 0 by { take α = 0 }", "exists α: α = 0 by { take α = 0 }"],
    ["k = 0 by { obtain k: k = 0 }", "k = 5 by { obtain k: k = 0 }"],
    ["forall α ≥ 1: k < α by { obtain k: k < α }", "forall α ≥ 6: k < α by { obtain j: j < α }"],
    [
        "forall α ≥ 1, δ: α = δ+1 by { case α = δ+1 }",
        "forall 1 ≤ α < ω: is_successor(α) by { case α = δ+1 }",
    ],
    [
        "forall α: exists β < α: β = k by { take β = k }",
        "forall α > k: exists β < α: β = k by { take β = k }",
    ],
    // A witness is taken where there may be none, or is not defined.
    [
        "forall α: α ≥ 1 by { obtain least β: β < α }",
        "forall α > 0: α ≥ 1 by { obtain least β: β < α }",
    ],
    [
        "forall α: exists β: β+1 = α by { take β = pred(α) }",
        "forall 1 ≤ α < ω: exists β: β+1 = α by { take β = pred(α) }",
    ],
    // The quantifiers of a lemma change places.
    [
        "exists β: forall α: β > α using 'unbounded'",
        "forall α: exists β: β > α+1 using 'unbounded'",
    ],
];

#[test]
fn no_fallacy_is_accepted() {
    let before = "let k = 5; claim 'unbounded': forall α: exists β: β > α";
    let is_proved = |claim| verdict(&format!("{before}\nclaim {claim}")) == Some(true);
    let accepted = FALLACIES.iter().map(|[fallacy, _]| fallacy).filter(|it| is_proved(*it));
    assert_eq!(accepted.collect_vec(), [&""; 0]);
    let refused = FALLACIES.iter().map(|[_, sound]| sound).filter(|it| !is_proved(*it));
    assert_eq!(refused.collect_vec(), [&""; 0]);
}

#[test]
fn a_true_claim_with_a_false_step_is_not_proved() {
    for steps in
        ["have α = 0", "obtain β: β < α", "case α = 0 { have α = 1 }", "have α < α+1 = 1+α"]
    {
        assert_eq!(verdict(&format!("claim forall α: α < α+1 by {{ {steps} }}")), None, "{steps}");
    }
}

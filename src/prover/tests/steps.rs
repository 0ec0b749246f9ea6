//! Proofs in steps, changed at random. Whatever is still accepted must be true.

use fastrand::Rng;
use itertools::Itertools;

use super::{holds, prove_in_steps, reading, with_context};
use crate::language::Source;
use crate::language::names::Names;
use crate::language::syntax::{Statement, parse_expression, parse_statement};
use crate::laws::Theory;

/// Between them they have every form of step. Spaces stand around each sign that may be changed.
const PROOFS: &[&str] = &[
    "forall α , β ≥ α : exists γ : α + γ = β by { take γ = left_sub( α , β ) }",
    "forall α ≥ 1 , β ≥ 2 : α < α · β by { have α = α · 1 < α · β }",
    "forall α < ω : α < 2 ^ α by induction on α { case α = 0 ; case α = γ + 1 { have γ < 2 ^ γ ; have 2 ^ α = 2 ^ γ · 2 } }",
    "forall α , β : α < α + β iff β ≥ 1 by { suppose β ≥ 1 { have α + 0 < α + β } ; suppose α < α + β ; case β = 0 }",
    "forall α ≥ ω : 1 + α = α by { obtain β : ω + β = α ; have 1 + α = ( 1 + ω ) + β = ω + β }",
    "forall α , β : α + β ≥ α by { suppose α + β < α ; have α + 0 ≤ α + β }",
    "forall α ≥ 1 : exists β < α : β = 0 by { obtain least γ : γ < α ; have γ = 0 ; take β = γ }",
    "forall α , β ≤ α : ω · β ≤ ω · α by { have forall γ ≤ α : ω · γ ≤ ω · α by induction on γ { case γ = α } }",
];

const KINDS: [&[&str]; 5] = [
    &["<", "≤", "=", "≥", ">", "≠"],
    &["α", "β", "γ", "0", "1", "2", "ω"],
    &["+", "·", "^"],
    &["forall", "exists"],
    &["have", "case", "suppose"],
];

/// Changes a sign of the claim, and often the same sign in the steps. It may change a step besides.
fn mutant(proof: &str, rng: &mut Rng) -> String {
    let mut signs = proof.split(' ').collect_vec();
    let end_of_claim = signs.iter().position(|&sign| sign == "by").unwrap();
    let kind = |sign: &str| KINDS.into_iter().find(|kind| kind.contains(&sign));
    let parts = [0..end_of_claim, end_of_claim..signs.len()];
    for part in parts.into_iter().take(rng.usize(1..=2)) {
        let place = rng.choice(part.filter(|&at| kind(signs[at]).is_some()).collect_vec()).unwrap();
        let old = signs[place];
        let new = *rng.choice(kind(old).unwrap()).unwrap();
        let is_matched = rng.bool();
        for (at, sign) in signs.iter_mut().enumerate() {
            if at == place || is_matched && at > end_of_claim && *sign == old {
                *sign = new;
            }
        }
    }
    signs.join(" ")
}

/// A step that fails takes all the work that it is given, so that is little more than the proofs need.
fn is_accepted(proof: &str) -> bool {
    match parse_statement(&mut Source::lone(&format!("claim {proof}")), &Names::default()) {
        Ok((Statement::Claim { assertion, .. }, _)) => {
            prove_in_steps(Theory::LIBRARY, &assertion, 0.03).is_ok()
        }
        _ => false,
    }
}

#[test]
fn no_mutant_of_a_proof_proves_a_false_claim() {
    for proof in PROOFS {
        assert!(is_accepted(proof), "{proof}");
    }
    let mutants = (0..400)
        .zip(PROOFS.iter().cycle())
        .map(|(seed, proof)| mutant(proof, &mut Rng::with_seed(seed)));
    let is_false = |proof: &String| {
        let claim = proof.split(" by ").next().unwrap();
        parse_expression(claim).is_ok()
            && with_context(|context| holds(reading(claim).showing(true), context)) == Some(false)
    };
    let (accepted, refused): (Vec<_>, Vec<_>) =
        mutants.unique().filter(is_false).partition(|it| is_accepted(it));
    assert_eq!(accepted, [""; 0]);
    assert!(refused.len() > 100, "only {} mutants were false", refused.len());
}

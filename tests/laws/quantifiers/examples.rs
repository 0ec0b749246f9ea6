//! What is said of particular quantified claims: their standing, witnesses, errors and proofs.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::{calculator, run};

/// The JSON object of a script's last statement.
fn last(script: &str) -> Value {
    run(&mut calculator(10), script).pop().unwrap()
}

/// The text of every step in the explanation that a script ends with.
fn proof(script: &str) -> String {
    let lines = last(script)["steps"][0]["proof"].clone();
    lines.as_array().unwrap().iter().map(|line| line.as_str().unwrap().trim()).join(" ")
}

#[track_caller]
fn assert_has_step(script: &str, part: &str) {
    let proof = proof(script);
    assert!(proof.contains(part), "no `{part}` in {proof}");
}

#[test]
fn a_verdict_rests_on_the_range_of_every_binder() {
    let height = last("height(3)");
    assert_ne!(height["rests_on"], "elementary");
    for claim in [
        "exists a < ω, n < height(3): n = ω^5",
        "exists a < ω, n in {height(3)}: n > a",
        "forall a ≥ 0, b < 2, n < height(3): n < ω^5",
    ] {
        assert_eq!(last(&format!("claim {claim}"))["rests_on"], height["rests_on"], "{claim}");
    }
}

#[test]
fn a_name_whose_range_is_cited_is_withheld_when_citing_is_off() {
    let script = "let p = exists a < ω, n ≤ (if winner(subsets(7)) = first then 1 else 0): n = a+1";
    assert_eq!(last(&format!("{script}; claim p"))["rests_on"], "cited");
    assert_eq!(last(&format!("{script}; set cited off; claim p"))["verdict"], "undecided");
}

#[test]
fn a_witness_is_never_taken_from_another_quantifier() {
    for range in ["in {if (forall c: c < a) then 1 else 2}", "in {f(a)}", "in {1, 2}"] {
        let script = format!(
            "let f(a) = if (forall b: b < a) then 1 else 2
             claim exists a ≥ 1, b {range}: winner(4×a) = second and b = 2"
        );
        let object = run(&mut calculator(5), &script).pop().unwrap();
        assert_eq!(object["witness"]["a"], "height(4)", "{range}");
        assert!(object["witness"].get("b").is_none_or(|b| b == "2"), "{object}");
    }
}

#[test]
fn an_instance_names_the_member_of_a_listed_set() {
    for (range, body, b) in [
        ("{5}", "winner(5×a) = second and b = 5", "5"),
        ("{0, 5, ω}", "winner(5×a) = second and b > 5", "w"),
        ("{1, 2}", "winner(5×a) = second and b = 2", "2"),
        ("{5}", "winner(b×a) = second", "5"),
        ("{a+1}", "winner(5×a) = second and b > a", "height(5)+1"),
    ] {
        let instance = json!({"a": "height(5)", "b": b});
        let exists = last(&format!("claim exists a ≥ 1, b in {range}: {body}"));
        assert_eq!(exists["witness"], instance, "{exists}");
        let forall = last(&format!("claim forall a ≥ 1, b in {range}: not ({body})"));
        assert_eq!(forall["counterexample"], instance, "{forall}");
    }
}

#[test]
fn a_decisive_instance_outweighs_an_error_in_any_range() {
    for end in ["2000", "100000", "ω"] {
        let claim = |text: &str| last(&format!("claim {}", text.replace("END", end)));
        assert_eq!(claim("forall n < END: pred(n) < 70")["verdict"], "refuted", "{end}");
        let square = claim("exists n < END: (n-1000)·(n-1000) = 49");
        assert_eq!(square["witness"], json!({"n": "1007"}), "{end}");
    }
    for end in ["5", "ω"] {
        let claim = format!("claim forall n < {end}: exists m ≤ n+1: pred(m) = n");
        assert_eq!(last(&claim)["verdict"], "proved", "{end}");
        let error = run(&mut calculator(1), &format!("claim forall n < {end}: pred(n) < n"));
        assert!(error[0]["message"].as_str().unwrap().starts_with("for n = 0, 0 is not a succ"));
    }
}

#[test]
fn the_case_that_remains_is_in_the_range_and_is_not_the_whole() {
    let remaining = |binders: &str| {
        let claim = format!("claim forall {binders}: nim_sum(n, 2·n) ≠ 1024");
        let object = run(&mut calculator(8), &claim).pop().unwrap();
        let reason = object["reason"].as_str().unwrap();
        let case =
            reason.split("; ").find_map(|it| it.strip_prefix("the simplest case that remains is "));
        case.map(str::to_owned)
    };
    assert_eq!(remaining("8 ≤ n < ω"), None);
    assert_eq!(remaining("n ≥ 8").unwrap(), "finite n ≥ 8");
    assert_eq!(
        remaining("a < ω, a+5 ≤ n < ω").unwrap(),
        "a = 0 with finite n ≥ 5 (where `a+5 ≤ n < ω`)"
    );
}

#[test]
fn a_case_that_holds_vacuously_in_part_is_not_said_to_remain() {
    for claim in [
        "forall n < ω: n ≥ 8 implies exists a < ω, b < ω, c < ω, d < ω: n = a²+b²+c²+d²",
        "forall n < ω: n < 10 or nim_sum(n, 2·n) ≠ 1024",
        "forall n < ω: 2·n > 1000000 implies nim_sum(n, 2·n) ≠ 1024",
        "exists n < ω: n ≠ 2 and nim_sum(n, 2·n) = 1024",
    ] {
        let object = run(&mut calculator(8), &format!("claim {claim}")).pop().unwrap();
        let reason = object["reason"].as_str().unwrap();
        assert!(reason.contains("for n = 0, n = 1") && !reason.contains("remains"), "{reason}");
    }
}

#[test]
fn a_proof_is_indirect_only_where_it_uses_its_denial_twice() {
    let direct = proof("explain forall a, b: (forall c < ω: c < a) and a < b implies ω < b");
    assert!(direct.contains("ω ≤ a < b") && !direct.contains("contradiction"), "{direct}");
    assert_has_step("explain forall a: a·2 ≠ ω", "Suppose, for a contradiction, that a·2 = ω.");
}

#[test]
fn a_step_gives_its_premises() {
    let script = "explain forall a, b: (a = 0 iff b = 0) and (a = 0 or b = 0) implies a+b = 0";
    assert_has_step(script, "b = 0, since a = 0 or b = 0");
    assert_has_step("explain forall a: a·2 ≠ ω", "a ≥ ω [Finite arithmetic is finite]");
}

#[test]
fn a_supposition_keeps_its_brackets() {
    assert_has_step(
        "explain forall a, b: (a = 0 or b = 0) and a = b implies a+b = 0",
        "Suppose that (a = 0 or b = 0) and a = b.",
    );
    assert_has_step(
        "explain forall a, b, c: (a < b or a < c) and b = c implies a+1 ≤ c",
        "Suppose that (a < b or a < c) and b = c.",
    );
    assert_has_step(
        "explain forall a, b: (forall c < ω: c < a) and a < b implies ω < b",
        "Suppose that (c < a for all c < ω) and a < b.",
    );
}

#[test]
fn no_variable_of_a_proof_captures_another() {
    let even =
        "let even(x) = exists n < ω: x = 2·n; explain forall n < ω: even(n) implies even(n+2)";
    assert_has_step(even, "Take m = div(n+2, 2)");
    assert_has_step(even, "there is k < ω such that n = 2·k");
    assert_has_step("let f(x) = exists a: a > x; explain forall a: f(a+1)", "Take m = (a+1)+1");
}

#[test]
fn a_law_stands_for_a_claim_only_if_the_claim_restates_it() {
    assert_has_step("explain forall a, b, c: a+(b+c) = (a+b)+c", "Proof, by induction on γ.");
    // A law on n² < 2^n gives this too, but only with a calculation.
    let other = proof("explain forall n < ω: n < 2^n");
    assert!(!other.contains("at once"), "{other}");
}

#[test]
fn a_claim_without_variables_is_worked_out() {
    assert_has_step("explain count(positions(3×8))+1 = 165", "C(11, 3)");
    assert_has_step("explain natural_product(ω+1, ω+2) = ω²+ω·3+2", "Natural products distribute");
    assert_has_step("explain forall α, β: α+β = β+α", "α+β = 1+ω = ω < ω+1 = β+α");
}

#[test]
fn deep_nesting_takes_no_exponential_time() {
    for (quantifier, body, verdict) in [("forall", "=", "proved"), ("exists", "≠", "refuted")] {
        let prefix = (0..30).map(|n| format!("{quantifier} a{n}: ")).join("");
        assert_eq!(last(&format!("claim {prefix}a0 {body} a0"))["verdict"], verdict);
    }
}

#[test]
fn known_verdicts_do_not_depend_on_the_spot_check() {
    let scripts = [
        include_str!("../../claims/soundness.chomp"),
        include_str!("../../claims/quantified.chomp"),
        include_str!("../../claims/general.chomp"),
        include_str!("../../claims/laws.chomp"),
    ];
    for script in scripts {
        let mut calculator = calculator(120);
        calculator.set_spot_check(false);
        for object in run(&mut calculator, script) {
            match object["kind"].as_str().unwrap() {
                "claim" => assert_eq!(object["verdict"], "proved", "{object}"),
                "refute" => assert_eq!(object["verdict"], "refuted", "{object}"),
                kind => assert!(["let", "set"].contains(&kind), "{object}"),
            }
        }
    }
}

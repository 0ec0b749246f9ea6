//! Classes as queries: their values, their errors, and how they print.

use serde_json::json;

use crate::harness::{chomp, json};

fn error(script: &str) -> String {
    let run = chomp(&["-e", script], "");
    assert_eq!(run.status, 2, "{script}: {}", run.stdout);
    run.stderr
}

#[test]
fn a_class_prints_with_its_first_members() {
    for (class, first, is_complete) in [
        ("{a: is_limit(a)}", json!(["w", "w*2", "w*3", "w*4"]), false),
        ("{w^n: n < w}", json!([1, "w", "w^2", "w^3"]), false),
        ("{a: w <= a < w+2}", json!(["w", "w+1"]), true),
        ("{a: a+1 = a}", json!([]), true),
    ] {
        let expected = json!({"class": class, "first": first, "complete": is_complete});
        assert_eq!(json(class)[0]["data"], expected);
    }
    let run = chomp(&["-e", "let a = ω; let S = {b : a+b = b}; let a = 1; S"], "");
    assert!(run.stdout.contains("= {ω², ω²+1, ") && run.stderr.contains("a = ω"), "{}", run.stderr);
}

#[test]
fn a_guess_is_no_answer() {
    // No sample comes near the member that is far greater than the rest.
    let far = "sup{if mod(n, 1009) = 777 and n·n > 10^9 then ω·2 else n : n < ω}";
    let object = json(format!("set time-limit 3; {far}")).pop().unwrap();
    assert!(object["value"].is_null() || object["value"] == "w*2", "{object}");
}

#[test]
fn what_has_no_value_is_an_error() {
    for (script, cause) in [
        ("sup{α : is_limit(α)}", "unbounded"),
        ("claim forall α: sup{β : β > α} > α", "unbounded"),
        ("min{α : α+1 = α}", "empty"),
        ("claim forall α: not min{β : β < α} > 0", "empty"),
        ("max{n : n < ω}", "no greatest member"),
        ("{pred(n) : n < ω}", "not a successor"),
        ("{{n : n < ω}}", "cannot be a member"),
        ("{n : n < ω} = ω", "`{ξ : ξ < ω}`"),
        ("{n : n < ω} ∪ {(1, 1)}", "class of ordinals"),
        ("{n : n < m+ω}", "`m` has no value"),
        ("let n = 3; exists! n < n+1: n = 2", "rename the variable"),
    ] {
        assert!(error(script).contains(cause), "{script}: {}", error(script));
    }
}

#[test]
fn variables_range_only_over_ordinals_and_members() {
    for claim in [
        "forall f: f(0) = 0",
        "forall S: min(S) in S",
        "forall S: exists α in S: α = 0",
        "forall a, b: a ∪ b = b ∪ a",
        "exists p: winner(p) = second",
        "forall S ⊆ ω: true",
    ] {
        assert!(error(&format!("claim {claim}")).contains("are not offered"), "{claim}");
    }
}

#[test]
fn nesting_meets_a_limit() {
    let nested =
        |wrap: fn(usize, String) -> String| (0..60).fold("0".into(), |it, at| wrap(at, it));
    for script in [
        nested(|at, inner| format!("min{{a{at} : is_finite(a{at}+{inner})}}")),
        nested(|at, inner| format!("(exists! a{at}: {inner} = true)")),
    ] {
        assert!(error(&script).contains("too "), "{script}");
    }
}

//! How hints and proofs in steps are written, and what is said when they are faulty.

use itertools::Itertools;
use ordinal_chomp::Calculator;

use crate::harness::{chomp, in_folder, json};

const PROOF: &str = "\
claim \"L\": forall x < ω: exists y: y > x·2 by induction on x { # a comment with } and ; in it
    case x = 0 { take y = 1 }

    # A chain may run over several lines.
    have x·2 < x·2+1
        < x·2+2; take y = x·2+2
}
1+1
";

/// The line of each statement of a whole text, with its verdict or its kind.
fn results(script: &str) -> String {
    let objects = chomp(&["--format", "json", "-e", script], "").objects();
    let result = |it: &serde_json::Value| {
        format!("{}: {}", it["line"], it["verdict"].as_str().or(it["kind"].as_str()).unwrap())
    };
    objects.iter().map(result).join("; ")
}

#[test]
fn a_proof_is_one_statement_however_it_arrives() {
    for end in ["\n", "\r\n", "\r"] {
        let script = PROOF.replace('\n', end);
        assert_eq!(results(&script), "1: proved; 8: value");
        let from_file = in_folder(&[("a.chomp", &script)], &["--format", "json", "a.chomp"], "");
        for objects in [json(&script), from_file.objects()] {
            assert_eq!(objects[0]["verdict"], "proved", "{objects:?}");
            assert_eq!((objects.len(), &objects[1]["line"]), (2, &8.into()));
        }
    }
}

#[test]
fn echo_shows_the_whole_proof_before_its_verdict() {
    let run = chomp(&["--echo", "-e", PROOF], "");
    let (echo, rest) = run.stdout.split_once("proved: L").unwrap();
    let echo = echo.lines().map(|line| line.get("chomp> ".len()..).unwrap_or_default());
    assert!(echo.eq(PROOF.lines().take(7)) && rest.contains("chomp> 1+1\n2\n"), "{run}");
}

#[test]
fn hints_and_steps_come_in_any_order() {
    for proof in [
        "by induction on n using 'Division'",
        "using 'Division' by induction on n",
        "using 'Division' by induction on n using 'Limits' by { case n = 0 }",
        "using 'Division' { have n ≥ 0; have n = n }",
        "by { case n = 0 by { have n < 1 { have n = 0 } } using 'Limits' } using 'Division'",
        "\nusing 'Division'\nby induction on n\n{\n  have n ≥ 0\n}",
        "BY INDUCTION ON n { Have n ≥ 0 }",
        "by { obtain least x: x > n }",
    ] {
        let script = format!("claim forall n < ω: n < n+2 {proof}\n{{1, 2}}");
        let expected = format!("1: proved; {}: value", script.lines().count());
        assert_eq!(results(&script), expected, "{script}");
    }
    assert_eq!(results("claim forall x: x < x+1 by induction on x\n2"), "1: proved; 2: value");
}

#[test]
fn the_words_of_proofs_are_still_names() {
    for word in ["have", "obtain", "least", "take", "suppose", "case", "induction", "on"] {
        let script = "let W = 6\nW + 1\nlet W(n) = n\nW (2); {W, 1}\n{W x 2}\nclaim forall W: W ≥ 0\n\
            claim forall W < ω: W < W+1 by induction on W { case W = 0; have W ≤ W }\n\
            claim exists a: a = 3 by { obtain W: W = 3; take a = W }";
        let expected = "1: let; 2: value; 3: let; 4: value; 4: value; 5: value; 6: proved; 7: proved; 8: proved";
        assert_eq!(results(&script.replace('W', word)), expected, "{word}");
    }
}

#[test]
fn a_faulty_proof_spoils_only_its_own_statement() {
    for (script, expected) in [
        ("claim true by {\n  have true\nclaim true", "1: error; 3: proved"),
        ("claim true by {\n  have true\n;\n2", "1: error; 4: value"),
        ("claim true by {\n  let a = 1\n  have true\n}\na", "1: error; 5: error"),
        ("  claim true by {\n  claim true", "1: error; 2: proved"),
    ] {
        assert_eq!(results(script), expected, "{script}");
    }
}

#[test]
fn a_syntax_error_names_its_cause() {
    let faults = [
        ("by", "`by` takes an induction, or steps"),
        ("by cases", "`by` takes an induction, or steps"),
        ("by \"A\"", "named with `using`"),
        ("by induction", "takes `on` and a variable"),
        ("by induction n", "takes `on` and a variable"),
        ("by induction on", "takes `on` and a variable"),
        ("by induction on m", "`m` is no variable"),
        ("by induction on n, m", "on one variable"),
        ("by induction on n by induction on n", "a second induction"),
        ("using", "labels in quotation marks"),
        ("using A", "labels in quotation marks"),
        ("using \"A\", B", "labels in quotation marks"),
        ("using \"A", "closing quotation mark"),
        ("using \"A\" \"B\"", "a comma separates"),
        ("using \"A\" and \"B\"", "a comma separates"),
        ("and (n = n using \"A\")", "follows the whole proposition"),
        ("{ have n = n }", "`by` is missing"),
        ("by have n = n }", "`{` is missing"),
        ("by induction on n have n = n", "`by {` is missing"),
        ("by { have n = n", "lack their closing brace"),
        ("by { case n = 0 { have n = n }", "lack their closing brace"),
        ("by { have n = n } have n = n }", "after the closing brace"),
        ("by { have (n = n }", "does not match"),
        ("by { n = n }", "a step begins with `have`"),
        ("by { have n = n\n  n ≥ 0 }", "a step begins with `have`"),
        ("by { hav n = n }", "did you mean `have`?"),
        ("by { assume n = n }", "write `suppose`"),
        ("by { have n = n; then n = n }", "write `have`"),
        ("by { let m = n }", "comes from `obtain`"),
        ("by { have n = n, have n = n }", "a comma does not end a step"),
        ("by { have 2 n = n }", "an operator is missing"),
        ("by { have }", "`have` takes a proposition"),
        ("by { have \"A\": n = n }", "a step has no label"),
        ("by { obtain m }", "a colon"),
        ("by { obtain m < ω m = n }", "a colon"),
        ("by { obtain m, k < ω: m = k }", "two likely meanings"),
        ("by { take 3 }", "`take` gives each variable"),
        ("by { take m }", "`take` gives each variable"),
        ("by { take m = 1 using \"A\" }", "other than `take`"),
        ("by { case n = 0: have n = 0 }", "stand in braces"),
        ("by { case n = 0 by induction on n }", "cannot begin at `case`"),
    ];
    let claims =
        faults.map(|(proof, cause)| (format!("claim forall n < ω: n < 2^n {proof}"), cause));
    let others = [
        ("have 1 = 1", "no proof is open"),
        ("forall n: n = n by induction on n", "`claim`, `refute` or `explain`"),
        ("let a = 1 using \"A\"", "`claim`, `refute` or `explain`"),
        ("claim 2 by 3 = 2×3", "a board is written"),
    ];
    let all = claims.into_iter().chain(others.map(|(script, cause)| (script.to_owned(), cause)));
    let misnamed = all.filter_map(|(script, cause)| {
        let error = Calculator::new().run(&script)[0].error().map(ToString::to_string);
        (!error.as_ref().is_some_and(|it| it.contains(cause)))
            .then(|| format!("{script}: {error:?}"))
    });
    assert_eq!(misnamed.collect_vec(), [""; 0]);
}

#[test]
fn a_step_that_fails_is_named_with_what_was_known() {
    let script = "\
claim forall α, β: α+β ≥ β by {
    case α = 0 or β = 0
    have ω^β+α = α
}
claim forall α ≥ 1, β ≥ 2: α^β ≥ 1 by induction on β {
    case β = δ+1 { have α^δ ≤ α^β < α }
}
claim forall α: exists β: β > α by { obtain least γ: γ > α; have γ = α+2 }
claim forall n < ω: exists m: m > n by { take m = n }
claim forall α: (forall β: β < α) implies α = 7 by { have α = 1 and ω^α = α^α·α^α+3 or mod(1, α) = 2 }";
    let objects = chomp(&["--format", "json", "--time-limit", "10", "-e", script], "").objects();
    let reasons = objects.iter().map(|it| it["reason"].as_str().unwrap_or_default()).collect_vec();
    let expected = [
        "the proof fails on line 3, at `have ω^β+α = α`: this is not shown. It fails for α = 1, β = 1. \
        Known there: α ≠ 0 and β ≠ 0.",
        "the proof fails on line 6, at `have α^δ ≤ α^β < α`: α^β < α is not shown. It fails for β = 2, α = 1, \
        δ = 1. Known there: α ≥ 1; β ≥ 2; the induction hypothesis, α^ξ ≥ 1 for all ξ < β with ξ ≥ 2, also \
        at other values of α; β = δ+1.",
        "the proof fails on line 8, at `have γ = α+2`: this is not shown. Known there: γ > α; γ is the least \
        such ordinal.",
        "the proof fails on line 9, at the closing brace: m > n is not shown. It fails for n = 0.",
    ];
    for (reason, expected) in reasons.iter().zip(expected) {
        assert!(reason.starts_with(expected), "{reason}");
    }
    // No values meet the hypothesis of the last, so none can speak against its step.
    assert!(reasons.len() == 5 && !reasons[4].contains("fails for"), "{reasons:?}");
}

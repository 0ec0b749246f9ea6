//! What later claims may take from earlier ones.

use itertools::Itertools;
use ordinal_chomp::Calculator;

use super::{calculator, run};

/// No search finds the witness, so this is proved only by its steps or by a lemma.
const SQUARE: &str = "forall n < ω: exists m < ω: n·(n+1)·(n+2)·(n+3)+1 = m·m";
const STEPS: &str = "by { take m = n·n+3·n+1 }";

/// Its value is 1, and rests on a cited search.
const CITED: &str = "let k = if winner(subsets(7, 3)) = second then 1 else 2";

/// The verdict and the standing of each claim, and each error. The script may have `SQUARE`, the same
/// with k for its last 1 as `SQUARE_K`, and `STEPS`.
fn outcomes(script: &str) -> Vec<String> {
    let with_k = SQUARE.replace("+1 =", "+k =");
    let script =
        script.replace("SQUARE_K", &with_k).replace("SQUARE", SQUARE).replace("STEPS", STEPS);
    let mut calculator = calculator(10);
    calculator.set_spot_check(false);
    let objects = run(&mut calculator, &script);
    let outcome = |it: &serde_json::Value| match (it["verdict"].as_str(), it["rests_on"].as_str()) {
        (Some("proved"), Some(standing)) if standing != "elementary" => {
            Some(format!("proved, {standing}"))
        }
        (Some(verdict), _) => Some(verdict.to_owned()),
        _ if it["kind"] == "explain" => {
            Some(format!("explained {}", it["value"].as_str().unwrap_or("unknown")))
        }
        _ => it["message"].as_str().map(|message| message.split(';').next().unwrap().to_owned()),
    };
    objects.iter().filter_map(outcome).collect()
}

#[test]
fn a_proved_claim_is_used_unasked_with_a_label_or_without() {
    assert_eq!(
        outcomes("claim SQUARE; claim SQUARE STEPS; claim SQUARE"),
        ["undecided", "proved", "proved"]
    );
    assert_eq!(
        outcomes("claim 'A': SQUARE STEPS; claim SQUARE; claim SQUARE using 'A'"),
        ["proved"; 3]
    );
}

#[test]
fn only_what_was_proved_is_kept() {
    let unproved = "the claim `'A'` was not proved, so it cannot be used";
    let failures = [
        ("claim 'A': SQUARE", "undecided"),
        ("claim 'A': forall α: α < α+1 by { have α = 0 }", "undecided"),
        ("claim 'A': 1 = 2 and (SQUARE)", "refuted"),
        ("refute 'A': 1 = 2 and (SQUARE)", "refuted"),
        ("claim 'A': (SQUARE) and ()", "these brackets are empty"),
    ];
    let script =
        failures.iter().map(|(claim, _)| format!("{claim}; claim true using 'A'")).join("\n");
    let expected =
        failures.iter().flat_map(|&(_, verdict)| [verdict, unproved]).chain(["undecided"]);
    assert_eq!(outcomes(&format!("{script}\nclaim SQUARE")), expected.collect_vec());
}

#[test]
fn a_missing_label_is_an_error_even_where_no_hint_is_needed() {
    let missing = "no earlier claim or law of arithmetic is called `'A'`";
    for claim in [
        "1 = 1 using 'A'",
        "1 = 2 using 'A'",
        "'A': 1 = 1 using 'A'",
        "true by { case false { have true using 'A' } }",
    ] {
        assert_eq!(
            outcomes(&format!("claim {claim}; claim 'A': true")),
            [missing, "proved"],
            "{claim}"
        );
    }
}

#[test]
fn a_lemma_keeps_the_values_of_its_names_and_the_bodies_of_its_functions() {
    let script = "let k = 1; claim 'A': SQUARE_K STEPS; let k = 2; claim SQUARE_K using 'A'; claim SQUARE using 'A'";
    assert!(
        matches!(&outcomes(script)[..], [a, b, c] if a == "proved" && b != "proved" && c == "proved")
    );
    let script = "let f(a) = 1+a; claim 'A': forall α ≥ ω: f(α) = α
        let f(a) = a+1; claim forall α ≥ ω: f(α) = α using 'A'; explain 'A'";
    assert_eq!(outcomes(script), ["proved", "refuted", "explained true"]);
}

#[test]
fn a_standing_is_carried_along_and_withheld_under_cited_off() {
    let script = format!(
        "{CITED}; claim 'A': SQUARE_K STEPS; claim 'B': SQUARE using 'A'; claim SQUARE
        set cited off; claim SQUARE; claim SQUARE using 'A', 'B'
        set cited on; claim SQUARE"
    );
    let (cited, withheld) = ("proved, cited", "undecided");
    assert_eq!(outcomes(&script), [cited, cited, cited, withheld, withheld, cited]);
}

#[test]
fn an_unasked_lemma_never_weakens_a_standing() {
    let script = format!(
        "{CITED}; claim forall α ≥ ω: k+α = α; claim forall α ≥ ω: 1+α = α
        claim SQUARE STEPS; claim SQUARE_K; claim SQUARE"
    );
    assert_eq!(outcomes(&script), ["proved, cited", "proved", "proved", "proved, cited", "proved"]);
}

#[test]
fn unasked_lemmas_never_cost_a_verdict() {
    let claims =
        include_str!("../claims/laws.chomp").lines().filter(|line| line.starts_with("claim"));
    let claims = claims.collect_vec();
    // Each of these resembles many of the claims, and has instances without end.
    let decoys = (1..30).map(|n| format!("claim forall α, β, γ: α·(β+γ)+{n} = α·β+(α·γ+{n})"));
    let verdict = |calculator: &mut Calculator, claim| {
        let object = run(calculator, claim).remove(0);
        (object["verdict"].clone(), object["rests_on"].clone())
    };
    let mut crowded = calculator(30);
    assert!(
        decoys
            .chain(claims.iter().rev().map(ToString::to_string))
            .all(|it| { crowded.run(&it)[0].verdict().is_some_and(|verdict| verdict.is_ok()) })
    );
    for claim in claims {
        assert_eq!(verdict(&mut crowded, claim), verdict(&mut calculator(30), claim), "{claim}");
    }
}

#[test]
fn of_two_claims_with_one_label_the_later_counts() {
    let script = "claim 'A': 1 = 2; claim 'A': 1 = 1; claim true using 'A'; explain 'A'
        claim 'A': 1 = 2; claim true using 'A'; explain 'A'";
    let unproved = "the claim `'A'` was not proved, so it cannot be used";
    let expected =
        ["refuted", "proved", "proved", "explained true", "refuted", unproved, "explained false"];
    assert_eq!(outcomes(script), expected);
    let hidden = outcomes(
        "claim true using 'Division'; claim 'Division': 1 = 2; claim true using 'Division'",
    );
    assert!(hidden[0] == "proved" && hidden[2].contains("was not proved"), "{hidden:?}");
}

#[test]
fn explain_judges_a_claim_again_from_what_came_before_it() {
    let script = "claim 'early': SQUARE; let k = 1; claim 'A': SQUARE_K STEPS; claim 'late': SQUARE
        let k = 2; explain 'early'; explain 'A'; explain 'late'; explain 'Sums associate'; explain 'B'";
    let missing = "no earlier claim or law of arithmetic is called `'B'`";
    let explained =
        ["explained unknown", "explained true", "explained true", "explained true", missing];
    assert_eq!(outcomes(script)[3..], explained);
}

#[test]
fn a_report_says_whether_later_claims_may_depend_on_it() {
    let script = "claim forall α: α < α+1; claim 'A': 1 = 2; explain claim 'B': true; claim 1 = 1; claim forall α: α = 1";
    let reports = calculator(10).run(script);
    assert_eq!(
        reports.iter().map(ordinal_chomp::Report::may_bind).collect_vec(),
        [true, true, true, false, false]
    );
}

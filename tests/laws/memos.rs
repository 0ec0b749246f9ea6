//! A calculator that has taken another's memos answers as that one does.

use std::time::Duration;

use ordinal_chomp::{Calculator, Memo, Report};

use crate::{calculator, run};

/// A new calculator with the names that the script leaves, by way of their text.
fn restored(original: &mut Calculator, script: &str) -> Calculator {
    let mut later = calculator(10);
    // No search could be done again in this time.
    later.solver().limits.time = Some(Duration::from_millis(1));
    for report in original.run(script).iter().filter(|report| report.may_bind()) {
        later.restore(&report.memo().to_string().parse().unwrap());
    }
    later.solver().limits.time = Some(Duration::from_secs(10));
    later
}

fn assert_alike(script: &str, questions: &str) {
    let mut original = calculator(10);
    let mut later = restored(&mut original, script);
    let mut answers = [&mut original, &mut later].map(|it| it.run(questions).into_iter());
    let said = |report: Report| (report.to_string(), report.remarks(), report.rests_on());
    let [wanted, found] = answers.each_mut().map(|it| it.map(said).collect::<Vec<_>>());
    assert_eq!(found, wanted, "after {script}");
}

#[test]
fn a_value_comes_back_with_what_it_rests_on() {
    let values = [
        "ω^ω·2+ε₁+10^30",
        "1 < 2",
        "move(2×ω)",
        "move(3×(ω+1))",
        "winner(3×ω²)",
        "winner(40×41)",
        "moves(11×12)",
        "grundy(9×10)",
        "moves(2×ω)",
        "moves(ω×ω×2)",
        "bite(11×12, move(11×12))",
        "2×2×ω ∪ 3×1×1",
        "subsets(4)",
        "moves(wheel(5))",
        "{{1}, {}}",
        "7..10^30",
        "p_positions(4×4)",
        "partitions(200)",
        "1 - 2",
    ];
    for value in values {
        assert_alike(&format!("let a = 0; let a = {value}"), "a; a = a; 1 in a; count(a)");
        assert_alike(value, "ans");
    }
}

#[test]
fn a_value_that_is_not_written_out_is_worked_out_again() {
    for value in ["{α : ω^α = α}", "{1, 1}", "2^400000"] {
        assert_alike(&format!("set time-limit 10; {value}; let a = ans"), "bite(path(2), a); a");
    }
}

#[test]
fn a_value_of_any_standing_is_written_out() {
    let script = "move(2×ω); moves(8×10); winner(40×41); move(3×(ω+1)); winner(subsets(7))";
    for report in calculator(10).run(script) {
        assert!(report.memo().to_string().contains(r#""effect":{"Value":"#), "{}", report.source());
    }
}

#[test]
fn a_cited_value_is_still_refused_when_citing_is_off() {
    let script = "let a = winner(subsets(7)); set cited off";
    assert!(
        restored(&mut calculator(10), script).run("a")[0].to_string().contains("`cited` is off")
    );
}

#[test]
fn what_was_unknown_stays_so_for_the_same_reason() {
    let script = "let a = winner(ω×ω×ω); let b = grundy(30×30×30)";
    let mut original = calculator(10);
    let mut later = restored(&mut original, script);
    let reasons = |calculator: &mut Calculator| {
        let reason = |report: &Report| {
            let unknown = report.value().unwrap().unwrap_err();
            (unknown.to_string(), unknown.is_open_problem())
        };
        calculator.run("a; b").iter().map(reason).collect::<Vec<_>>()
    };
    assert_eq!(reasons(&mut later), reasons(&mut original));
}

#[test]
fn a_function_sees_the_names_as_they_were() {
    let script = "let k = grundy(9×10); let f(n) = n+k; let k = 0; let g(n) = n +* 1; f(1)";
    assert_alike(script, "ans; f(ω); k; g(1)");
}

#[test]
fn a_lemma_comes_back_without_its_proof_and_a_false_claim_is_no_lemma() {
    let script = "let k = 12; claim \"A\": count(moves(11×k)) = 1; let k = 1
        claim \"B\": forall n < ω: n < k; explain claim \"C\": forall β ≥ 2: winner(β×β) = first";
    let questions = "claim forall n < ω: n < 1 using \"B\"; explain \"A\"; explain \"B\"
        claim forall β ≥ 3: winner(β×β) = first using \"C\"";
    assert_alike(script, questions);

    let mut later = restored(&mut calculator(10), script);
    later.solver().limits.time = Some(Duration::from_millis(200));
    let proof = "claim count(moves(11×12)) = 1 using \"A\"";
    assert_eq!(run(&mut later, proof)[0]["rests_on"], "computed");
}

#[test]
fn an_unfinished_statement_leaves_no_stale_value() {
    let mut calculator = calculator(10);
    calculator.run("let a = 1");
    calculator.restore(&Memo::of_unfinished("let a = moves(30×31)"));
    let error = calculator.run("a")[0].remarks();
    assert!(error.contains("since the statement `let a = moves(30×31)` failed"), "{error}");
}

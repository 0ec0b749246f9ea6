//! Strategies, worked arithmetic and pictures without answers.

use insta::assert_snapshot;

use crate::harness::{chomp, json};

#[test]
fn strategies_as_text() {
    let positions = ["2×3", "ω×ω", "[2,2,1]×2×ω", "[[4,1],[1],[1]]", "3×(ω+1)", "40×41", "1×2"];
    assert_snapshot!(chomp(&["--echo"], positions.map(|it| format!("strategy {it}\n")).concat()));
}

#[test]
fn a_reply_that_is_not_found_is_said_to_be_unknown() {
    let script = "strategy [ω·42+2, ω·21+1, ω·21+1]";
    let run = chomp(&[], script);
    assert!(run.stdout.contains("→ unknown") && run.stdout.contains(" was found"), "{run}");
    let objects = json(format!("{script}; strategy ω×ω×ω"));
    let rows = objects[0]["replies"].as_array().unwrap();
    assert!(rows.iter().all(|row| row["reply"].is_null() == row["reason"].is_string()));
    assert!(objects[1]["covers"].is_null() && objects[1]["reason"].is_string());
}

#[test]
fn worked_arithmetic_as_text() {
    let sums = ["(ω+1)·(ω+2)", "2^(ω²+3)", "mod(ω²+ω·3+5, ω+1)", "ω+1+ω ≥ ω·2+1", "ω+1"];
    assert_snapshot!(chomp(&["--echo"], sums.map(|it| format!("explain {it}\n")).concat()));
}

#[test]
fn pictures_without_answers() {
    let script = "draw 3×ω, (1, 2)\ndraw [[3, 2], [1]], (0, 0, 1)\ndraw path(3), {2}\ndraw ω+2\n\
        draw ω₁\ndraw 2×2, (0, 0)\ndraw 2×2, {1}\ndraw ω, (0, 1)";
    assert_snapshot!(chomp(&["--echo"], script));
}

#[test]
fn no_format_of_draw_gives_an_answer_away() {
    let telling = ["win", "Win", "★", "star", "orange", "F5A31A", "player", "move", "ests"];
    for format in ["text", "json", "latex", "svg"] {
        for position in ["3×5", "2×ω", "2×2×2", "cycle(3)", "path(3)", "2×2×2×2"] {
            let tells = |statement| {
                let run = chomp(&["--format", format], format!("{statement} {position}"));
                telling.iter().any(|word| run.stdout.contains(word))
            };
            assert!(tells("show") && !tells("draw"), "{position} in {format}");
        }
    }
}

#[test]
fn a_printed_line_stays_text() {
    let line = r"50% of \end{document} & <b> $x^2$; # ω";
    let print = |format| chomp(&["--format", format], format!("print \"{line}\""));
    assert_eq!(print("text").stdout, format!("{line}\n"));
    assert_eq!(print("json").objects()[0]["text"], line);
    let latex = print("latex").stdout;
    assert!(latex.contains(r"50\% of \textbackslash{}end\{document\} \&"), "{latex}");
    assert!(!chomp(&[], "print \"\u{1b}[2J\"").stdout.contains('\u{1b}'));
}

#[test]
fn a_handout_sets_each_question_as_mathematics() {
    let script = "let f(n) = if n < ω then n·2 else ω_1\nlet a = w^2^3 + 1\nf(3) - 1\n2×ω+1\n\
        {n in 1..6 : not winner(n×2) = second}\n{[n, 1][0] : n < 3 where n ≠ 0}\n\
        claim \"50%\": forall 1 ≤ α < ω: α+1 = 1+α and α in 0..9\n\
        table n in 1..2 where n > 1: n^^2, f(n)\nwinner(ω×ω×ω)";
    assert_snapshot!(chomp(&["--standalone", "--echo"], script));
}

#[test]
fn the_lesson_keeps_its_answers_for_the_solutions() {
    let lesson = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/examples/lesson.chomp");
    let run = chomp(&["--standalone", "--echo", lesson], "");
    assert!(run.status == 0 && run.stderr.is_empty(), "{run}");
    assert!(run.stdout.starts_with(r"\documentclass") && run.stdout.ends_with("\\end{document}\n"));
    let (exercises, solutions) = run.stdout.split_once(r"\section*{Solutions}").unwrap();
    for telling in ["player wins", "Rests on"] {
        assert!(!exercises.contains(telling) && solutions.contains(telling), "{telling}");
    }
}

#[test]
fn only_latex_can_stand_alone() {
    let run = chomp(&["--standalone", "--format", "json"], "1");
    assert!(run.status == 2 && run.stderr.contains("suits only --format latex"), "{run}");
}

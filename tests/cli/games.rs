//! Games against the calculator.

use insta::assert_snapshot;
use serde_json::json;

use crate::harness::{Run, chomp};

fn transcript(lines: &[&str]) -> Run {
    chomp(&["--echo"], lines.join("\n"))
}

/// The moves of the first game in a run, as `user 1,2`.
fn moves(run: &Run) -> Vec<String> {
    let turn = |turn: &serde_json::Value| {
        let at: Vec<String> = serde_json::from_value(turn["move"].clone()).unwrap();
        format!("{} {}", turn["by"].as_str().unwrap(), at.join(","))
    };
    run.objects()[0]["moves"].as_array().unwrap().iter().map(turn).collect()
}

#[test]
fn the_user_wins_by_the_right_moves() {
    assert_snapshot!(transcript(&["play 2×3", "hint", "(1, 2)", "1 1", "1, 0", "1 + 1"]));
}

#[test]
fn the_calculator_wins_a_transfinite_game() {
    assert_snapshot!(transcript(&["play 3×ω²", "pass", "hint", "1 ω + 1", "pass", "2 0", "0 1"]));
}

#[test]
fn a_game_on_a_complex() {
    assert_snapshot!(transcript(&["play subsets(4)", "help", "{1,2}", "{1,2}", "1 1", "1", "3"]));
}

#[test]
fn an_illegal_move_is_explained_and_asked_for_again() {
    let moves = ["0 0", "2 0", "1 2 3", "{1}", "(1, 2", "rows 1", "hnit", "1 1"];
    assert_snapshot!(transcript(&[&["play 2×2"], &moves[..]].concat()));
}

#[test]
fn undo_takes_back_a_move_and_its_reply() {
    assert_snapshot!(transcript(&["play 2×ω", "pass", "0 8", "undo", "undo", "undo", "quit", "2"]));
}

#[test]
fn a_guess_is_admitted() {
    assert_snapshot!(transcript(&["play 40×41", "hint", "pass", "play ω×ω×ω", "pass"]));
}

#[test]
fn a_move_has_many_spellings() {
    let spellings: [(&str, &[&str], &str); 3] = [
        (
            "3×ω²",
            &["(2, ω+1)", "2,w+1", "2 ω + 1", "(2 \\omega+1); # ok", "1+1\tω+1"],
            "user 2,w+1",
        ),
        ("subsets(4)", &["{1,2}", "{2 1}", "1,2", "(1, 2)", "1 2"], "user 1,2"),
        ("3×5", &["pass", "PASS", "you first", "skip"], "calculator 2,3"),
    ];
    for (position, lines, expected) in spellings {
        for line in lines {
            let run = chomp(&["--format", "json"], format!("play {position}\n{line}"));
            assert_eq!(moves(&run)[0], expected, "for {line}");
        }
    }
}

#[test]
fn json_has_one_object_for_a_game_and_the_right_lines_after_it() {
    let script = "play 2×2\n\n# first\n9 9\n0 1\n1 - 2\nplay 3×3\nhint\nlet a = 1\nplay 1×1";
    let run = chomp(&["--format", "json"], script);
    let objects = run.objects();
    let game = json!({
        "file": null, "line": 1, "kind": "play", "value": "2 x 2", "type": "board", "data": [2, 2],
        "moves": [
            { "by": "user", "move": ["0", "1"], "leaves": "2 x 1" },
            { "by": "calculator", "move": ["1", "0"], "leaves": "1 x 1" },
        ],
        "won_by": "calculator",
    });
    assert_eq!(objects[0], game);
    let rest = objects[1..].iter().map(|it| json!([it["line"], it["kind"], it["won_by"]]));
    let expected = json!([
        [6, "error", null],
        [7, "play", null],
        [9, "let", null],
        [10, "play", "calculator"]
    ]);
    assert_eq!(rest.collect::<serde_json::Value>(), expected);
    assert!(run.stderr.contains("I win."));
}

#[test]
fn standard_input_has_the_moves_only_if_the_script_has_none() {
    let play = |text| moves(&chomp(&["--format", "json", "-e", text], "0 1\n"));
    assert_eq!(play("play 2×2\n# good luck\n"), ["user 0,1", "calculator 1,0"]);
    assert_eq!(play("play 2×2\n1 0"), ["user 1,0", "calculator 0,1"]);
    assert!(play("play 2×2\nhint").is_empty());
    assert!(play("play 2×2\nlet a = 1").is_empty());
}

#[test]
fn a_game_leaves_the_rest_of_standard_input_for_later() {
    let run = chomp(&["-e", "play 2×2", "-e", "play 1×2", "-"], "0 1\n0 1\n6·7\n");
    assert!(run.stdout.contains("I win.") && run.stdout.ends_with("You win.\n42\n"), "{run}");
}

#[test]
fn a_game_in_ascii_is_ascii_whatever_is_typed() {
    let run = chomp(&["--ascii", "--echo"], "play 3×ω²\nhelp\né\u{1b}[2J\n2 ω²\npass\nhint");
    assert!(run.stdout.is_ascii() && !run.stdout.contains('\u{1b}'), "{run}");
    // No move follows the line that is not one.
    assert!(run.status == 3 && run.stderr.is_ascii() && run.stderr.contains("line 3"), "{run}");
}

#[test]
fn a_game_goes_on_after_questions() {
    let questions = ["why", "which moves win?", "value", "why 1 1", "why not (0, 9)", "2 3"];
    let more = [
        "why did you do that?",
        "grundy(here)",
        "claim winner(here) = first?",
        "1 - 2 > 0",
        "history",
    ];
    assert_snapshot!(transcript(&[&["play 3×5"], &questions[..], &more, &["1 1"]].concat()));
}

#[test]
fn questions_change_neither_the_moves_nor_the_names_nor_the_status() {
    let script = |between: &str| {
        format!("7\nplay 3×4\n{between}\n0 3\n{between}\n2 2\nlet a = ans\nclaim true or here")
    };
    let plain = chomp(&["--format", "json"], script(""));
    assert_eq!(plain.objects()[1]["moves"].as_array().unwrap().len(), 2);
    let questions =
        ["why", "moves", "strategy", "replay", "draw 0×1?", "print x?", "2×ω", "refute true?"];
    for question in questions {
        let run = chomp(&["--format", "json"], script(question));
        assert_eq!((run.status, &run.stdout), (0, &plain.stdout), "for {question}");
        assert_ne!(run.stderr, plain.stderr, "for {question}");
    }
}

#[test]
fn a_question_may_be_arithmetic_but_touches_no_file() {
    let run = chomp(&[], "play 3×5\nsize(here)-1?\nw+w?\ncertify here, \"never\"\nload \"never\"?");
    assert!(run.stdout.contains("\n14\nω·2\n"), "{run}");
    assert_eq!(run.to_string().matches("no file is read or written").count(), 2, "{run}");
}

#[test]
fn a_name_or_a_call_that_was_a_move_still_is() {
    let cases = [
        ("let why = (1, 2); play 3×5\nwhy", "user 1,2"),
        ("let value = 1; play 3×5\nvalue 3", "user 1,3"),
        ("let here = (0, 4); play 3×5\nhere", "user 0,4"),
        ("play 3×5\nmove(3×5)", "user 2,3"),
        ("play subsets(4)\nmax(1, 2)", "user 2"),
    ];
    for (script, expected) in cases {
        let mut run = chomp(&["--format", "json"], script);
        run.stdout = run.stdout.lines().last().unwrap().to_owned();
        assert_eq!(moves(&run)[0], expected, "for {script}");
    }
}

#[test]
fn two_people_play_and_the_game_is_replayed() {
    let game = [
        "play 2×3, \"Ann\", 'Bob'",
        "pass",
        "1 1",
        "1 1",
        "0 2",
        "undo",
        "why",
        "0 2",
        "0 1",
        "1 0",
    ];
    assert_snapshot!(transcript(&[&game[..], &["replay"]].concat()));
    let objects = chomp(&["--format", "json"], game.join("\n") + "\nreplay").objects();
    assert_eq!(
        (&objects[0]["players"], &objects[0]["won_by"]),
        (&json!(["Ann", "Bob"]), &json!("second"))
    );
    assert_eq!(objects[1]["moves"], objects[0]["moves"]);
}

#[test]
fn a_replay_needs_a_game_or_legal_moves() {
    assert_snapshot!(transcript(&[
        "replay",
        "replay 2×2, (1, 1), (1, 1)",
        "play 2×2, 3",
        "replay path(3), {1}, {2,3}"
    ]));
}

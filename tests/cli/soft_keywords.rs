//! Words that begin statements, and are legal names too.

use crate::harness::{chomp, json};

const WORDS: [&str; 4] = ["draw", "replay", "strategy", "print"];

/// The kind and the value of each statement but a `let`, from the command and from the library.
fn readings(script: &str) -> Vec<String> {
    let objects = json(script);
    let reports = ordinal_chomp::Calculator::new().run(script);
    let parse = |json: String| serde_json::from_str::<serde_json::Value>(&json).unwrap();
    assert_eq!(objects, reports.iter().map(|it| parse(it.to_json())).collect::<Vec<_>>());
    let objects = objects.iter().filter(|object| object["kind"] != "let");
    let text = |field: &serde_json::Value| field.as_str().unwrap_or_default().replace(" x ", "×");
    objects.map(|object| text(&object["kind"]) + " " + &text(&object["value"])).collect()
}

#[test]
fn a_bound_word_is_a_value_as_it_always_was() {
    let cases = [
        ("W", "value 6"),
        ("W + 1", "value 7"),
        ("W -1", "value 5"),
        ("W²", "value 36"),
        ("W x 2", "position 6×2"),
        ("W x\n2", "position 6×2"),
        ("let x = 2; W x x", "position 6×2"),
        ("W in 1..9", "value true"),
        ("1 +\nW", "value 7"),
        ("max(1,\nW\n)", "value 6"),
        ("forall n in 1..2:\nW > n", "value true"),
    ];
    for word in WORDS {
        let script = cases.map(|(text, _)| format!("let W = 6; {text}\n")).concat();
        assert_eq!(readings(&script.replace('W', word)), cases.map(|(_, reading)| reading));
    }
}

#[test]
fn an_unbound_word_begins_its_statement() {
    let script = "draw (2×3)\ndraw [3]\nlet x = 2×2; draw x\nDRAW x x 2\ndraw(x)\nprint 'a; #'\n1";
    let expected =
        ["draw 2×3", "draw 1×3", "draw 2×2", "draw 2×2×2", "draw 2×2", "print ", "value 1"];
    assert_eq!(readings(script), expected);
}

#[test]
fn a_bound_word_still_begins_what_cannot_be_an_expression() {
    let script = "let draw = 2×2; draw draw; draw (2×3); let print = 1; print \"a\"";
    assert_eq!(readings(script), ["draw 2×2", "draw 2×3", "print "]);
}

#[test]
fn they_can_be_variables_and_stand_unreached() {
    for word in WORDS {
        let script = "claim forall W in 1..3: W < 4\nclaim true or W = 2\nclaim true or\nW (2) = 2";
        let run = chomp(&[], script.replace('W', word));
        assert!(run.status == 0 && run.stdout.contains("3 proved"), "{run}");
    }
}

#[test]
fn a_faulty_statement_says_what_it_takes_and_leaves_ans_alone() {
    for word in WORDS {
        let run = chomp(&[], format!("41\n{word} )\nans + 1"));
        assert!(run.stderr.contains(&format!("`{word}` takes ")), "{run}");
        assert_eq!(run.stdout, "41\n42\n");
    }
}

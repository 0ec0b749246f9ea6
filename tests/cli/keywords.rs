//! Reserved keywords, and statements that run over several lines.

use itertools::Itertools;
use ordinal_chomp::Calculator;

use crate::harness::{chomp, json};

const KEYWORDS: &str = "let claim refute explain show draw strategy print play replay table plot \
    certify load set help quit forall exists in not and or implies iff true false first second \
    none if then else where using by factor Plot IF";

fn first_error(script: &str) -> String {
    let reports = Calculator::new().run(script);
    reports.iter().find_map(|report| report.error()).map(ToString::to_string).unwrap_or_default()
}

/// The line of each statement of a whole text, with its value or verdict.
fn results(script: &str) -> String {
    let objects = chomp(&["--format", "json", "-e", script], "").objects();
    let reports = Calculator::new().run(script);
    let parse = |json: String| serde_json::from_str::<serde_json::Value>(&json).unwrap();
    assert_eq!(objects, reports.iter().map(|it| parse(it.to_json())).collect_vec());
    let result = |object: &serde_json::Value| {
        let fields = ["value", "verdict", "kind"].map(|field| object[field].as_str());
        format!("{}: {}", object["line"], fields.into_iter().flatten().next().unwrap())
    };
    objects.iter().map(result).join("; ")
}

#[test]
fn a_keyword_cannot_be_bound() {
    let forms = [
        "let W = 6",
        "let W(n) = n",
        "let f(W) = 1",
        "let f(a, W) = W + a",
        "claim forall W: true",
        "claim forall W in 1..3: W < 4",
        "claim exists 1 ≤ W < ω: true",
        "table W in 1..3: 1",
        "{W in 1..3 : true}",
        "{1 : W < 3}",
    ];
    for (word, form) in KEYWORDS.split(' ').cartesian_product(forms) {
        let script = form.replace('W', word);
        let error = first_error(&script);
        assert!(
            error.contains(&format!("`{word}`")) && error.contains("rename"),
            "{script}: {error}"
        );
    }
}

#[test]
fn a_keyword_is_no_value_even_where_it_is_never_reached() {
    let words = "draw strategy replay print plot load certify if then else where using by factor";
    let forms = ["W + 1", "1 + W", "max(W, 1)", "claim true or W = 2", "W²"];
    for (word, form) in words.split(' ').cartesian_product(forms) {
        let script = form.replace('W', word);
        assert!(first_error(&script).contains("rename"), "{script}: {}", first_error(&script));
    }
    assert!(first_error("claim true or plot(1) = 2").contains("rename"));
}

#[test]
fn likely_names_are_free() {
    for word in ["heading", "title", "induction", "on", "base", "limit", "x", "iffy", "by_"] {
        assert_eq!(results(&format!("let {word} = 6\n{word} + 1")), "1: 6; 2: 7");
    }
}

#[test]
fn a_keyword_begins_its_statement() {
    let script = "draw (2×3)\ndraw [3]\nlet x = 2×2; draw x\nDRAW x x 2\ndraw(x)\nprint 'a; #'\n1";
    let expected = "1: 2 x 3; 2: 1 x 3; 3: 2 x 2; 3: 2 x 2; 4: 2 x 2 x 2; 5: 2 x 2; 6: print; 7: 1";
    assert_eq!(results(script), expected);
    assert_eq!(results("max(1,\nprint 'a'"), "1: error; 2: print");
}

#[test]
fn a_faulty_statement_says_what_it_takes_and_leaves_ans_alone() {
    for word in ["draw", "replay", "strategy", "print", "plot", "load", "certify"] {
        let run = chomp(&[], format!("41\n{word} @\nans + 1"));
        assert!(run.stderr.contains(&format!("`{word}` takes ")), "{run}");
        assert_eq!(run.stdout, "41\n42\n");
    }
}

#[test]
fn a_line_that_begins_with_an_operator_continues_the_statement() {
    for (script, expected) in [
        ("claim 1 = 1\n  and 1 = 2\n3", "1: refuted; 3: 3"),
        ("let a = 5\n\n# Why not?\n  - 1 # less\n\t· 2\na", "1: 3; 6: 3"),
        ("1; 2\n\\cdot 3\n× 4; 5", "1: 1; 1: 6 x 4; 3: 5"),
        ("claim 2\n≤ 3\nIMPLIES 2\nin 1\n..3", "1: proved"),
        ("if 1 = 2\nthen 3\nelse 4", "1: 4"),
        ("if\n1 = 2 then\n3 else\n4", "1: 4"),
        ("table n in 1..4\nwhere n > 2: n\ntable n in 1..4 where\nn > 2: n", "1: table; 3: table"),
        ("claim true\nusing 'a'\nclaim true\nby 1", "1: error; 3: error"),
        ("let x = 2\nx + 1\nlet X = 3\nX x\nx", "1: 2; 2: 3; 3: 3; 4: 3 x 2"),
        ("let index = 2\nindex\nnot true", "1: 2; 2: 2; 3: false"),
        ("1;\n+ 2", "1: 1; 2: error"),
    ] {
        assert_eq!(results(script), expected, "{script}");
    }
}

#[test]
fn lines_that_are_answered_as_they_arrive_cannot_be_continued() {
    for line in ["and 1 = 2", "+ 1", "-1", "else 2", "where true", "using 'a'", "by", "\\cup 2×2"]
    {
        let objects = json(format!("claim 1 = 1\n\n{line}"));
        let message = objects[1]["message"].as_str().unwrap();
        assert!(message.contains("answered as it arrives"), "{line}: {message}");
    }
}

#[test]
fn echo_prints_each_line_before_its_results() {
    let run = chomp(&["--echo", "-e", "1\n# on\n+ 2\n# next\n4"], "");
    let lines = run
        .stdout
        .lines()
        .map(|line| line.trim_start_matches("chomp> ").trim_start_matches([' ', '.']));
    assert_eq!(lines.collect_vec(), ["1", "# on", "+ 2", "3", "# next", "4", "4"], "{run}");
}

#[test]
fn the_lines_after_play_are_moves() {
    let script = "let value = (1, 1)\nplay 2\n× 2\n\n# mine\nvalue\n(0, 1)\n(1, 0)\nclaim false";
    let run = chomp(&["--format", "json", "-e", script], "");
    let objects = run.objects();
    assert_eq!(objects[1]["won_by"], "user", "{run}");
    assert_eq!(objects.last().unwrap()["line"], 9, "{run}");
}

//! The help, the page that is made from it, the completions and the man page.

use std::fmt::Write;
use std::path::Path;

use insta::assert_snapshot;
use itertools::Itertools;
use serde_json::Value;

use crate::harness::{chomp, json};
use crate::transcripts::staleness;

/// The pages that list other pages.
const LISTS: [&str; 3] = ["functions", "theorems", "laws"];

fn help(topic: &str) -> String {
    let run = chomp(&["-e", &format!("help {topic}")], "");
    assert_eq!(run.status, 0, "{run}");
    run.stdout
}

/// The headings of a page that lists others, each with the names under it.
fn sections(list: &str) -> Vec<(String, Vec<String>)> {
    let mut sections = Vec::<(_, Vec<_>)>::new();
    for line in help(list).lines() {
        match line.strip_prefix("    ").and_then(|row| row.split("  ").next()) {
            None => sections.push((line.to_owned(), Vec::new())),
            Some("") => {}
            Some(name) => sections.last_mut().unwrap().1.push(name.to_owned()),
        }
    }
    sections
}

fn listed(list: &str) -> Vec<String> {
    let names = sections(list).into_iter().flat_map(|(_, names)| names).collect_vec();
    assert!(names.len() > 15, "`help {list}` has only {names:?}");
    names
}

/// What follows a label such as `Example` in a page, wherever it has that label.
fn fields<'a>(page: &'a str, label: &'a str) -> impl Iterator<Item = &'a str> {
    page.lines().filter_map(move |line| line.trim().strip_prefix(label)?.strip_prefix(": "))
}

#[test]
fn the_index_and_a_page_of_each_kind() {
    assert_snapshot!(chomp(
        &["--echo"],
        "help\nhelp let\nhelp cycle\nhelp two inf\nhelp winer\nhelp zzz"
    ));
}

#[test]
fn a_name_may_be_written_loosely() {
    for loose in ["UNIQUE HEIGHT", "unique-height", "unique_height", "uniq", "\"Unique height\""] {
        assert!(help(loose).starts_with("Unique height\n"), "for {loose}");
    }
    assert!(help("square").starts_with("Square\n"));
    assert!(help("2x2 base").starts_with("The 2×2 base\n"));
    assert!(help("move()").starts_with("move(p)\n"));
    assert!(help("forall").starts_with("quantifiers"));
}

#[test]
fn the_example_of_each_function_gives_its_result() {
    for name in listed("functions") {
        let page = help(&name);
        let (example, result) =
            fields(&page, "Example").zip(fields(&page, "Result")).next().unwrap();
        let [given, stated] = &json(format!("{example}\n{result}"))[..] else { panic!("{page}") };
        assert!(example.contains(&format!("{name}(")) && given["value"].is_string(), "{page}");
        assert_eq!(given["value"], stated["value"], "{page}");
    }
}

#[test]
fn the_example_of_each_theorem_uses_it() {
    fn uses(step: &Value, rule: &str) -> bool {
        let mut premises = step["steps"].as_array().into_iter().flatten();
        step["rule"] == rule || premises.any(|premise| uses(premise, rule))
    }
    let is_idle = |name: &String| {
        let page = help(name);
        let example = fields(&page, "Example").last().unwrap();
        !uses(&json(example)[0], name)
    };
    assert_eq!(listed("theorems").into_iter().filter(is_idle).collect_vec(), [""; 0]);
}

#[test]
fn the_example_of_each_topic_runs_in_ascii_too() {
    for name in listed("").iter().filter(|name| !LISTS.contains(&name.as_str())) {
        for flag in ["--color=never", "--ascii"] {
            let page = chomp(&[flag], format!("help {name}")).stdout;
            let run = chomp(&[], fields(&page, "Example").next().unwrap());
            assert!(run.status == 0 && run.stderr.is_empty(), "{page}{run}");
            assert!(!run.stdout.contains("unknown."), "{page}{run}");
        }
    }
}

#[test]
fn every_page_can_be_written_in_plain_ascii() {
    let names = LISTS.into_iter().chain([""]).flat_map(listed);
    let run = chomp(&["--ascii"], names.map(|name| format!("help {name}")).join("\n"));
    let faulty = run.stdout.lines().filter(|line| !line.is_ascii() || line.contains("\\u{"));
    assert_eq!((run.status, faulty.collect_vec()), (0, Vec::new()));
}

#[test]
fn the_reference_page_lists_the_functions_as_the_help_does() {
    let mut reference = "# Functions\n\n\
        `help NAME` gives the same entries. This page is made from them by `UPDATE_DOCS=1 cargo test`.\n"
        .to_owned();
    for (heading, names) in sections("functions") {
        writeln!(reference, "\n## {heading}\n\n| Function | Value | Example | Result |").unwrap();
        reference += "|---|---|---|---|\n";
        for page in names.iter().map(|name| help(name)) {
            let mut lines = page.lines().map(str::trim);
            let signature = lines.next().unwrap().replace(" or ", "` or `");
            let summary = lines.take_while(|line| !line.starts_with("Example: ")).join(" ");
            let [example, result] =
                ["Example", "Result"].map(|it| fields(&page, it).next().unwrap());
            writeln!(reference, "| `{signature}` | {summary} | `{example}` | `{result}` |")
                .unwrap();
        }
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/functions.md");
    assert_eq!(staleness(&path, &reference), None);
}

#[test]
fn the_completions_and_the_man_page_know_every_flag() {
    let usage = chomp(&["-h"], "").stdout;
    let flags = usage.split_whitespace().filter_map(|word| word.strip_prefix("--")).collect_vec();
    assert!(flags.contains(&"time-limit"));
    let shells =
        ["bash", "elvish", "fish", "powershell", "zsh"].map(|it| format!("--completions={it}"));
    for request in shells.iter().map(String::as_str).chain(["--man"]) {
        let text = chomp(&[request], "").stdout.replace("\\-", "-");
        assert!(flags.iter().all(|flag| text.contains(flag)), "{request}: {text}");
    }
}

#[test]
fn the_usage_obeys_color_and_ascii() {
    let is_coloured = |text: String| text.contains('\u{1b}');
    assert!(is_coloured(chomp(&["--help", "--color", "always"], "").stdout));
    assert!(is_coloured(chomp(&["--color=always", "--nonsense"], "").stderr));
    assert!(!is_coloured(chomp(&["--color=always", "--color=never", "--help"], "").stdout));
    let run = chomp(&["--format", "ω", "--ascii"], "");
    assert!(run.status == 2 && run.stderr.is_ascii() && run.stdout.is_empty(), "{run}");
}

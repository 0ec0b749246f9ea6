//! The transcripts in the README and the docs. With `UPDATE_DOCS=1`, their outputs are rewritten.
//!
//! The blocks of a page that are tagged `chomp` make one REPL session. In a block tagged `console`,
//! each line that starts with `$ chomp` is a run of its own, and other commands are passed over. In
//! an output, a line `...` stands for any lines.

use std::fs;
use std::io::{self, Read, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::harness::command;

const PROMPTS: [&str; 3] = ["chomp> ", "   ... ", " move> "];

#[test]
fn every_transcript_is_true() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let is_page = |path: &PathBuf| path.is_file() && path.extension().is_some_and(|it| it == "md");
    let pages = docs.chain([root.join("README.md")]).filter(is_page).sorted().collect_vec();
    assert!(!pages.is_empty());
    let check = |path: &PathBuf| staleness(path, &replay(&fs::read_to_string(path).unwrap()));
    let faults = pages.iter().filter_map(check).join("\n");
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn a_false_output_is_corrected_and_an_elided_one_is_kept() {
    let page = |sum, help| {
        format!(
            "```chomp\nchomp> let a = (1 +\n   ... 1)\n```\n```text\nchomp> a\n```\n\
             ```chomp\nchomp> a + a\n{sum}\n```\n\
             ```console\n$ cargo test\nok\n$ chomp -e 'help pred'\n{help}\n...\n```\n"
        )
    };
    assert_eq!(replay(&page("5", "pred(a)")), page("4", "pred(a)"));
    assert!(!replay(&page("4", "succ(a)")).contains("succ(a)"));
}

/// Where a page differs from what it should be, unless it does not or has just been rewritten.
pub fn staleness(path: &Path, current: &str) -> Option<String> {
    let written = fs::read_to_string(path).unwrap_or_default();
    let pairs = written.lines().zip_longest(current.lines());
    let (index, lines) = pairs.map(|pair| pair.or("", "")).find_position(|(a, b)| a != b)?;
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, current).unwrap();
        return None;
    }
    Some(format!(
        "{}:{} is out of date; UPDATE_DOCS=1 rewrites it\n  it has:  {}\n  it needs: {}",
        path.display(),
        index + 1,
        lines.0,
        lines.1
    ))
}

/// A line of input with its prompt, and what it prints.
struct Exchange {
    input: String,
    output: Vec<String>,
}

/// The page, with the outputs that the command gives today.
fn replay(page: &str) -> String {
    let mut lines = page.lines().map(str::to_owned).collect_vec();
    let typed = exchanges(&lines, "chomp", |line| without_prompt(line).is_some());
    let answers = session(typed.iter().map(|place| lines[place.start].as_str()));
    let mut results = typed.into_iter().zip_eq(answers).collect_vec();
    for place in exchanges(&lines, "console", |line| line.starts_with("$ ")) {
        let input = lines[place.start].clone();
        if let Some(arguments) = input.strip_prefix("$ chomp ").and_then(arguments) {
            results.push((place, Exchange { input, output: run(&arguments, "") }));
        }
    }
    results.sort_by_key(|(place, _)| place.start);
    for (place, Exchange { input, output }) in results.into_iter().rev() {
        if lines[place.start] != input || !fits(&lines[place.start + 1..place.end], &output) {
            lines.splice(place, [input].into_iter().chain(output));
        }
    }
    lines.join("\n") + "\n"
}

/// The lines of each input and its output, in the blocks with this tag.
fn exchanges(lines: &[String], tag: &str, is_input: fn(&str) -> bool) -> Vec<Range<usize>> {
    let fences = lines.iter().positions(|line| line.starts_with("```")).tuples();
    let blocks = fences.filter(|&(open, _)| lines[open][3..] == *tag);
    let split = |(open, close): (usize, usize)| {
        assert!(is_input(&lines[open + 1]), "the block at line {} starts with no input", open + 1);
        let starts = (open..close).filter(move |&index| is_input(&lines[index]));
        starts.chain([close]).tuple_windows().map(|(start, end)| start..end)
    };
    blocks.flat_map(split).collect()
}

fn without_prompt(line: &str) -> Option<&str> {
    PROMPTS.iter().find_map(|prompt| line.strip_prefix(prompt))
}

fn session<'a>(inputs: impl Iterator<Item = &'a str>) -> Vec<Exchange> {
    // What follows this comment, such as the count of claims, would not be seen in a REPL.
    let script = inputs.filter_map(without_prompt).chain(["# The end"]).join("\n");
    let mut exchanges = Vec::new();
    for line in run(&["--echo".into()], &script) {
        match without_prompt(&line) {
            Some(_) => exchanges.push(Exchange { input: line, output: Vec::new() }),
            None => exchanges.last_mut().unwrap().output.push(line),
        }
    }
    // After a `quit` the comment is not reached.
    exchanges.pop_if(|last| last.input.ends_with("# The end"));
    exchanges
}

/// The words of a command, unless it needs a shell for a pipe or a redirection.
fn arguments(command: &str) -> Option<Vec<String>> {
    let words = shlex::split(command).expect("the quotes are balanced");
    words.iter().all(|word| !["|", "<", ">", ">>", "&&"].contains(&word.as_str())).then_some(words)
}

/// Both streams, in the order in which a terminal would show them.
fn run(arguments: &[String], input: &str) -> Vec<String> {
    let ((mut output, screen), (keys, mut keyboard)) = (io::pipe().unwrap(), io::pipe().unwrap());
    let mut command = command();
    command.args(arguments).stdin(keys).stdout(screen.try_clone().unwrap()).stderr(screen);
    let mut child = command.spawn().unwrap();
    drop(command);
    let mut text = String::new();
    std::thread::scope(|scope| {
        scope.spawn(move || keyboard.write_all(input.as_bytes()));
        output.read_to_string(&mut text).unwrap();
    });
    child.wait().unwrap();
    text.lines().map(|line| line.trim_end().to_owned()).collect()
}

fn fits(written: &[String], output: &[String]) -> bool {
    match written {
        [] => output.is_empty(),
        [dots, rest @ ..] if dots == "..." => (0..=output.len()).any(|n| fits(rest, &output[n..])),
        [line, rest @ ..] => output.first() == Some(line) && fits(rest, &output[1..]),
    }
}

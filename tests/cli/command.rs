//! Flags, files, streams and exit statuses.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use super::harness::{chomp, command, json};

#[test]
fn the_exit_status_is_the_first_that_applies() {
    let (open, wrong) = ("claim winner(4×ω²) = first", "claim 1 = 2");
    for (script, status) in [
        ("4×ω²; claim true; refute false".to_owned(), 0),
        (open.to_owned(), 3),
        (format!("{open}; {wrong}"), 1),
        ("refute true".to_owned(), 1),
        (format!("{open}; {wrong}; 1 - 2"), 2),
        ("table n in 0..1: pred(n)".to_owned(), 2),
    ] {
        assert_eq!(chomp(&["-e", &script], "").status, status, "{script}");
    }
    for flags in [
        ["--time-limit", "soon"],
        ["--memory-limit", "500"],
        ["--threads", "0"],
        ["--cited", "maybe"],
    ] {
        assert_eq!(chomp(&flags, "").status, 2, "{flags:?}");
    }
}

#[test]
fn texts_share_their_names_and_scripts_do_not() {
    assert_eq!(chomp(&["-e", "let a = 2", "-e", "a·ω + a"], "").stdout, "ω+2\n");

    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("first.chomp");
    fs::write(&script, "let a = 2\nset cited off\n").unwrap();
    let objects = chomp(&["--format", "json", script.to_str().unwrap(), "-"], "a\nset").objects();
    assert_eq!(objects[0]["file"], script.to_str().unwrap());
    assert!(
        objects[2]["file"].is_null() && objects[2]["kind"] == "error" && objects[2]["line"] == 1
    );
    assert_eq!(objects[3]["cited"], true);
}

#[test]
fn a_file_that_cannot_be_read_does_not_stop_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let binary = folder.path().join("picture.png");
    fs::write(&binary, b"\x89PNG\0\0\0").unwrap();
    for (path, cause) in [
        (folder.path().join("missing"), "cannot read"),
        (folder.path().to_owned(), "cannot read"),
        (binary, "binary file"),
    ] {
        let run = chomp(&[path.to_str().unwrap(), "-"], "1+1");
        assert!(run.status == 2 && run.stdout == "2\n" && run.stderr.contains(cause), "{run}");
    }
}

#[test]
fn each_statement_is_answered_as_it_arrives() {
    let mut child = command().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    for (statement, answer) in [("1\n", "1"), ("ans +\nw\r", "ω")] {
        input.write_all(statement.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
#[cfg(target_os = "linux")]
fn a_long_table_is_written_as_it_is_spelled() {
    use wait4::Wait4;

    let peak = |format| {
        let mut command = command();
        command.args(["--format", format, "-e", "table n in 1..30000: n"]).stdout(Stdio::null());
        command.stderr(Stdio::null()).spawn().unwrap().wait4().unwrap().rusage.maxrss >> 20
    };
    // SVG refuses the table, so that run holds nothing but the table itself.
    let table = peak("svg");
    for format in ["text", "json", "csv", "latex"] {
        assert!(peak(format) <= table + 4, "{format}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let calls: [&[_]; 5] =
        [&["-e", "1"], &["--help"], &["--version"], &["--man"], &["--completions", "bash"]];
    for arguments in calls {
        let full = fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
        let output = command().args(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    }
}

#[test]
fn ascii_output_is_pure_ascii() {
    let script = "explain [ω·2, ω, ω]; explain 2×2×ω²; ω₁; ☃; refute \"é🍫\": forall α: α ≤ ω²; grundy(2×ω^ω)";
    for format in ["text", "json"] {
        let run = chomp(&["--ascii", "--format", format], script);
        assert!(
            run.stdout.is_ascii() && run.stderr.is_ascii() && run.stdout.contains("w^2+1"),
            "{run}"
        );
    }
}

#[test]
fn colour_is_asked_for_and_never_smuggled_in() {
    let script = "claim \"\u{1b}[31m\u{9b}\u{202e}\": true; \u{1b}[2J";
    for format in ["text", "json"] {
        let run = chomp(&["--format", format], script);
        assert!(!run.to_string().contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{run}");
    }
    assert!(chomp(&["--color", "always"], "claim true").stdout.contains('\u{1b}'));
}

#[test]
fn limits_end_a_search_and_the_next_statement_is_answered() {
    for (flag, limit, statement, cause) in [
        ("--time-limit", "1", "moves(19×20)", "time limit of 1 s"),
        ("--memory-limit", "16M", "moves(19×20)", "memory limit of 16"),
        (
            "--time-limit",
            "0.2",
            "claim forall n in 1..10^9: nim_sum(n, 2·n) ≠ 1024",
            "time limit of 0.2 s",
        ),
    ] {
        let objects =
            chomp(&["--format", "json", flag, limit], format!("{statement}\n1+1")).objects();
        assert!(objects[0]["reason"].as_str().unwrap().contains(cause), "{objects:?}");
        assert_eq!(objects[1]["value"], "2");
    }
}

#[test]
fn what_rested_on_a_citation_goes_with_it() {
    let objects = json("let v = winner(subsets(7)); v; set cited off; v");
    assert!(objects[1]["value"] == "first" && objects[1]["rests_on"] == "cited");
    assert!(objects[3]["value"].is_null());
}

#[test]
fn the_spot_check_is_set_by_a_flag_or_else_by_the_environment() {
    let status = |variable: &str, flags: &[&str]| {
        let mut command = command();
        command
            .env("CHOMP_SPOT_CHECK", variable)
            .args(flags)
            .args(["-e", "refute forall a: 1+a = a"]);
        command.output().unwrap().status.code()
    };
    assert_eq!(status("off", &[]), Some(0));
    assert_eq!(status("maybe", &[]), Some(2));
    assert_eq!(status("maybe", &["--spot-check", "on"]), Some(0));
}

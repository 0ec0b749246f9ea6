//! A run that leaves work undone says so, and does not exit with 0.

use std::fs;
use std::io::Write;

use crate::harness::{chomp, command, in_folder};

#[test]
fn quit_ends_its_own_script_and_owns_up_to_what_follows() {
    let files = [
        ("ends.chomp", "claim true\nquit\n\n# the end\n"),
        ("cuts.chomp", "claim true\nquit\n# later\nclaim false\n"),
        ("loads.chomp", "load \"ends.chomp\"\nclaim false"),
        ("false.chomp", "claim false"),
    ];
    let cases: [(&[_], _, _); 9] = [
        (&["ends.chomp"], "", 0),
        (&["ends.chomp", "false.chomp"], "", 1),
        (&["loads.chomp"], "", 1),
        (&["-e", "quit", "-e", "claim false"], "", 1),
        (&["cuts.chomp"], "", 3),
        (&["-e", "load \"cuts.chomp\"; claim true"], "", 3),
        (&["-e", "quit; 1+1"], "", 3),
        (&[], "quit\n\nclaim (1 =\n2", 3),
        (&[], "1\nquit\n# done", 0),
    ];
    for (arguments, input, status) in cases {
        let run = in_folder(&files, arguments, input);
        assert_eq!(run.status, status, "{arguments:?} {input:?}: {run}");
        assert_eq!(run.stderr.contains("did not run"), status == 3, "{arguments:?}: {run}");
    }
    assert!(in_folder(&files, &["cuts.chomp"], "").stderr.contains("from line 4"));
}

#[test]
fn quit_does_not_wait_for_the_end_of_a_pipe() {
    let (input, mut writer) = std::io::pipe().unwrap();
    writer.write_all(b"1\nquit\n").unwrap();
    assert_eq!(command().stdin(input).output().unwrap().status.code(), Some(0));
}

#[test]
fn an_unfinished_game_does_not_swallow_what_follows_it() {
    for (rest, status) in [
        ("clam 1=2", 3),
        ("clam 1=2\nclaim true", 3),
        ("1+1\nquit", 3),
        ("clam 1=2\n9 9", 3),
        ("clam 1=2\n0 1", 3),
        ("refut false\n1 1\nquit", 3),
        ("qiut\n0 1", 0),
        ("print \"a\"; claim false", 1),
        ("replay; claim true", 0),
        ("load \"false.chomp\"", 1),
        ("claim false", 1),
        ("hint\ndraw here\n9 9", 0),
        ("hnit\n0 1", 0),
        ("1 - 2 > 0?", 0),
    ] {
        let script = format!("play 3×9\n0 8\n{rest}");
        let files = [("game.chomp", &*script), ("false.chomp", "claim false")];
        for run in [in_folder(&files, &["game.chomp"], ""), in_folder(&files, &[], &script)] {
            assert_eq!(run.status, status, "{rest}: {run}");
            assert_eq!(run.stderr.contains("line 3 did not run"), status == 3, "{rest}: {run}");
        }
    }
    let run = chomp(&["-e", "play 3×9"], "0 8\nclaim true\nclaim false");
    assert_eq!(run.status, 1, "the statements after the moves all run: {run}");
}

#[test]
fn a_statement_that_fails_inside_a_game_is_not_forgotten() {
    for aside in ["draw 0×1", "certify 2×2, \"a.jsonl\"", "plot n in 1..10^30 where n < 3: n"] {
        let run = chomp(&["--time-limit", "0.05"], format!("play 3×3\n{aside}\n1 1\nquit"));
        assert!(run.status == 3 && run.stderr.contains("line 2, inside this game"), "{run}");
    }
}

#[test]
fn the_list_of_unexpected_verdicts_is_bounded_and_their_count_is_not() {
    let run = chomp(&[], "claim false\n".repeat(1_003));
    assert!(run.stdout.contains("; 1003 not as expected:"), "{}", run.status);
    assert!(run.stdout.ends_with("line 1000: claim was refuted\n  and 3 more\n"));
}

#[test]
fn a_table_or_a_plot_that_time_cuts_short_is_unfinished_in_every_format() {
    let endless = "count({k in 1..10^30 : k < n})";
    for (formats, statement) in [
        (
            &["csv", "json", "text", "latex", "html"][..],
            format!("table m in 1..2, n in 1..2: {endless}"),
        ),
        (&["csv", "json"], format!("table n in {{1}}: {endless}")),
        (&["csv", "json"], format!("table n in {{1}}: 1, {endless}")),
        (&["csv", "json"], "table n in {k in 1..10^30 : k < 3}: n".to_owned()),
        (&["svg", "text"], "plot n in 1..10^30 where n < 3: n".to_owned()),
        (&["svg"], "draw count({k in 1..10^30 : k < 3})×2".to_owned()),
    ] {
        for format in formats {
            let run = chomp(&["--format", format, "--time-limit", "0.05"], &statement);
            assert!(
                run.status == 3 && run.stderr.contains("note"),
                "{statement} as {format}: {run}"
            );
        }
    }
    for finished in ["table n in 3..4: winner(n×ω²)", "table n in {30}: grundy(n×n×n)", "4×ω²"]
    {
        assert_eq!(chomp(&[], finished).status, 0, "{finished}");
    }
}

#[test]
fn each_certificate_is_checked_by_name() {
    let header = r#"{"certificate":1,"position":[2,1],"winner":"second"}"#;
    let (sound, unsound) = (format!("{header}\n[2,1]\n[1]"), format!("{header}\n[2,1]"));
    let files = [("a", &*unsound), ("b", &sound)];
    for arguments in [&["--check", "a", "--check", "b"][..], &["--check", "a", "b"]] {
        let run = in_folder(&files, arguments, "");
        assert!(run.status == 1 && run.stdout.starts_with("a: invalid"), "{run}");
        assert!(run.stdout.contains("\nb: valid"), "{run}");
    }
    let run = in_folder(&files, &["--format", "json", "--check", "b", "missing", "a"], "");
    let names: Vec<_> = run.objects().iter().map(|object| object["file"].clone()).collect();
    assert_eq!((run.status, names), (2, ["b", "missing", "a"].map(Into::into).into()));
}

#[test]
fn a_closed_pipe_ends_the_run_silently_with_141() {
    let folder = tempfile::tempdir().unwrap();
    let cases: [&[_]; 7] = [
        &["-e", "1"],
        &["-e", "claim 1 = 1", "-e", "claim 1 = 2"],
        &["-e", "1; certify 2×2, \"a.jsonl\""],
        &["--echo", "--figures", ".", "-e", "draw 2×2"],
        &["--standalone", "-e", "1"],
        &["--help"],
        &[],
    ];
    for arguments in cases {
        let (closed, (input, mut open)) = (std::io::pipe().unwrap().1, std::io::pipe().unwrap());
        open.write_all(b"1\n").unwrap();
        let mut command = command();
        command.current_dir(&folder).args(arguments).stdin(input).stdout(closed);
        let output = command.output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(141), vec![]), "{arguments:?}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[cfg(unix)]
mod signals {
    use std::io::{BufRead, BufReader, Read};
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Child, Command, Stdio};

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;
    use crate::harness::interruptible;

    fn send(child: &Child, signal: Signal) {
        kill(Pid::from_raw(child.id().cast_signed()), signal).unwrap();
    }

    #[test]
    fn a_signal_ends_a_table_with_its_last_row_and_then_the_run() {
        for signal in [Signal::SIGINT, Signal::SIGTERM] {
            let table = "table n in 1..10^30 where n < 3: n";
            let mut child = (interruptible().args(["--time-limit", "0", "--format", "csv"]))
                .args(["-e", table, "-e", "1 - 2"])
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap();
            let mut rows = BufReader::new(child.stdout.take().unwrap()).lines();
            assert_eq!(rows.nth(2).unwrap().unwrap(), "2,2");
            // `timeout` sends each signal twice.
            send(&child, signal);
            send(&child, signal);
            assert_eq!(rows.last().unwrap().unwrap(), "\"unknown\",\"unknown\"");
            let output = child.wait_with_output().unwrap();
            assert_eq!(output.status.code(), Some(3));
            assert!(String::from_utf8_lossy(&output.stderr).contains("the run was interrupted"));
        }
    }

    #[test]
    fn a_signal_ends_a_run_that_is_waiting_for_input() {
        let mut child =
            interruptible().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(b"1\n").unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0; 2]).unwrap();
        send(&child, Signal::SIGTERM);
        let status = child.wait().unwrap();
        // It may not have begun to wait, and then it ends by itself.
        assert!(status.signal() == Some(Signal::SIGTERM as i32) || status.code() == Some(3));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
        let mut child = Command::new("sh")
            .args(["-c", "trap '' INT TERM HUP; exec \"$0\"", env!("CARGO_BIN_EXE_chomp")])
            .env("CHOMP_CHECKPOINTS", "off")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.as_mut().unwrap().write_all(b"1\n").unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0; 2]).unwrap();
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap();
        let ignored = u64::from_str_radix(mask.trim(), 16).unwrap();
        for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
            assert!(ignored >> (signal as u32 - 1) & 1 == 1, "{signal}");
            send(&child, signal);
        }
        child.stdin.take().unwrap().write_all(b"2\n").unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stdout), (Some(0), &b"2\n"[..]));
    }
}

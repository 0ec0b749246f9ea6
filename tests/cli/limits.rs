//! The limits on time and memory hold, and the statement after one that meets them is answered.

use itertools::Itertools;

use crate::harness::chomp;

/// Runs `script` and then a sum in one process, and returns what the script printed, with the peak
/// memory in MB.
#[cfg(target_os = "linux")]
fn peak(arguments: &[&str], script: &str) -> (String, u64) {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    let (output, writer) = std::io::pipe().unwrap();
    let mut child = (crate::harness::command().args(arguments).stdin(Stdio::piped()))
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(output).lines().map(Result::unwrap);
    let gives = |line: &str, value: &str| {
        line == value || line.contains(&format!(r#""kind":"value","value":"{value}""#))
    };
    let printed = std::thread::scope(|scope| {
        // The last line ends the statement before it, whatever that is waiting for.
        scope.spawn(|| write!(input, "{script}\n123456·1000+789\n1+1\n").unwrap());
        lines.by_ref().take_while(|line| !gives(line, "123456789") && !gives(line, "2")).join("\n")
    });
    // The figure that the system gives for a finished child counts its parent's memory too.
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    drop(input);
    assert!(lines.last().is_some_and(|line| gives(&line, "2")), "the next statements are answered");
    child.wait().unwrap();
    (printed, peak.trim_end_matches("kB").trim().parse::<u64>().unwrap() * 1024 / 1_000_000)
}

#[test]
#[cfg(target_os = "linux")]
fn the_process_keeps_to_the_memory_limit() {
    let ones = vec!["1"; 400_000].join("+");
    for script in [
        "path(200000)",
        "subsets(1400, 700)",
        "count(legal(1000×1000))",
        "count(legal(subsets(19)))",
        "count({0..999998, ω})",
        "table n in 2^1000000..2^1000000+99999: 1",
        "table m in 1..2, n in 2^1000000..2^1000000+49999: 1",
        "is_finite(ω^((ω+1)^900)·(ω^ω+1)^900)",
        "count({(ω+1)^90000, (ω+2)^90000, (ω+3)^90000, (ω+4)^90000})",
        &ones,
    ] {
        let (printed, megabytes) = peak(&["--memory-limit", "16M"], script);
        assert!(printed.contains("limit"), "{script:.60} printed {printed:.300}");
        assert!(megabytes <= 16 + 4 + 24, "{script:.60} took {megabytes} MB");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_side_or_a_search_that_cannot_fit_is_declined_before_it_takes_the_memory() {
    for script in [
        "move(ω×1400×1 ∪ (ω+1)×1×2)",
        "grundy(ω×1×1 ∪ 1×1×ω ∪ 2×900×2)",
        "grundy(ω×1×1 ∪ 1×ω×1 ∪ 1×1×ω ∪ 2×2×60000)",
        "period(1999×3)",
        "remoteness(40×40×2)",
    ] {
        let (printed, megabytes) = peak(&["--memory-limit", "16M", "--time-limit", "1"], script);
        assert!(printed.contains("limit"), "{script} printed {printed:.300}");
        assert!(megabytes <= 16 + 4 + 24, "{script} took {megabytes} MB");
    }
}

/// A search that went through every option of every position would be declined here as too slow.
#[test]
fn the_remoteness_of_a_long_board_takes_a_step_for_each_line() {
    let script = "remoteness(1×300000)\nremoteness(300000×1×1)\nremoteness([30001, 1, 1, 1])\n\
        remoteness(1×1×20000 ∪ 2×1×1 ∪ 1×2×1)\nremoteness(70×1×1 ∪ 1×70×1 ∪ 1×1×2)";
    let run = chomp(&["--time-limit", "0.5", "--format", "json"], script);
    let values = run.objects().iter().map(|object| object["value"].clone()).collect_vec();
    // Among arms, the winner brings the nim-sum to 0, and then the loser takes one cell at a time.
    assert_eq!(values, ["1", "1", "7", "3", "139"], "{run}");
}

#[test]
fn what_fits_the_memory_limit_is_answered() {
    let run = chomp(&["--memory-limit", "120M"], "count(legal(700×1000))");
    assert_eq!(run.stdout, "699999\n");
}

#[test]
fn a_statement_that_the_caches_crowd_out_runs_again_without_them() {
    let run = chomp(&["--memory-limit", "16M"], "grundy(3×200)\ncount(legal(370×370))");
    assert!(run.stdout.starts_with("431\n") && run.stdout.ends_with("\n136899\n"), "{run}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_long_table_is_written_within_the_memory_limit() {
    for format in ["text", "json"] {
        let arguments = ["--memory-limit", "16M", "--format", format];
        let (printed, megabytes) = peak(&arguments, "table n in 1..100000: n");
        assert!(printed.contains("100000"), "{format} printed {printed:.300}");
        assert!(megabytes <= 16 + 4 + 24, "{format} took {megabytes} MB");
    }
}

#[test]
fn whether_a_search_fits_does_not_depend_on_the_threads() {
    let on = |threads| chomp(&["--memory-limit", "40M", "--threads", threads], "moves(13×14)");
    assert_eq!(on("1").status, 0);
    assert_eq!(on("1"), on("64"));
}

#[test]
fn a_declined_search_needs_more_than_the_limit() {
    let needed = |limit: &str| {
        let run = chomp(&["--memory-limit", limit, "--time-limit", "0"], "grundy(3×1000)");
        let (_, rest) = run.stdout.split_once("would need about ").unwrap();
        rest.split_once(" MB").unwrap().0.parse::<f64>().unwrap()
    };
    let megabytes = needed("16M");
    let limit = (megabytes * 0.98).floor();
    assert!(needed(&format!("{limit}M")) > limit);
}

#[test]
fn the_time_limit_ends_work_outside_the_searches() {
    let side = |is_long| if is_long { "ω" } else { "2" };
    let sides = |long: Vec<usize>| (0..12).map(|axis| side(long.contains(&axis))).join("×");
    let base = (0..12).combinations(6).map(sides).join(" ∪ ");
    for script in [
        "height(base)",
        "subsets(1400, 700)",
        "count(legal(1000×1000))",
        "is_finite((ω+1)^90000)",
        "table n in 1..300: left_sub(2^1000000+n, 1)",
    ] {
        let input = format!("let base = {base}\nset time-limit 0.001\n{script}\n123456·1000+789");
        let run = chomp(&[], input);
        assert!(run.stdout.contains("time limit"), "{script:.60} printed {:.300}", run.stdout);
        assert!(run.stdout.ends_with("123456789\n"));
    }
}

#[test]
fn a_set_that_is_changed_bit_by_bit_has_the_right_members() {
    let taken = (0..400).step_by(2).map(|n| format!("-{{{n}}}")).join("");
    let added = (0..400).step_by(2).map(|n| format!("let s = s ∪ {{{n}, 1}}\n")).join("");
    let odd = (1..400).step_by(2).join(", ");
    let script = format!(
        "let s = (0..399){taken}\nlet t = s\nclaim s = {{{odd}}} and 3 in s and not 4 in s\n\
         {added}claim s = 0..399 and count(t) = 200 and s ∩ t = t"
    );
    let run = chomp(&[], script);
    assert_eq!(run.status, 0, "{run}");
}

//! Generated and mutated programs. None may panic or escape a limit, in its work or in the writing of
//! its results, and every value must parse back.
//!
//! Memory is counted for the whole process, so this test has a process of its own.

mod gauge;
mod programs;
#[path = "../laws/seeds.rs"]
mod seeds;

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use ordinal_chomp::{Calculator, Deadline, Format, Report};
use serde_json::Value;

use self::gauge::{Gauge, Usage};

const TIME_LIMIT: Duration = Duration::from_secs(1);
const MEMORY_LIMIT: u64 = 16_000_000;

/// What the manual promises under those limits. CPU time depends on the machine, so its bound is loose.
const PROMISED: Usage = Usage {
    time: Duration::from_millis(2_500),
    longest_gap: Duration::from_secs(1),
    peak_bytes: 36_000_000,
    cpu_time: Duration::from_secs(20),
};

const FORMATS: [Format; 6] =
    [Format::Text, Format::Json, Format::Latex, Format::Html, Format::Csv, Format::Svg];

/// Whether any part of the usage is more than `factor` times the promised one.
fn exceeds_promise(usage: Usage, factor: u32) -> bool {
    usage.time > PROMISED.time * factor
        || usage.longest_gap > PROMISED.longest_gap * factor
        || usage.peak_bytes > PROMISED.peak_bytes * factor as usize
        || usage.cpu_time > PROMISED.cpu_time * factor
}

/// Runs `work` on another thread, so that the test fails even if it never ends.
fn measure<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> (T, Usage) {
    let (gauge, (sender, receiver)) = (Gauge::start(), mpsc::channel());
    thread::spawn(move || sender.send(work()).ok());
    loop {
        match receiver.recv_timeout(Duration::from_millis(100)) {
            Ok(result) => return (result, gauge.usage()),
            Err(RecvTimeoutError::Disconnected) => panic!("the program panicked"),
            Err(RecvTimeoutError::Timeout) => {
                assert!(!exceeds_promise(gauge.usage(), 30), "it goes on: {:?}", gauge.usage());
            }
        }
    }
}

fn calculator() -> Calculator {
    let mut calculator = Calculator::new();
    let limits = &mut calculator.solver().limits;
    (limits.time, limits.memory) = (Some(TIME_LIMIT), MEMORY_LIMIT);
    limits.threads = NonZeroUsize::MIN;
    calculator
}

fn run(program: &str) -> Vec<Report> {
    calculator().run(&format!("let n = 2; {program}")).split_off(1)
}

/// Runs `write` under the deadline of a statement that has taken `spent` already.
fn in_time<T>(spent: Duration, write: impl FnOnce() -> T) -> T {
    let mut calculator = calculator();
    calculator.solver().limits.time = Some(TIME_LIMIT.saturating_sub(spent));
    Deadline::start(calculator.solver()).run(write)
}

/// The ways in which a program broke the promises on time and memory, and its reports.
fn check_limits(program: &str) -> (Vec<String>, Vec<Report>) {
    let text = program.to_owned();
    let (reports, work) = measure(move || run(&text));
    let mut usages = vec![("its work".to_owned(), work)];
    for format in FORMATS.into_iter().map(Some).chain([None]) {
        let reports = reports.clone();
        let write = move |report: Report| match format {
            // A format may refuse a statement that it does not suit.
            Some(format) => drop(report.write(format, io::sink())),
            None => report.figures().chain([report.remarks()]).for_each(drop),
        };
        let ((), writing) =
            measure(move || in_time(work.time, || reports.into_iter().for_each(write)));
        let stage = format.map_or("its figures and remarks".to_owned(), |it| format!("{it:?}"));
        usages.push((stage, Usage { time: work.time.min(TIME_LIMIT) + writing.time, ..writing }));
    }
    let broken = usages.into_iter().filter(|&(_, usage)| exceeds_promise(usage, 1));
    (broken.map(|(stage, usage)| format!("{stage} took {usage:?}")).collect(), reports)
}

/// Checks that the text is harmless in a terminal and that the value parses back. Gives the JSON.
fn check_output(report: &Report) -> Value {
    let text = in_time(TIME_LIMIT, || report.to_string());
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
    let object: Value = serde_json::from_str(&in_time(TIME_LIMIT, || report.to_json())).unwrap();
    if let Some(value) = object["value"].as_str() {
        let mut calculator = Calculator::new();
        calculator.solver().limits.time = None;
        let again = calculator.run(&format!("let again = {value}"));
        let same: Value = serde_json::from_str(&again[0].to_json()).unwrap();
        let same = same["value"].as_str().unwrap_or_else(|| panic!("{}", again[0]));
        assert!(value.is_ascii() && again.len() == 1);
        if ["positions(", "p_positions(", "partitions("].iter().any(|call| value.starts_with(call))
        {
            // Such a set is listed where there is the memory for that.
            assert!(same == value || same.starts_with('{'), "{value} is {same:.500}");
        } else {
            assert!(same == value, "{value:.500} is {same:.500}");
        }
    }
    object
}

#[test]
fn any_program_gets_an_answer_or_an_error_within_the_limits_and_values_parse_back() {
    assert!(ordinal_chomp::set_clock(gauge::clock));
    let (mut errors, mut values, mut stopped, mut faults) = (0, 0, 0, Vec::new());
    let seeds = seeds::seeds(500);
    let programs = seeds.end - seeds.start;
    let generated = seeds.map(|seed| (format!("seed {seed}"), programs::program(seed)));
    let demanding = programs::demanding().map(|program| ("demanding".to_owned(), program));
    for (origin, program) in generated.chain(demanding) {
        // Shown only if the test fails. After a panic, the last one is to blame.
        eprintln!("{origin}: {program:?}");
        let (broken, reports) = check_limits(&program);
        faults.extend(broken.iter().map(|fault| format!("{origin}: {program:.200}: {fault}")));
        for object in reports.iter().map(check_output) {
            errors += u64::from(object["kind"] == "error");
            values += u64::from(object["value"].is_string());
            stopped += u64::from(object["reason"].as_str().is_some_and(|it| it.contains("limit")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(
        errors > programs / 5 && values > programs / 10 && stopped > programs / 200,
        "{errors} errors, {values} values and {stopped} statements that met a limit"
    );
}

//! Writing under a deadline, and the marks in rules. The clocks here count their readings, so no
//! test depends on real time.

use std::cell::Cell;
use std::io::{self, Write};
use std::rc::Rc;
use std::time::Duration;

use itertools::Itertools;
use quick_xml::events::Event;

use super::prose::written;
use super::{Deadline, Format, Prose, Renderer};
use crate::calculator::report::Report;
use crate::calculator::{Calculator, help};
use crate::proof::{Message, Piece, message};
use crate::solver::Solver;

/// Each has a long result, of another shape.
const LONG: [&str; 6] = [
    "{n·10^900 : n in 1..400}",
    "options(subsets(10))",
    "strategy [10^30000+1, 10^30000]",
    "table n in 1..2500: n, 10^40+n",
    "plot n in 1..9000: 10^40+n",
    "replay 2×10^30000, (1, 10^30000-1), (1, 10^30000-2), (1, 10^30000-3), (1, 10^30000-4)",
];
const FORMATS: [Format; 6] =
    [Format::Text, Format::Json, Format::Csv, Format::Latex, Format::Svg, Format::Html];

fn report(statement: &str) -> Report {
    let mut calculator = Calculator::new();
    calculator.solver().limits.time = None;
    calculator.run(statement).remove(0)
}

fn renderer(format: Format) -> Renderer {
    Renderer::new(format, Prose::default(), Prose::default())
}

fn solver_with_a_second() -> Solver {
    let mut solver = Solver::new();
    solver.limits.time = Some(Duration::from_secs(1));
    solver
}

/// A deadline whose clock stands still for so many readings, and then races.
fn deadline(solver: &Solver, still: u64) -> Deadline {
    let readings = Cell::new(0_u64);
    Deadline::with_clock(solver, move || {
        readings.update(|count| count + 1);
        Duration::from_secs(readings.get().saturating_sub(still))
    })
}

fn assert_balanced_xml(text: &str) {
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(text), 0);
    loop {
        match reader.read_event().unwrap() {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            Event::Eof => return assert_eq!(depth, 0),
            _ => {}
        }
    }
}

fn assert_well_formed_and_cut_short(format: Format, text: &str) {
    let count = |part| text.matches(part).count();
    match format {
        Format::Json => {
            let object: serde_json::Value = serde_json::from_str(text).unwrap();
            assert!(object["cut_short"].is_string() && object["complete"] != true);
            return assert_eq!(count("\n"), 1);
        }
        Format::Csv => {
            let mut reader = csv::Reader::from_reader(text.as_bytes());
            let last = reader.records().map(Result::unwrap).last().unwrap();
            return assert!(last.iter().all(|field| field == "unknown") && count("...") == 0);
        }
        Format::Latex => {
            assert_eq!(count("\\begin{"), count("\\end{"));
            assert_eq!(count("{") - count("\\{"), count("}") - count("\\}"));
            assert_eq!(count("$") % 2, 0);
        }
        Format::Svg => assert_balanced_xml(text),
        Format::Html => assert_balanced_xml(&text.replace("<wbr>", "").replace("<br>", "")),
        Format::Text => {}
    }
    assert!(text.split_whitespace().join(" ").contains("result was cut short"), "{text:.2000}");
}

#[test]
fn a_result_is_either_whole_or_well_formed_and_marked_as_cut_short() {
    let mut cut_formats = Vec::new();
    for report in LONG.map(report) {
        for format in FORMATS {
            let Ok(whole) = report.render(format) else { continue };
            for still in [0, 3, 9] {
                let deadline = deadline(&solver_with_a_second(), still);
                let text = deadline.run(|| written(|out| renderer(format).write(&report, out)));
                if deadline.missed().is_none() {
                    assert_eq!(text, whole);
                } else {
                    assert_well_formed_and_cut_short(format, &text);
                    cut_formats.push(format);
                }
            }
        }
    }
    assert!(FORMATS.iter().all(|format| cut_formats.contains(format)), "{cut_formats:?}");
}

#[test]
fn an_interrupt_ends_a_long_result_soon_and_spares_a_short_one() {
    let mut solver = Solver::new();
    solver.limits.time = None;
    solver.interrupt().raise();
    let write = |statement| {
        let (report, deadline) = (report(statement), deadline(&solver, 0));
        let text = deadline.run(|| written(|out| renderer(Format::Json).write(&report, out)));
        (text.len(), deadline.missed().is_some())
    };
    for statement in LONG {
        assert!(matches!(write(statement), (..100_000, true)), "{statement}");
    }
    assert!(matches!(write("table n in 1..20: n"), (_, false)));
}

#[test]
fn a_slow_reader_gets_the_whole_result() {
    struct Pager(Rc<Cell<Duration>>);

    impl Write for Pager {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.update(|time| time + Duration::from_mins(1));
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    let (report, time) = (report(LONG[0]), Rc::<Cell<Duration>>::default());
    let mut pager = Pager(Rc::clone(&time));
    let deadline = Deadline::with_clock(&solver_with_a_second(), move || time.get());
    deadline.run(|| renderer(Format::Text).write(&report, &mut pager)).unwrap();
    assert!(deadline.missed().is_none() && pager.0.get() > Duration::from_mins(10));
}

#[test]
fn a_missed_deadline_does_not_outlast_its_writing() {
    let (report, deadline) = (report(LONG[0]), deadline(&solver_with_a_second(), 0));
    let part = deadline.run(|| report.to_string());
    assert!(part.contains("cut short") && report.to_string().ends_with("000}"));
}

#[test]
fn no_rule_leaves_a_formula_among_its_words() {
    let mut unmarked = Vec::new();
    for rule in help::rules() {
        let idea = Message::marked(rule.idea.unwrap_or_default());
        for piece in message!("{} {}", rule.wording(), idea).pieces() {
            if let Piece::Words(words) = piece
                && words.contains(['^', '=', '<', '>', '≤', '≥', '·', '$'])
            {
                unmarked.push(format!("{}: {words}", rule.name));
            }
        }
    }
    assert!(unmarked.is_empty(), "{unmarked:#?}");
}

#[test]
fn the_clock_is_read_between_complexes_that_are_short_to_write_but_slow_to_spell() {
    let report = report("{bite(cycle(900), {n}) : n in 1..12}");
    let deadline = deadline(&solver_with_a_second(), 0);
    let text = deadline.run(|| report.to_string());
    assert!(text.contains("cut short") && text.matches("bite").count() < 12, "{text}");
}

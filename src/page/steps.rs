//! The steps by which a new worker gets the names of one that was lost.

use ordinal_chomp::{Calculator, Memo, Report};

use crate::protocol::{Card, Event, Step};
use crate::worker;

/// What brings back the effect of a statement, if it had one.
pub fn of(report: &Report, card: &Card) -> Option<Step> {
    card.binds.then(|| match report.game() {
        Some(_) => Step::Game(card.script.clone()),
        None => Step::Memo(report.memo().to_string()),
    })
}

pub fn of_unfinished(statement: &str) -> Step {
    Step::Memo(Memo::of_unfinished(statement).to_string())
}

/// Tells the page if it took them all.
pub fn take(calculator: &mut Calculator, steps: &[Step]) {
    for step in steps {
        match step {
            Step::Game(script) => drop(calculator.run(script)),
            Step::Memo(text) => match text.parse() {
                Ok(memo) => calculator.restore(&memo),
                Err(error) => return worker::send(&Event::Fault { cause: error.to_string() }),
            },
        }
        if worker::is_interrupted() {
            return;
        }
    }
    worker::send(&Event::Restored);
}

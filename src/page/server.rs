//! One worker's calculator, and the requests that it takes.

use std::time::Duration;

use ordinal_chomp::{Calculator, Ceiling, Completion, Deadline, Limits, html};

use crate::files::Folder;
use crate::protocol::{Event, Request};
use crate::{files, play, script, steps, worker};

/// There is always a time limit, since the worker hears of a stop when the clock is read.
const LONGEST: Duration = Duration::from_hours(1);

#[derive(Default)]
pub struct Server {
    calculator: Calculator,
}

impl Server {
    pub fn serve(&mut self, request: Request) {
        let calculator = &mut self.calculator;
        worker::watch(calculator.solver());
        match request {
            Request::Reset { is_link } => {
                // The default memory is half of what WebAssembly can address.
                let (default, mut ceiling) = (Limits::default(), Ceiling::default());
                ceiling.time = if is_link { default.time } else { Some(LONGEST) };
                ceiling.memory = Some(default.memory);
                *calculator = Calculator::new();
                calculator.set_ceiling(ceiling);
            }
            Request::Run { text, files, paths, most } => {
                script::run(calculator, &text, Folder::new(&files, paths), most);
            }
            Request::Check { name, files } => script::check(calculator, &name, &files),
            Request::Restore { steps } => steps::take(calculator, &steps),
            Request::Loads { text, files } => {
                worker::send(&Event::Loads { names: files::loaded_by(&text, &files) });
            }
            Request::Complete { before, after } => {
                let (word, found) = calculator.completions_between(&before, &after);
                let pair = |Completion { display, replacement, .. }| [display, replacement];
                worker::send(&Event::Completions {
                    typed: before[word.start..].to_owned(),
                    rest: after[..word.end - before.len()].to_owned(),
                    candidates: found.into_iter().map(pair).collect(),
                });
            }
            Request::Explain { statement } => {
                let deadline = Deadline::start(calculator.solver());
                let report = calculator.explain(&statement);
                worker::send(&Event::Explanation {
                    html: deadline.run(|| html::explanation(&report)),
                });
            }
            Request::Choose { game, cell, ranges } => {
                if let Err(html) = play::choose(calculator, &game, &cell, &ranges) {
                    worker::send(&Event::Refusal { html });
                }
            }
            Request::Play { game, line } => {
                if let Err(html) = play::step(calculator, &game, line.as_deref()) {
                    worker::send(&Event::Refusal { html });
                }
            }
        }
    }
}

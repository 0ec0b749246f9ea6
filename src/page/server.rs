//! One worker's calculator, and the requests that it takes.

use std::time::Duration;

use ordinal_chomp::{Calculator, Ceiling, Completion, Limits};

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
            Request::Complete { text } => {
                let (start, found) = calculator.completions(&text);
                let pair = |Completion { display, replacement, .. }| [display, replacement];
                let candidates = found.into_iter().map(pair).collect();
                worker::send(&Event::Completions { typed: text[start..].to_owned(), candidates });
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

//! One worker's calculator, and the orders that it takes.

use std::time::Duration;

use super::protocol::{Event, PageOrder};
use super::script::ScriptRun;
use super::{files, play, worker};
use crate::budget::Limits;
use crate::calculator::Calculator;
use crate::input::complete::{Completion, Vocabulary};
use crate::render::{Renderer, html};

/// There is always a time limit, since the worker hears of a stop when the clock is read.
const LONGEST: Duration = Duration::from_hours(1);

#[derive(Default)]
pub struct Desk {
    calculator: Calculator,
}

impl Desk {
    pub fn serve(&mut self, order: PageOrder) {
        let calculator = &mut self.calculator;
        calculator.solver().monitor = worker::monitor();
        match order {
            PageOrder::Reset { is_link } => {
                // The default memory is half of what WebAssembly can address.
                let default = Limits::default();
                *calculator = Calculator::new();
                calculator.ceiling =
                    Some(if is_link { default } else { Limits { time: Some(LONGEST), ..default } });
            }
            PageOrder::Run { text, file, files, most } => {
                let tally = ScriptRun::new(calculator, &files, most).all(&text, file.as_deref());
                worker::send(&Event::Tally { text: Renderer::default().tally(&tally) });
            }
            PageOrder::Loads { text, files } => {
                worker::send(&Event::Loads { names: files::loaded_by(&text, &files) });
            }
            PageOrder::Complete { text } => {
                let names = calculator.names().collect();
                let (start, found) =
                    Vocabulary { names, ..Vocabulary::default() }.completions(&text);
                let pair = |Completion { display, replacement }| [display, replacement];
                let candidates = found.into_iter().map(pair).collect();
                worker::send(&Event::Completions { typed: text[start..].to_owned(), candidates });
            }
            PageOrder::Decode { bytes } => worker::send(&match files::decode(&bytes) {
                Ok(text) => Event::Text { text },
                Err(error) => Event::Refusal { html: html::failure(&error.to_string()).0 },
            }),
            PageOrder::Play { game, line } => {
                if let Err(why) = play::step(calculator, &game, line.as_deref()) {
                    worker::send(&Event::Refusal { html: why.0 });
                }
            }
        }
    }
}

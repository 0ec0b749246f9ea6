//! A line on the terminal that shows how far a long statement has come.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::budget::Progress;

/// Quicker work would only make the line flicker.
const DELAY: Duration = Duration::from_millis(500);

#[derive(Clone, Default)]
pub struct ProgressLine(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    since: Option<Instant>,
    /// With the unit and the total of the work that it shows.
    bar: Option<(ProgressBar, (&'static str, Option<u64>))>,
    /// When the cells of a table were last heard of. They count for more than the searches inside.
    cells_at: Option<Instant>,
}

impl ProgressLine {
    /// `None` unless standard error is a terminal.
    pub fn listener(&self) -> Option<Arc<dyn Fn(Progress) + Send + Sync>> {
        let line = self.clone();
        io::stderr().is_terminal().then(|| Arc::new(move |progress| line.show(progress)) as _)
    }

    fn show(&self, Progress { unit, done, total }: Progress) {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if unit == "cells" {
            state.cells_at = Some(Instant::now());
        } else if state.cells_at.is_some_and(|at| at.elapsed() < 4 * DELAY) {
            return;
        }
        if state.since.get_or_insert_with(Instant::now).elapsed() < DELAY {
            return;
        }
        if let Some((bar, _)) = state.bar.take_if(|(_, shown)| *shown != (unit, total)) {
            bar.finish_and_clear();
        }
        state
            .bar
            .get_or_insert_with(|| (bar(unit, done, total), (unit, total)))
            .0
            .set_position(done);
    }

    pub fn clear(&self) {
        let state = std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));
        if let Some((bar, _)) = state.bar {
            bar.finish_and_clear();
        }
    }
}

fn bar(unit: &'static str, done: u64, total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (
            ProgressBar::new(total),
            "[{bar:24}] {percent}% of {human_len} {msg}, about {eta} left",
        ),
        None => (ProgressBar::no_length(), "{human_pos} {msg} in {elapsed}"),
    };
    let style = ProgressStyle::with_template(template)
        .expect("the templates are valid")
        .progress_chars("=> ");
    let bar = bar.with_style(style).with_message(unit).with_position(done).with_elapsed(DELAY);
    bar.reset_eta();
    bar
}

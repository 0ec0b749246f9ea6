//! A line on the terminal that shows how far a long statement has come.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::streams::remark;
use crate::budget::Progress;

/// Quicker work would only make the line flicker.
const DELAY: Duration = Duration::from_millis(500);
const REFRESH: Duration = Duration::from_millis(100);
const BAR: usize = 24;

const ERASE: &str = "\r\x1b[K";
const WRAP_OFF: &str = "\x1b[?7l";
const WRAP_ON: &str = "\x1b[?7h";

#[derive(Default)]
pub struct ProgressLine(Mutex<Tracker>);

#[derive(Default)]
pub struct Tracker {
    since: Option<Instant>,
    /// The first report of the present task, from which its pace is measured.
    start: Option<(Progress, Instant)>,
    drawn_at: Option<Instant>,
    /// When a table last reported its progress. That is shown in preference to the searches inside it.
    cells_at: Option<Instant>,
}

impl ProgressLine {
    pub fn show(&self, progress: Progress) {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(line) = state.update(progress, Instant::now()) {
            // With the cursor at the start of an unwrapped line, the echo of Ctrl-C cannot push it
            // onto the next, where erasing would miss.
            remark(&format!("{ERASE}{WRAP_OFF}{line}{WRAP_ON}\r"));
        }
    }

    /// Erases the line, which stays away for as long as the guard is held.
    pub fn clear(&self) -> MutexGuard<'_, Tracker> {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if std::mem::take(&mut *state).drawn_at.is_some() {
            remark(ERASE);
        }
        state
    }
}

impl Tracker {
    /// The line to draw, if it is time for one.
    fn update(&mut self, progress: Progress, now: Instant) -> Option<String> {
        if matches!(progress.unit, "cells" | "instances") {
            self.cells_at = Some(now);
        } else if self.cells_at.is_some_and(|at| now - at < 4 * DELAY) {
            return None;
        }
        self.start.take_if(|(first, _)| {
            (first.unit, first.total) != (progress.unit, progress.total)
                || first.done > progress.done
        });
        let (first, started) = *self.start.get_or_insert((progress, now));
        let since = *self.since.get_or_insert(now);
        if now - since < DELAY || self.drawn_at.is_some_and(|at| now - at < REFRESH) {
            return None;
        }
        self.drawn_at = Some(now);
        let Progress { unit, done, total, .. } = progress;
        let Some(total) = total else {
            return Some(format!("{} {unit} in {}", grouped(done), rounded(now - since)));
        };
        let share = (done as f64 / total.max(1) as f64).min(1.0);
        let bar = "=".repeat((share * BAR as f64) as usize);
        let line = format!("[{bar:BAR$}] {}% of {} {unit}", (share * 100.0) as u8, grouped(total));
        let to_come = total.saturating_sub(done) as f64 / (done - first.done) as f64;
        Some(match Duration::try_from_secs_f64((now - started).as_secs_f64() * to_come) {
            Ok(left) if now - started >= DELAY => format!("{line}, about {} left", rounded(left)),
            _ => line,
        })
    }
}

fn grouped(count: u64) -> String {
    count.to_string().as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

fn rounded(time: Duration) -> String {
    match time.as_secs_f64().ceil().max(1.0) {
        seconds @ ..120.0 => format!("{seconds} s"),
        seconds @ ..7200.0 => format!("{:.0} min", seconds / 60.0),
        seconds => format!("{:.0} h", seconds / 3600.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last line drawn, given the milliseconds, count and total of each piece of news.
    fn line_after(news: &[(u64, u64, u64)]) -> Option<String> {
        let (mut state, start) = (Tracker::default(), Instant::now());
        let lines = news.iter().filter_map(|&(after, done, total)| {
            let progress = Progress { unit: "positions", done, total: Some(total) };
            state.update(progress, start + Duration::from_millis(after))
        });
        lines.last()
    }

    #[test]
    fn the_time_left_follows_from_the_pace_that_was_seen() {
        assert_eq!(line_after(&[(0, 0, 10_000), (400, 900, 10_000)]), None);
        assert_eq!(
            line_after(&[(0, 200, 10_000), (1000, 1200, 10_000)]).unwrap(),
            "[==                      ] 12% of 10,000 positions, about 9 s left"
        );
    }

    #[test]
    fn no_time_is_promised_without_a_pace() {
        let new_task = [(0, 0, 50), (900, 1200, 10_000)];
        let same_task_again = [(0, 5000, 10_000), (900, 1200, 10_000)];
        let standstill = [(0, 1200, 10_000), (900, 1200, 10_000)];
        for news in [new_task, same_task_again, standstill] {
            assert!(line_after(&news).unwrap().ends_with("12% of 10,000 positions"), "{news:?}");
        }
    }
}

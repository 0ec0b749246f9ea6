//! What `set` and the flags of the same names can change.

use std::time::Duration;

use bytesize::ByteSize;

use crate::budget::Limits;
use crate::language::{Error, Span, nearest};
use crate::proof::{Argument, Message, message};
use crate::solver::Solver;

pub const NAMES: [&str; 3] = ["time-limit", "memory-limit", "cited"];

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub time_limit: Option<Duration>,
    pub memory_limit: u64,
    pub cited: bool,
}

impl Settings {
    pub fn of(solver: &Solver) -> Self {
        Self {
            time_limit: solver.limits.time,
            memory_limit: solver.limits.memory,
            cited: solver.cited,
        }
    }
}

/// Seconds, of which 0 means no limit.
pub fn parse_time_limit(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).trim().parse().ok();
    let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.ok_or("a time limit is a number of seconds, such as 600, or 0 for none")
}

pub fn parse_memory_limit(text: &str) -> Result<u64, &'static str> {
    const LEAST: u64 = 16_000_000;
    let size: ByteSize = text.parse().or(Err("a memory limit is a size, such as 500M or 8G"))?;
    (size.0 >= LEAST)
        .then_some(size.0)
        .ok_or("a memory limit is at least 16M, and a number without a unit counts bytes")
}

pub fn parse_switch(text: &str) -> Result<bool, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "on" => Ok(true),
        "off" => Ok(false),
        _ => Err("it is either on or off"),
    }
}

/// Brings the limits down to a ceiling, with a note for each that was above it.
pub(super) fn lower(limits: &mut Limits, ceiling: Limits) -> Vec<Message> {
    let mut notes = Vec::new();
    if let Some(most) = ceiling.time.filter(|&most| limits.time.is_none_or(|time| time > most)) {
        limits.time = Some(most);
        notes.push(message!("here the time limit is at most {} s", most.as_secs()));
    }
    if limits.memory > ceiling.memory {
        limits.memory = ceiling.memory;
        let most = ByteSize(ceiling.memory).display().si().to_string();
        notes.push(message!("here the memory limit is at most {}", most));
    }
    notes
}

/// Carries out `set NAME VALUE`.
pub(super) fn change(solver: &mut Solver, name: &Span, value: Option<&Span>) -> Result<(), Error> {
    let given = name.text().to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "-");
    let written = value.map_or("", Span::text);
    let changed = match given.as_str() {
        "time-limit" => parse_time_limit(written)
            .map(|limit| solver.limits.time = (!limit.is_zero()).then_some(limit)),
        "memory-limit" => parse_memory_limit(&written.replace(char::is_whitespace, ""))
            .map(|limit| solver.limits.memory = limit),
        "cited" => parse_switch(written).map(|cited| solver.cited = cited),
        _ => {
            let help = nearest(&given, NAMES).map_or_else(
                || message!("the settings are `time-limit`, `memory-limit` and `cited`; a name gets its value from `let`"),
                |near| message!("did you mean {}?", Argument::code(near)),
            );
            return Err(
                Error::new(name, message!("there is no setting {}", name.quote())).help(help)
            );
        }
    };
    changed.map_err(|rule| {
        Error::new(
            value.unwrap_or(name),
            message!("{} cannot be set: {}", Argument::code(&given), rule),
        )
    })
}

//! What `set` and the flags of the same names can change.

use std::time::Duration;

use bytesize::ByteSize;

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

/// How far `set` may raise the settings, for a script that is someone else's.
///
/// ```
/// let mut ceiling = ordinal_chomp::Ceiling::default();
/// ceiling.time = Some(std::time::Duration::from_secs(5));
/// let mut calculator = ordinal_chomp::Calculator::new();
/// calculator.set_ceiling(ceiling);
/// assert!(calculator.run("set time-limit 0; set")[1].to_string().starts_with("time-limit 5"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ceiling {
    /// The longest time limit, if there is one.
    pub time: Option<Duration>,
    /// The largest memory limit in bytes, if there is one.
    pub memory: Option<u64>,
    /// Whether cited searches may be taken on trust.
    pub cited: bool,
}

/// No ceiling at all.
impl Default for Ceiling {
    fn default() -> Self {
        Self { time: None, memory: None, cited: true }
    }
}

impl Ceiling {
    /// Brings the settings down to it, with a note for each that was above it.
    pub(super) fn lower(self, Solver { limits, cited, .. }: &mut Solver) -> Vec<Message> {
        let mut notes = Vec::new();
        if let Some(most) = self.time.filter(|&most| limits.time.is_none_or(|time| time > most)) {
            limits.time = Some(most);
            let seconds = most.as_secs_f64().to_string();
            notes.push(message!("in this run the time limit is at most {} s", seconds));
        }
        if let Some(most) = self.memory.filter(|&most| limits.memory > most) {
            limits.memory = most;
            let size = ByteSize(most).display().si().to_string();
            notes.push(message!("in this run the memory limit is at most {}", size));
        }
        if *cited && !self.cited {
            *cited = false;
            notes.push(message!("in this run `cited` stays off"));
        }
        notes
    }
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

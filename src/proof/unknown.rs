//! Why a question has no answer.

use bytesize::ByteSize;

use super::{Message, message};
use crate::budget::{Stop, search_share};
use crate::ordinal::TooLarge;
use crate::position::board::Orientation;
use crate::position::{BoardError, ComplexError, IllegalMove};

/// Why there is no answer. It prints as a clause.
///
/// ```
/// let unknown = ordinal_chomp::Solver::new().grundy(&"30×30×30".parse()?).unwrap_err();
/// assert!(unknown.is_due_to_limits() && !unknown.is_open_problem());
/// assert!(unknown.to_string().contains("memory limit"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, thiserror::Error)]
#[error("{reason}")]
pub struct Unknown {
    pub(crate) cause: Cause,
    pub(crate) reason: Message,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cause {
    OpenProblem,
    NoTheorem,
    /// A result would pass a limit on size.
    TooLarge,
    Stopped(Stop),
}

impl Unknown {
    pub(crate) fn open(known: Message) -> Self {
        Self { cause: Cause::OpenProblem, reason: message!("this is an open problem: {}", known) }
    }

    pub(crate) fn no_theorem(reason: Message) -> Self {
        Self { cause: Cause::NoTheorem, reason }
    }

    pub(crate) fn too_large(limit: &impl ToString) -> Self {
        Self { cause: Cause::TooLarge, reason: message!("{}", limit.to_string()) }
    }

    /// The same cause, with its reason set into a longer one.
    #[must_use]
    pub(crate) fn reworded(self, reword: impl FnOnce(Message) -> Message) -> Self {
        Self { cause: self.cause, reason: reword(self.reason) }
    }

    /// The same reason, for a question that is not itself known to be an open problem.
    #[must_use]
    pub(crate) fn not_open(self) -> Self {
        if self.is_open_problem() { Self::no_theorem(self.reason) } else { self }
    }

    /// This reason about a turned board, as it reads for the original.
    #[must_use]
    pub(crate) fn restored(self, orientation: &Orientation) -> Self {
        self.reworded(|reason| reason.restored(orientation))
    }

    /// Whether this is a known open problem.
    #[must_use]
    pub fn is_open_problem(&self) -> bool {
        self.cause == Cause::OpenProblem
    }

    /// Whether higher [`Limits`](crate::Limits) might give an answer.
    #[must_use]
    pub fn is_due_to_limits(&self) -> bool {
        matches!(self.cause, Cause::Stopped(stop) if stop != Stop::Interrupted)
    }

    /// Whether it was only the step budget for optional work that ran out.
    pub(crate) fn is_out_of_steps(&self) -> bool {
        self.cause == Cause::Stopped(Stop::OutOfSteps)
    }

    /// Whether the whole question must be given up, and not just one way to answer it.
    pub(crate) fn is_final(&self) -> bool {
        matches!(self.cause, Cause::Stopped(Stop::Interrupted | Stop::OutOfTime { .. }))
    }
}

impl From<Stop> for Unknown {
    fn from(stop: Stop) -> Self {
        const MORE_TIME: &str = cfg_select! {
            feature = "cli" => "raise it with --time-limit or `set time-limit`",
            _ => "raise it with `set time-limit`, or use the `chomp` command",
        };
        const MORE_MEMORY: &str = cfg_select! {
            feature = "cli" => "raise it with --memory-limit or `set memory-limit`",
            _ => "the `chomp` command can take more",
        };
        let size = |bytes: u64| ByteSize(bytes).display().si().to_string();
        let reason = match stop {
            Stop::Interrupted => message!("the calculation was interrupted"),
            Stop::OutOfTime { limit } => {
                message!(
                    "the time limit of {} ran out; {}",
                    duration(limit.as_secs_f64()),
                    Message::marked(MORE_TIME)
                )
            }
            Stop::OutOfMemory { limit } => {
                message!(
                    "the memory limit of {} was reached; {}",
                    size(limit),
                    Message::marked(MORE_MEMORY)
                )
            }
            Stop::TooSlow { seconds, limit } => message!(
                "a search would take about {}, beyond the time limit of {}; {}",
                duration(seconds.round().max(1.0)),
                duration(limit.as_secs_f64()),
                Message::marked(MORE_TIME)
            ),
            Stop::TooBig { bytes, limit } if bytes < 1e18 => message!(
                "a search would need about {}, beyond the memory limit of {}; {}",
                // What the limit would have to be, since a search has only a share of it.
                size((bytes * limit.max(1) as f64 / search_share(limit).max(1) as f64) as u64),
                size(limit),
                Message::marked(MORE_MEMORY)
            ),
            Stop::TooBig { .. } => {
                message!("a search would need more than any memory limit allows")
            }
            Stop::OutOfSteps => message!("a short search was not enough"),
        };
        Self { cause: Cause::Stopped(stop), reason }
    }
}

fn duration(seconds: f64) -> String {
    const UNITS: [(f64, &str); 4] =
        [(31_557_600.0, "years"), (86_400.0, "days"), (3_600.0, "hours"), (60.0, "minutes")];
    match UNITS.into_iter().find(|(length, _)| seconds >= 3.0 * length) {
        Some((length, unit)) if seconds > 1e6 * length => {
            format!("{:.0e} {unit}", seconds / length)
        }
        Some((length, unit)) => format!("{:.0} {unit}", seconds / length),
        None => format!("{seconds} s"),
    }
}

impl From<TooLarge> for Unknown {
    fn from(limit: TooLarge) -> Self {
        match limit {
            TooLarge::Stopped(stop) => stop.into(),
            _ => Self::too_large(&limit),
        }
    }
}

/// The solver makes only legal moves, so what a position refuses it is a matter of size.
impl From<BoardError> for Unknown {
    fn from(limit: BoardError) -> Self {
        Self::too_large(&limit)
    }
}

impl From<ComplexError> for Unknown {
    fn from(limit: ComplexError) -> Self {
        match limit {
            ComplexError::Stopped(stop) => stop.into(),
            _ => Self::too_large(&limit),
        }
    }
}

impl From<IllegalMove> for Unknown {
    fn from(limit: IllegalMove) -> Self {
        match limit {
            IllegalMove::Complex(limit) => limit.into(),
            _ => Self::too_large(&limit),
        }
    }
}

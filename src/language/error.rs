//! What is wrong with a statement, and where.

use std::fmt::{self, Display, Formatter};

use super::source::Span;
use crate::budget::Stop;
use crate::ordinal::TooLarge;
use crate::proof::{Message, Unknown, message};

/// A fault in the calculator's input. It prints its cause, and the likely fix if there is one.
///
/// ```
/// let error = "ω3".parse::<ordinal_chomp::Ordinal>().unwrap_err();
/// assert!(error.to_string().contains("`ω·3`"));
/// ```
#[derive(Clone, Debug)]
pub struct Error(Box<Fault>);

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub span: Span,
    pub message: Message,
    pub help: Option<Message>,
    /// The statement's own call that led here, if the fault is inside a function.
    pub caller: Option<Span>,
    /// Whether the input makes sense, and only exceeds one of the calculator's limits.
    pub is_limit: bool,
    /// Set if the budget ended the work. In evaluation the result is then unknown, and not an error.
    stop: Option<Stop>,
}

impl Error {
    pub(crate) fn new(span: &Span, message: Message) -> Self {
        Self(Box::new(Fault {
            span: span.clone(),
            message,
            help: None,
            caller: None,
            is_limit: false,
            stop: None,
        }))
    }

    pub(crate) fn limit(span: &Span, limit: &impl ToString) -> Self {
        let mut error = Self::new(span, message!("{}", limit.to_string()));
        error.0.is_limit = true;
        error
    }

    pub(crate) fn stopped(span: &Span, stop: Stop) -> Self {
        let mut error = Self::new(span, Unknown::from(stop).reason);
        (error.0.is_limit, error.0.stop) = (true, Some(stop));
        error
    }

    pub(crate) fn too_large(span: &Span, limit: TooLarge) -> Self {
        match limit {
            TooLarge::Stopped(stop) => Self::stopped(span, stop),
            _ => Self::limit(span, &limit),
        }
    }

    #[must_use]
    pub(crate) fn help(mut self, help: Message) -> Self {
        self.0.help = Some(help);
        self
    }

    #[must_use]
    pub(crate) fn reworded(mut self, reword: impl FnOnce(Message) -> Message) -> Self {
        self.0.message = reword(self.0.message);
        self
    }

    #[must_use]
    pub(crate) fn called_from(mut self, call: &Span) -> Self {
        self.0.caller = Some(call.clone());
        self
    }

    pub(crate) fn fault(&self) -> &Fault {
        &self.0
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.message.fmt(f)?;
        self.0.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

impl std::error::Error for Error {}

/// Why an expression has no value.
#[derive(Clone, Debug)]
pub(crate) enum Halt {
    Error(Error),
    Unknown(Unknown),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        error.0.stop.map_or(Self::Error(error), Self::from)
    }
}

impl From<Unknown> for Halt {
    fn from(unknown: Unknown) -> Self {
        Self::Unknown(unknown)
    }
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Unknown(stop.into())
    }
}

/// The candidate of which a word is most likely a misspelling.
pub(crate) fn nearest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    const LONGEST: usize = 40;
    let (word, length) = (word.to_lowercase(), word.chars().count());
    let distances = (candidates.into_iter())
        .filter(|candidate| length <= LONGEST && candidate.len() <= LONGEST)
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate));
    distances.filter(|&(distance, _)| distance <= length / 3).min().map(|(_, candidate)| candidate)
}

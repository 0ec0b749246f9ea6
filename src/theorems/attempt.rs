//! An answer from one theorem, or the reason why it has none.

use crate::budget::Stop;
use crate::ordinal::TooLarge;
use crate::position::{BoardError, ComplexError};
use crate::proof::{Answer, Message, Proved, Unknown, Verdict};

pub type Attempt<T> = Result<Proved<T>, NoAnswer>;

/// Why a theorem gives no answer.
#[derive(Clone, Debug)]
pub enum NoAnswer {
    /// Its hypotheses do not hold, or it says nothing on this question.
    Inapplicable,
    /// It applies, but its calculation could not be finished.
    Unknown(Unknown),
}

macro_rules! as_unknown {
    ($($type:ty),*) => {$(
        impl From<$type> for NoAnswer {
            fn from(reason: $type) -> Self {
                Self::Unknown(reason.into())
            }
        }
    )*};
}
as_unknown!(Unknown, Stop, TooLarge, BoardError, ComplexError);

/// Leaves a theorem whose hypothesis fails.
pub fn require(hypothesis: bool) -> Result<(), NoAnswer> {
    hypothesis.then_some(()).ok_or(NoAnswer::Inapplicable)
}

/// The move that a verdict names, if it names one.
pub fn named_move<M>(Proved { value, derivation }: Proved<Verdict<M>>) -> Attempt<M> {
    Ok(Proved { value: value.into_move().ok_or(NoAnswer::Inapplicable)?, derivation })
}

/// Tries one way after another, and keeps the most telling reason for their failure.
pub trait Fallback<T>: Sized {
    fn otherwise(self, next: impl FnOnce() -> Attempt<T>) -> Attempt<T>;
    fn or_unknown(self, reason: impl FnOnce() -> Message) -> Answer<T>;
}

impl<T> Fallback<T> for Attempt<T> {
    fn otherwise(self, next: impl FnOnce() -> Self) -> Self {
        let ends_all = |unknown: &Unknown| unknown.is_final() || unknown.is_open_problem();
        match self {
            Err(NoAnswer::Unknown(first)) if !ends_all(&first) => match next() {
                Err(NoAnswer::Unknown(later)) if ends_all(&later) => Err(later.into()),
                Err(_) => Err(first.into()),
                proved => proved,
            },
            Err(NoAnswer::Inapplicable) => next(),
            settled => settled,
        }
    }

    fn or_unknown(self, reason: impl FnOnce() -> Message) -> Answer<T> {
        self.map_err(|failure| match failure {
            NoAnswer::Unknown(unknown) => unknown,
            NoAnswer::Inapplicable => Unknown::no_theorem(reason()),
        })
    }
}

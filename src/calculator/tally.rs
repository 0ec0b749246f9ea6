//! The count of a run's verdicts, and its exit status.

use super::report::{Outcome, Report};

/// A longer list of unexpected verdicts would help nobody, and would fill the memory.
const MOST_LISTED: usize = 1_000;

/// How a run went, from the best to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Status {
    /// All was done. A query whose answer is unknown is not a failure.
    #[default]
    Success,
    /// A claim stayed undecided, a statement did not run, or a table or a file is unfinished.
    Unfinished,
    /// A `claim` was refuted, or a `refute` was proved.
    Contradicted,
    /// The input has an error.
    Error,
}

impl Status {
    /// The exit status of the `chomp` command.
    #[must_use]
    pub fn code(self) -> u8 {
        match self {
            Self::Success => 0,
            Self::Contradicted => 1,
            Self::Error => 2,
            Self::Unfinished => 3,
        }
    }
}

/// The verdicts of a run's claims, and its status. It prints as the summary that ends a run of `chomp`.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// How many propositions of `claim` and `refute` were proved.
    pub proved: usize,
    /// How many were refuted.
    pub refuted: usize,
    /// How many stayed undecided.
    pub undecided: usize,
    /// How many did not go as expected.
    pub(crate) unexpected: usize,
    /// The first of those.
    pub(crate) surprises: Vec<Surprise>,
    status: Status,
}

#[derive(Clone, Debug)]
pub struct Surprise {
    pub file: Option<String>,
    pub line: usize,
    pub label: Option<String>,
    pub expected: bool,
    /// `None` if it stayed undecided.
    pub truth: Option<bool>,
}

impl Tally {
    /// Takes a report into account.
    pub fn count(&mut self, report: &Report) {
        self.status = self.status.max(report.status());
        let Outcome::Claim(claim) = &report.outcome else { return };
        let truth = claim.truth.as_ref().ok().copied();
        *match truth {
            Some(true) => &mut self.proved,
            Some(false) => &mut self.refuted,
            None => &mut self.undecided,
        } += 1;
        self.unexpected += usize::from(!claim.went_as_expected());
        if !claim.went_as_expected() && self.surprises.len() < MOST_LISTED {
            self.surprises.push(Surprise {
                file: report.file().map(str::to_owned),
                line: report.line(),
                label: claim.label.clone(),
                expected: claim.expected,
                truth,
            });
        }
    }

    /// The worst status of any report.
    #[must_use]
    pub fn status(&self) -> Status {
        self.status
    }

    pub(crate) fn total(&self) -> usize {
        self.proved + self.refuted + self.undecided
    }
}

impl Report {
    /// The status of a run that had only this statement.
    #[must_use]
    pub fn status(&self) -> Status {
        match &self.outcome {
            _ if self.error().is_some() => Status::Error,
            Outcome::Claim(claim) if claim.truth.is_err() => Status::Unfinished,
            Outcome::Claim(claim) if !claim.went_as_expected() => Status::Contradicted,
            _ if self.is_unfinished => Status::Unfinished,
            _ => Status::Success,
        }
    }
}

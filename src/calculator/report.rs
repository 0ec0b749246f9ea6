//! The result of a statement, as data.

use std::fmt::Display;
use std::sync::Arc;

use super::certify::Certificate;
use super::drawing::Drawing;
use super::help::Page;
use super::plot::Plot;
use super::settings::Settings;
use super::table::Table;
use crate::language::Error;
pub use crate::language::judgement::{Evaluation, Instance, describe};
use crate::language::syntax::{FileName, Function, Prominence, Source, Statement};
use crate::language::value::Value;
use crate::ordinal::{Ordinal, PrimePower};
use crate::position::Position;
use crate::proof::{Answer, Basis, Derivation, Evidence, Message, Moves, Unknown};
pub use crate::solver::Analysis;
use crate::solver::game::Game;
use crate::solver::strategy::Playbook;
use crate::term::Term;
use crate::working::Working;

/// The result of one statement. It prints as the `chomp` command would print it.
///
/// ```
/// let reports = ordinal_chomp::Calculator::new().run("claim ω+1 = 1+ω");
/// assert!(reports[0].to_string().starts_with("refuted"));
/// assert!(reports[0].to_json().contains(r#""verdict":"refuted""#));
/// ```
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) source: Arc<Source>,
    /// Kept unless it is faulty, or too long for anyone to print it again.
    pub(crate) statement: Option<Arc<Statement>>,
    pub(crate) outcome: Outcome,
    pub(crate) notes: Vec<Message>,
    /// Whether it left a table, a file or later statements undone.
    pub(crate) is_unfinished: bool,
    /// How many pictures it would have made, had it not been faulty or unknown.
    pub(crate) missing_figures: usize,
}

impl Report {
    pub(crate) fn new(source: Arc<Source>, outcome: Outcome) -> Self {
        let notes = Vec::new();
        Self { source, statement: None, outcome, notes, is_unfinished: false, missing_figures: 0 }
    }

    /// The statement as it was written, without its comments.
    #[must_use]
    pub fn source(&self) -> &str {
        &self.source.text
    }

    /// The name of the statement's script, if that has one.
    #[must_use]
    pub fn file(&self) -> Option<&str> {
        self.source.file.as_deref()
    }

    /// The line on which the statement starts, from 1.
    #[must_use]
    pub fn line(&self) -> usize {
        self.source.line
    }

    /// What is wrong with the statement, if anything is. For a table, that is its first faulty cell.
    #[must_use]
    pub fn error(&self) -> Option<&Error> {
        self.errors().first()
    }

    /// Remarks on the result, such as that some work was left undone, or that cells count from 0.
    ///
    /// ```
    /// let reports = ordinal_chomp::Calculator::new().run("(3, 4) in moves(3×5); (2, 3) in moves(3×5)");
    /// assert_eq!(reports[0].notes().count(), 1);
    /// assert_eq!(reports[1].notes().count(), 0);
    /// ```
    pub fn notes(&self) -> impl Iterator<Item = impl Display> {
        self.notes.iter()
    }

    /// Marks it as having left work undone, which the note describes.
    pub(crate) fn leave_unfinished(&mut self, note: Message) {
        self.notes.push(note);
        self.is_unfinished = true;
    }

    pub(crate) fn errors(&self) -> &[Error] {
        match &self.outcome {
            Outcome::Error(error) => std::slice::from_ref(error),
            Outcome::Table(table) => &table.summary.errors,
            _ => &[],
        }
    }
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Value(Evaluation),
    /// With what the position itself rests on, if it came from other answers.
    Position(Analysis, Evidence),
    Let(String, Evaluation),
    Define(Arc<Function>),
    Claim(Claim),
    /// A value or a position, and every step to it, and for arithmetic its working.
    Explain(Box<Self>, Vec<Derivation>, Option<Working>),
    Strategy(Box<Playbook>),
    /// With the winning moves that about a second's work finds.
    Show(Position, Answer<Moves>),
    Draw(Drawing),
    /// A line of the user's own.
    Print(Prominence, String),
    /// A game that has not begun, until the runner has stepped through it.
    Play(Game),
    /// A game to list and draw.
    Replay(Game),
    Table(Table),
    Plot(Plot),
    Certificate(Certificate),
    Factor(Factorization),
    /// A script that the runner is to run next.
    Load(FileName),
    /// The settings as they are now, and whether the statement only asked for them.
    Set(Settings, bool),
    Help(Page),
    Quit,
    Error(Error),
}

#[derive(Clone, Debug)]
pub struct Factorization {
    pub ordinal: Ordinal,
    pub powers: Vec<PrimePower>,
    /// The powers, as they are written.
    pub product: Term,
    pub evidence: Evidence,
}

#[derive(Clone, Debug)]
pub struct Claim {
    /// True for `claim`, and false for `refute`.
    pub expected: bool,
    /// Whether later claims may use it.
    pub is_lemma: bool,
    pub label: Option<String>,
    /// The proposition as it was written.
    pub proposition: String,
    pub truth: Result<bool, Unknown>,
    /// The counterexample or the witness, if there is one.
    pub instance: Instance,
    /// The parts that settled it, as they were written, with their values.
    pub values: Vec<(String, Value)>,
    pub basis: Option<Basis>,
}

impl Claim {
    pub fn verdict(&self) -> &'static str {
        match self.truth {
            Ok(true) => "proved",
            Ok(false) => "refuted",
            Err(_) => "undecided",
        }
    }

    pub fn went_as_expected(&self) -> bool {
        self.truth.as_ref().is_ok_and(|&truth| truth == self.expected)
    }
}

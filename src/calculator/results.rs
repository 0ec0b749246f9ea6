//! What a report says, as types for a caller of the library.

use std::fmt::{self, Display, Formatter};
use std::ops::Range;
use std::sync::Arc;

use super::drawing::Drawing;
use super::report::{Evaluation, Factorization, Outcome, Report};
use crate::formula::Notation;
use crate::language::syntax::{Statement, bound_name};
use crate::language::value::{PartialSet, Set, Value};
use crate::ordinal::Ordinal;
use crate::position::{Cell, Move, Position};
use crate::proof::{Basis, Player, Standing, Unknown};
use crate::solver::game::Game;

/// Each method gives `None` for a statement that has no such result, and `Some(Err(_))` where the
/// result is unknown. An `explain` has the results of what it explains, and a `strategy` those of
/// its position.
///
/// ```
/// use ordinal_chomp::{Calculator, Datum, Ordinal, Player, Standing};
///
/// let reports = Calculator::new().run("1+ω; 2×ω; claim ω+1 = 1+ω; ω×ω×ω");
/// assert_eq!(reports[0].value().unwrap().ok(), Some(Datum::Ordinal(Ordinal::omega())));
/// assert!(matches!(reports[1].winner(), Some(Ok(Player::Second))));
/// assert_eq!(reports[1].rests_on(), Some(Standing::Elementary));
/// assert!(matches!(reports[2].verdict(), Some(Ok(false))));
/// assert!(matches!(reports[3].winner(), Some(Err(unknown)) if unknown.is_open_problem()));
/// ```
impl Report {
    /// Whether the proposition of a `claim` or a `refute` was proved or refuted.
    #[must_use]
    pub fn verdict(&self) -> Option<Result<bool, &Unknown>> {
        let Outcome::Claim(claim) = self.subject() else { return None };
        Some(claim.truth.as_ref().copied())
    }

    /// The value of an expression or a `let`, or the subject of a `show`, a `draw`, a `factor` or a
    /// `play`.
    #[must_use]
    pub fn value(&self) -> Option<Result<Datum, &Unknown>> {
        let position = match self.subject() {
            Outcome::Value(evaluation) | Outcome::Let(_, evaluation) => {
                return Some(evaluation.value.as_ref().map(Datum::of));
            }
            Outcome::Position(analysis, _) => &analysis.position,
            Outcome::Strategy(playbook) => &playbook.opening.position,
            Outcome::Show(position, _) | Outcome::Draw(Drawing::Position(position, _)) => position,
            Outcome::Draw(Drawing::Ordinal(ordinal))
            | Outcome::Factor(Factorization { ordinal, .. }) => {
                return Some(Ok(Datum::Ordinal(ordinal.clone())));
            }
            Outcome::Play(game) | Outcome::Replay(game) => game.start(),
            _ => return None,
        };
        Some(Ok(Datum::Position(position.clone())))
    }

    /// Who wins the position that is the whole statement, or the value of one such as `winner(p)`.
    #[must_use]
    pub fn winner(&self) -> Option<Result<Player, &Unknown>> {
        match self.subject() {
            Outcome::Position(analysis, _) => Some(analysis.winner.as_ref().map(|it| it.value)),
            Outcome::Strategy(it) => Some(it.opening.winner.as_ref().map(|it| it.value)),
            Outcome::Certificate(certificate) => Some(Ok(certificate.winner)),
            Outcome::Value(Evaluation { value: Ok(Value::Player(player)), .. }) => {
                Some(Ok(*player))
            }
            _ => None,
        }
    }

    /// A winning move of the position that is the whole statement, if the first player wins it.
    #[must_use]
    pub fn winning_move(&self) -> Option<Result<&Move, &Unknown>> {
        let analysis = match self.subject() {
            Outcome::Position(analysis, _) => analysis,
            Outcome::Strategy(playbook) => &playbook.opening,
            _ => return None,
        };
        Some(analysis.bite.as_ref()?.as_ref().map(|bite| &bite.value))
    }

    /// The weakest standing of anything that the result rests on. `None` if it needs no result about
    /// the game.
    #[must_use]
    pub fn rests_on(&self) -> Option<Standing> {
        let basis = match self.subject() {
            Outcome::Value(it) | Outcome::Let(_, it) => it.evidence.basis(),
            Outcome::Position(analysis, evidence) => {
                Basis::all([analysis.basis(), evidence.basis()])
            }
            Outcome::Claim(claim) => claim.basis,
            Outcome::Factor(factorization) => factorization.evidence.basis(),
            Outcome::Show(_, moves) => Some(moves.as_ref().ok()?.derivation.basis()),
            Outcome::Strategy(playbook) => playbook.basis(),
            Outcome::Table(table) => table.summary.basis,
            Outcome::Plot(plot) => plot.summary.basis,
            Outcome::Certificate(certificate) => certificate.basis,
            _ => None,
        };
        basis.map(|basis| basis.standing)
    }

    /// The game of a `play`, as the script left it.
    #[must_use]
    pub fn game(&self) -> Option<&Game> {
        if let Outcome::Play(game) = &self.outcome { Some(game) } else { None }
    }

    /// The file that a `certify` names, if it names one, and the lines of its certificate.
    #[must_use]
    pub fn certificate(&self) -> Option<(Option<&str>, &[String])> {
        let Outcome::Certificate(certificate) = &self.outcome else { return None };
        Some((certificate.file.as_ref().map(|file| &*file.text), &certificate.lines))
    }

    /// Whether the statement is `quit`.
    #[must_use]
    pub fn is_quit(&self) -> bool {
        matches!(self.outcome, Outcome::Quit)
    }

    /// Whether it may have changed a name, a lemma or a setting, so that later statements depend on it.
    #[must_use]
    pub fn may_bind(&self) -> bool {
        // A question in a game may have been a `let`.
        matches!(self.outcome, Outcome::Set(_, false) | Outcome::Play(_))
            || matches!(&self.outcome, Outcome::Claim(claim) if claim.is_lemma)
            || bound_name(&self.source).is_some()
    }

    /// Whether it has given `ans` a new value.
    #[must_use]
    pub fn binds_ans(&self) -> bool {
        matches!(self.outcome, Outcome::Value(_) | Outcome::Position(..))
            && matches!(self.statement.as_deref(), None | Some(Statement::Evaluate(_)))
    }

    fn subject(&self) -> &Outcome {
        if let Outcome::Explain(subject, ..) = &self.outcome { subject } else { &self.outcome }
    }
}

/// The value of an expression.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Datum {
    /// `true` or `false`.
    Truth(bool),
    /// An ordinal, which may be a natural number.
    Ordinal(Ordinal),
    /// `first` or `second`.
    Player(Player),
    /// `none`, the move of a position that the second player wins.
    NoMove,
    /// A cell of a board.
    Cell(Cell),
    /// A move in the summand of this number, from 1.
    InSummand(usize, Box<Self>),
    /// A position of any kind.
    Position(Position),
    /// A set. A face is the set of its vertices.
    Set(Members),
    /// Members of a set that may have more, such as the winning moves of a position.
    AtLeast(Members),
    /// A set of positions with too many members to hold, as the call that gives it.
    Unlisted(String),
    /// A class of ordinals as it is written, and its least members as far as they are proved.
    Class(String, Vec<Ordinal>),
}

impl Datum {
    pub(crate) fn of(value: &Value) -> Self {
        match value {
            Value::Truth(truth) => Self::Truth(*truth),
            Value::Ordinal(ordinal) => Self::Ordinal(ordinal.clone()),
            Value::Player(player) => Self::Player(*player),
            Value::NoMove => Self::NoMove,
            Value::Cell(cell) => Self::Cell(cell.clone()),
            Value::InSummand(number, bite) => {
                Self::InSummand(*number, Self::from(Move::clone(bite)).into())
            }
            Value::Position(position) => Self::Position(position.clone()),
            Value::Set(set) => Self::Set(Members(set.clone(), None)),
            Value::Class(class) => Self::Class(
                Notation::Unicode.display(&*class.definition).to_string(),
                class.first.clone(),
            ),
            Value::AtLeast(set) => Self::AtLeast(Members(set.found.clone(), Some(Arc::clone(set)))),
            Value::Generated(set) => match &set.written {
                Some(members) => Self::Set(Members(members.clone(), None)),
                None => Self::Unlisted(Notation::Unicode.display(value).to_string()),
            },
        }
    }
}

/// A face is the set of its vertices, and a number is an ordinal.
impl From<Move> for Datum {
    fn from(bite: Move) -> Self {
        Self::of(&bite.into())
    }
}

/// The members of a set, which may be a range too long to hold.
///
/// ```
/// use ordinal_chomp::{Calculator, Datum};
///
/// let reports = Calculator::new().run("7..10^30");
/// let Some(Ok(Datum::Set(members))) = reports[0].value() else { panic!("a range is a set") };
/// assert_eq!(members.iter().nth(1), Some(Datum::Ordinal(8.into())));
/// assert_eq!(members.range().unwrap().start, 7);
/// assert!(members.doubt().is_none());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Members(Set, Option<Arc<PartialSet>>);

impl Members {
    /// Each member in rising order, made as it is asked for.
    pub fn iter(&self) -> impl Iterator<Item = Datum> {
        self.0.iter().map(|member| Datum::of(&member))
    }

    /// The natural numbers that they are, if the set is held by its ends, as `7..10^30` is.
    #[must_use]
    pub fn range(&self) -> Option<Range<Ordinal>> {
        let Range { start, end } = self.0.as_range()?.clone();
        Some(Ordinal::natural(start)..Ordinal::natural(end))
    }

    /// Why the set may have further members, if it may.
    #[must_use]
    pub fn doubt(&self) -> Option<&Unknown> {
        self.1.as_ref().map(|set| &set.reason)
    }
}

impl Display for Members {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Notation::of(f).write(&self.0, f)
    }
}

//! Running statements.

mod account;
mod arithmetic;
pub mod certify;
mod claims;
pub mod drawing;
mod explanation;
mod expression;
mod factor;
pub mod game;
pub mod help;
pub mod memo;
mod parse;
pub mod plot;
mod query;
mod replay;
pub mod report;
pub mod results;
pub mod settings;
pub mod table;
pub mod tally;
#[cfg(test)]
mod tests;
mod unfinished;
pub mod watch;

use std::fmt;
use std::sync::Arc;

use self::claims::{Kept, Recalled, Settled, claim};
use self::query::{answer, explain, unknown_value};
use self::report::{Evaluation, Outcome, Report};
use self::settings::{Ceiling, Settings};
use self::table::{RowSink, Table};
use crate::budget::Budget;
use crate::language::Error;
use crate::language::binding::Binding;
use crate::language::context::Context;
use crate::language::evaluator::Evaluator;
use crate::language::names::Names;
use crate::language::syntax::{
    Callee, Expr, Source, Statement, Target, bound_name, parse_statement,
};
use crate::language::value::Value;
use crate::laws::{Lemmas, Theory};
use crate::proof::{Message, Unknown, message};
use crate::prover::CheckedProofs;
use crate::solver::Solver;
use crate::solver::game::Game;

/// The longest statement, in bytes, whose syntax tree is kept in its report for `--echo`.
const LONGEST_KEPT: usize = 2_000;

/// Runs scripts in the calculator's language, and keeps their names and settings.
///
/// ```
/// use ordinal_chomp::Calculator;
///
/// let mut calculator = Calculator::new();
/// calculator.run("let rows = 3");
/// let reports = calculator.run("winner(rows×ω); 1 - 2");
/// assert!(reports[0].to_string().starts_with("first"));
/// assert!(reports[1].error().is_some());
/// ```
#[derive(Default)]
pub struct Calculator {
    solver: Solver,
    names: Names,
    lemmas: Lemmas,
    last_game: Option<Game>,
    ceiling: Ceiling,
    skips_spot_check: bool,
}

impl fmt::Debug for Calculator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Calculator").field("solver", &self.solver).finish_non_exhaustive()
    }
}

impl Calculator {
    /// A calculator with the default limits and no names.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Its solver, which holds its limits.
    pub fn solver(&mut self) -> &mut Solver {
        &mut self.solver
    }

    /// Lowers the settings to the ceiling, above which no `set` will raise them.
    pub fn set_ceiling(&mut self, ceiling: Ceiling) {
        self.ceiling = ceiling;
        ceiling.lower(&mut self.solver);
    }

    /// Turns the spot check on, as it is at the start, or off.
    ///
    /// The spot check evaluates a few instances of a quantified claim before any proof is sought, so
    /// that a bug in the prover cannot prove a claim that they contradict. Turn it off only to test
    /// the prover, since it would hide such a bug.
    pub fn set_spot_check(&mut self, is_on: bool) {
        self.skips_spot_check = !is_on;
    }

    /// Unsets the name that the statement has set, as if it had failed. Use it after an interrupt,
    /// when the value depends on how far the work had come.
    pub fn unset(&mut self, report: &Report) {
        self.abandon(&report.source);
    }

    /// The names that have a value, and the start of a call of each defined function, in no order.
    pub(crate) fn names(&self) -> impl Iterator<Item = String> {
        let calls = self.names.functions().map(|name| format!("{name}("));
        self.names.bound().map(str::to_owned).chain(calls)
    }

    /// The labels of the session's claims, in no order.
    pub(crate) fn labels(&self) -> impl Iterator<Item = &str> {
        self.lemmas.labels()
    }

    /// Runs one statement. The rows of a long table go to the `sink` as they come, if there is one.
    pub(crate) fn execute(&mut self, source: Source, mut sink: Option<RowSink<'_>>) -> Report {
        let mut source = Arc::new(source);
        let (budget, mut notes, mut operands) = (self.solver.budget(), Vec::new(), 0);
        let attempt = |this: &mut Self| {
            notes.clear();
            let (statement, remarks) = parse_statement(&mut source, &this.names)?;
            (notes, operands) = (remarks, statement.expressions().len());
            let sink = sink.as_mut().map(|sink| &mut **sink as RowSink<'_>);
            let outcome = this.carry_out(&statement, &budget, sink, &mut notes)?;
            Ok((statement, outcome))
        };
        let has_output = |done: &Result<_, Error>| {
            matches!(done, Ok((_, Outcome::Table(Table { rows_sent: 1.., .. }))))
        };
        let done = self.with_room(&budget, attempt, has_output);
        let mut kept = None;
        let outcome = done.and_then(|(statement, outcome)| {
            if let (Statement::Evaluate(_) | Statement::Let(..) | Statement::Define(_), [expr]) =
                (&statement, statement.expressions())
            {
                self.remember(&outcome, expr)?;
            }
            kept = (source.text.len() <= LONGEST_KEPT).then(|| Arc::new(statement));
            Ok(outcome)
        });
        let outcome = outcome.unwrap_or_else(|error| {
            self.abandon(&source);
            Outcome::Error(error)
        });
        if budget.has_resumed() {
            notes.push(message!("this result comes from a search that was resumed"));
        }
        let mut report = Report { statement: kept, notes, ..Report::new(source, outcome) };
        unfinished::mark(&mut report, operands);
        report
    }

    /// The caches must not change an answer. So work that ran out of memory while they held some runs
    /// again without them, unless it `has_output` already.
    fn with_room<T>(
        &mut self,
        budget: &Budget,
        mut work: impl FnMut(&mut Self) -> T,
        has_output: impl Fn(&T) -> bool,
    ) -> T {
        let first = Some(work(self)).filter(|done| has_output(done) || !budget.was_crowded_out());
        first.unwrap_or_else(|| {
            self.solver.clear_caches();
            work(self)
        })
    }

    /// Runs `work` with the session's names and lemmas, and gives its notes too.
    fn evaluating<T>(
        &mut self,
        budget: &Budget,
        is_explained: bool,
        work: impl FnOnce(&mut Evaluator<'_>, Theory<'_>) -> T,
    ) -> (T, Vec<Message>) {
        let theory = Theory::of_session(&self.lemmas);
        let mut context = Context::new(self.solver.inquiry_under(budget.clone()), is_explained);
        context.spot_check = !self.skips_spot_check;
        let prover = CheckedProofs(theory);
        let mut evaluator = Evaluator::new(context, &self.names, &prover);
        (work(&mut evaluator, theory), evaluator.context.into_notes())
    }

    /// Unsets the name that a statement would have set, so that nothing runs on a stale value.
    pub(crate) fn abandon(&mut self, source: &Arc<Source>) {
        match bound_name(source) {
            Some(Target::Value(name)) => self.names.set(name, Binding::Failed(source.mention())),
            Some(Target::Function(name)) => {
                self.names.define(name, Callee::Failed(source.mention()));
            }
            Some(Target::Label(label)) => self.lemmas.add(Some(&label), None, None),
            None => {}
        }
    }

    fn carry_out(
        &mut self,
        statement: &Statement,
        budget: &Budget,
        sink: Option<RowSink<'_>>,
        notes: &mut Vec<Message>,
    ) -> Result<Outcome, Error> {
        let explained = matches!(
            statement,
            Statement::Explain(_)
                | Statement::Recall(_)
                | Statement::Factor { is_explained: true, .. }
        );
        let last_game = matches!(statement, Statement::Replay(..)).then(|| self.last_game.clone());
        let session = Theory::of_session(&self.lemmas);
        let recalled = match statement {
            Statement::Recall(label) => match Recalled::new(session, label)? {
                Ok(recalled) => Some(recalled),
                Err(axiom) => return Ok(Outcome::Help(axiom)),
            },
            _ => None,
        };
        let (names, theory) =
            recalled.as_ref().map_or((&self.names, session), |it| (&*it.names, it.theory));
        let mut context = Context::new(self.solver.inquiry_under(budget.clone()), explained);
        context.spot_check = !self.skips_spot_check;
        let prover = CheckedProofs(theory);
        let mut evaluator = Evaluator::new(context, names, &prover);
        let outcome = match statement {
            Statement::Evaluate(expr) => answer(&mut evaluator, theory, expr),
            Statement::Let(name, expr) => evaluator.conclude(expr).map(|evaluation| {
                // A generated set can answer `in` even if it is too large to list.
                let is_lazy = matches!(evaluation.value, Ok(Value::Generated(_)));
                let shown = evaluation.clone().printable(&mut evaluator.context);
                let is_kept = is_lazy && shown.value.as_ref().is_err_and(Unknown::is_due_to_limits);
                Outcome::Let(name.clone(), if is_kept { evaluation } else { shown })
            }),
            Statement::Define(function) => Ok(Outcome::Define(Arc::clone(function))),
            Statement::Claim { expected, assertion } => {
                claim(&mut evaluator, theory, assertion, *expected)
            }
            Statement::Explain(assertion) => explain(&mut evaluator, theory, assertion, true),
            Statement::Recall(_) => {
                recalled.as_ref().expect("it was looked up").explain(&mut evaluator)
            }
            Statement::Command(command, expr) => query::command(&mut evaluator, *command, expr),
            Statement::Table(whole) => {
                table::table(&mut evaluator, whole, sink).map(Outcome::Table).or_else(unknown_value)
            }
            Statement::Plot(whole) => {
                plot::plot(&mut evaluator, whole).map(Outcome::Plot).or_else(unknown_value)
            }
            Statement::Certify(expr, file) => certify::certify(&mut evaluator, expr, file.as_ref())
                .map(Outcome::Certificate)
                .or_else(unknown_value),
            Statement::Factor { subject, is_explained } => {
                factor::factor(&mut evaluator, subject, *is_explained).or_else(unknown_value)
            }
            Statement::Load(file) => Ok(Outcome::Load(file.clone())),
            Statement::Draw(subject, bite) => {
                drawing::drawing(&mut evaluator, subject, bite.as_ref())
                    .map(Outcome::Draw)
                    .or_else(unknown_value)
            }
            Statement::Play(position, players) => {
                let game = replay::new_game(&mut evaluator, position, players.as_ref());
                game.map(Outcome::Play).or_else(unknown_value)
            }
            Statement::Replay(keyword, record) => {
                let game = replay::game(&mut evaluator, keyword, record, last_game.flatten());
                game.map(Outcome::Replay).or_else(unknown_value)
            }
            Statement::Print(style, text) => Ok(Outcome::Print(*style, text.clone())),
            Statement::Help(topic) => help::look_up(topic.as_ref()).map(Outcome::Help),
            Statement::Quit => Ok(Outcome::Quit),
            Statement::Set(name, value) => {
                name.iter().try_for_each(|name| {
                    settings::change(&mut self.solver, name, value.as_ref())
                })?;
                notes.extend(self.ceiling.lower(&mut self.solver));
                return Ok(Outcome::Set(Settings::of(&self.solver), name.is_none()));
            }
        };
        let settled = outcome.as_ref().ok().and_then(Settled::of);
        let kept = settled.and_then(|settled| Kept::of(&mut evaluator, statement, settled));
        notes.extend(evaluator.context.into_notes());
        if kept.is_some_and(|kept| !kept.add_to(&mut self.lemmas, self.solver.limits.memory / 8)) {
            notes.push(message!(
                "this claim is not kept, since lemmas may take an eighth of the memory limit"
            ));
        }
        outcome
    }

    /// Binds the name of a `let`, or `ans`.
    fn remember(&mut self, outcome: &Outcome, expr: &Expr) -> Result<(), Error> {
        let mut bind = |name: &str, mut evaluation: Evaluation| {
            // Names that are defined from each other would otherwise pile their steps up without end.
            evaluation.evidence.prune(100);
            self.names.set(name.to_owned(), Binding::Bound(evaluation));
        };
        match outcome {
            Outcome::Let(name, evaluation) => bind(name, evaluation.clone()),
            Outcome::Value(evaluation) => bind("ans", evaluation.clone()),
            Outcome::Position(analysis, evidence) => {
                let value = Ok(Value::Position(analysis.position.clone()));
                bind("ans", Evaluation { value, evidence: evidence.clone() });
            }
            Outcome::Define(function) => {
                self.names.define(function.name.clone(), Callee::Defined(Arc::clone(function)));
            }
            _ => {}
        }
        let is_named = matches!(outcome, Outcome::Let(..) | Outcome::Define(_));
        if is_named && self.names.weight() > self.solver.limits.memory / 4 {
            let limit = "too large: the values of all names together may take a quarter of the memory limit";
            return Err(Error::limit(&expr.span, &limit));
        }
        Ok(())
    }
}

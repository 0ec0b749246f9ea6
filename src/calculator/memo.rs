//! What a statement did to the names, kept so that another calculator need not do its work again.

use std::fmt::{self, Display, Formatter};
use std::io;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Calculator;
use super::claims::{Kept, Settled};
use super::parse;
use super::report::{Evaluation, Outcome, Report};
use crate::formula::{Notation, Spell};
use crate::language::Source;
use crate::language::binding::Binding;
use crate::language::evaluator::Evaluator;
use crate::language::syntax::{Target, bound_name, parse_statement};
use crate::language::value::{Kind, PartialSet, Set, Value};
use crate::laws::Theory;
use crate::proof::{Argument, Basis, Cause, Evidence, Message, OMISSION, Unknown, message};

/// A value of more characters is worked out again.
const LONGEST: u64 = 100_000;

/// What one statement did to the names, lemmas and settings. It prints as text that parses back.
///
/// A value or a verdict is kept with what it rests on, and an unknown with its reason. Anything
/// else, such as a function, a class or a setting, is kept as its statement.
///
/// ```
/// use ordinal_chomp::{Calculator, Standing};
///
/// let stored = Calculator::new().run("let best = moves(8×10)")[0].memo().to_string();
/// let mut later = Calculator::new();
/// later.restore(&stored.parse()?);
/// assert_eq!(later.run("count(best)")[0].rests_on(), Some(Standing::Computed));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Memo {
    text: String,
    file: Option<String>,
    line: usize,
    column: usize,
    effect: Effect,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Effect {
    Unset,
    /// The statement must run again.
    Run,
    Value(Spelled, Option<Basis>),
    Claim(Settled),
}

/// A value, as it would be typed.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Spelled {
    Known(String),
    AtLeast { found: String, moves_of: Option<String>, reason: Reason },
    Unknown(Reason),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Reason {
    text: String,
    is_open_problem: bool,
}

impl Memo {
    /// That of a statement which did not run to its end. It unsets the name that it would have set.
    #[must_use]
    pub fn of_unfinished(statement: &str) -> Self {
        Self::new(&Source::lone(statement), Effect::Unset)
    }

    fn new(source: &Source, effect: Effect) -> Self {
        let (text, file) = (source.text.clone(), source.file.as_deref().map(str::to_owned));
        Self { text, file, line: source.line, column: source.column, effect }
    }

    fn source(&self) -> Source {
        let (file, line, column) = (self.file.as_deref().map(Arc::from), self.line, self.column);
        Source { file, line, column, ..Arc::unwrap_or_clone(Source::lone(&self.text)) }
    }
}

impl Display for Memo {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).or(Err(fmt::Error))?)
    }
}

impl FromStr for Memo {
    type Err = io::Error;

    fn from_str(text: &str) -> io::Result<Self> {
        Ok(serde_json::from_str(text)?)
    }
}

impl Report {
    /// Its memo, which is worth keeping only if it [may bind](Self::may_bind).
    #[must_use]
    pub fn memo(&self) -> Memo {
        let keep = |value: &Result<Value, Unknown>, evidence: &Evidence| {
            Some(Effect::Value(Spelled::of(value)?, evidence.basis()))
        };
        let effect = match &self.outcome {
            Outcome::Error(_) => Some(Effect::Unset),
            Outcome::Let(_, it) | Outcome::Value(it) => keep(&it.value, &it.evidence),
            Outcome::Position(analysis, evidence) => {
                keep(&Ok(Value::Position(analysis.position.clone())), evidence)
            }
            outcome => Settled::of(outcome).map(Effect::Claim),
        };
        Memo::new(&self.source, effect.unwrap_or(Effect::Run))
    }
}

impl Calculator {
    /// Does to the names what the memo's statement did. Give it the memos in the order of their
    /// statements, and only those that this build wrote: what they say is believed without proof.
    pub fn restore(&mut self, memo: &Memo) {
        let source = Arc::new(memo.source());
        let restored = match &memo.effect {
            Effect::Unset => None,
            Effect::Run => return drop(self.execute(memo.source(), None)),
            Effect::Value(value, basis) => self.restore_value(&source, value, *basis),
            Effect::Claim(settled) => self.restore_claim(&source, *settled),
        };
        if restored.is_none() {
            self.abandon(&source);
        }
    }

    fn restore_value(
        &mut self,
        source: &Arc<Source>,
        value: &Spelled,
        basis: Option<Basis>,
    ) -> Option<()> {
        let Target::Value(name) = bound_name(source)? else { return None };
        let mut evidence = Evidence::default();
        if let Some(basis) = basis {
            let statement = Argument::code(&source.text);
            let about =
                message!("only the result of {} was kept; run it again for its steps", statement);
            evidence.count(basis);
            evidence = OMISSION.step(about).counting(&evidence).into();
        }
        self.names.set(name, Binding::Bound(Evaluation { value: value.read()?, evidence }));
        Some(())
    }

    fn restore_claim(&mut self, source: &Arc<Source>, settled: Settled) -> Option<()> {
        let (statement, _) = parse_statement(&mut Arc::clone(source), &self.names).ok()?;
        let keep =
            |evaluator: &mut Evaluator<'_>, _: Theory<'_>| Kept::of(evaluator, &statement, settled);
        let kept = self.evaluating(&self.solver.budget(), false, keep).0?;
        kept.add_to(&mut self.lemmas, self.solver.limits.memory / 8);
        Some(())
    }
}

impl Spelled {
    /// `None` unless it reads back as the same value.
    fn of(value: &Result<Value, Unknown>) -> Option<Self> {
        let text = |it: &dyn Spell| Notation::Unicode.display(it).to_string();
        let own = match value {
            Ok(own) => own,
            Err(unknown) => return Some(Self::Unknown(Reason::of(unknown))),
        };
        let spelled = match own {
            Value::Class(_) => return None,
            Value::Generated(set) => Self::Known(text(&set.enumeration)),
            _ if own.print_cost() > LONGEST => return None,
            Value::Set(set) if set.repeated().is_some() => return None,
            Value::AtLeast(set) => Self::AtLeast {
                found: text(&set.found),
                moves_of: set.moves_of.as_ref().map(|position| text(position)),
                reason: Reason::of(&set.reason),
            },
            _ => Self::Known(text(own)),
        };
        let is_same = match (own, spelled.read()?.ok()?) {
            (Value::Generated(own), Value::Generated(read)) => own.enumeration == read.enumeration,
            (_, read) => *own == read && own.kind() == read.kind(),
        };
        is_same.then_some(spelled)
    }

    fn read(&self) -> Option<Result<Value, Unknown>> {
        let value = |text: &String| parse::value(text).ok();
        match self {
            Self::Known(text) => value(text).map(Ok),
            Self::Unknown(reason) => Some(Err(reason.read())),
            Self::AtLeast { found, moves_of, reason } => {
                let Value::Set(found) = value(found)? else { return None };
                let moves_of = match moves_of.as_ref().and_then(value) {
                    Some(Value::Position(position)) => Some(position),
                    _ => None,
                };
                let found = Set::new(found.iter(), moves_of.as_ref().map(Kind::of_moves)).ok()?;
                let set = PartialSet { moves_of, found, reason: reason.read() };
                Some(Ok(Value::AtLeast(Arc::new(set))))
            }
        }
    }
}

impl Reason {
    fn of(unknown: &Unknown) -> Self {
        Self { text: unknown.to_string(), is_open_problem: unknown.is_open_problem() }
    }

    fn read(&self) -> Unknown {
        let cause = if self.is_open_problem { Cause::OpenProblem } else { Cause::NoTheorem };
        Unknown { cause, reason: Message::from_text(&self.text) }
    }
}

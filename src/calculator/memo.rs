//! What a statement did to the names, kept so that another calculator need not do its work again.

use std::fmt::{self, Display, Formatter};
use std::io;
use std::str::FromStr;
use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::Calculator;
use super::claims::{Kept, Settled};
use super::parse;
use super::report::{Evaluation, Outcome, Report};
use crate::formula::{Notation, Spell};
use crate::language::Source;
use crate::language::binding::Binding;
use crate::language::context::Context;
use crate::language::evaluator::Evaluator;
use crate::language::syntax::{Target, bound_name, parse_statement};
use crate::language::value::{Kind, PartialSet, Set, Value};
use crate::laws::Theory;
use crate::proof::{
    Argument, Basis, Cause, Evidence, Message, OMISSION, Standing, Unknown, message,
};
use crate::prover::CheckedProofs;

/// A value of more characters is worked out again.
const LONGEST: u64 = 100_000;

const STANDINGS: &[Standing] = &[
    Standing::Elementary,
    Standing::Computed,
    Standing::Formal,
    Standing::Published,
    Standing::HuddlestonShurman,
    Standing::Cited,
    Standing::Notes,
];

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
#[derive(Clone, Debug)]
pub struct Memo(Json);

impl Memo {
    /// That of a statement which did not run to its end. It unsets the name that it would have set.
    #[must_use]
    pub fn of_unfinished(statement: &str) -> Self {
        Self::new(&Source::lone(statement), "unset", &Json::Null)
    }

    fn new(Source { text, file, line, column, .. }: &Source, effect: &str, result: &Json) -> Self {
        let source = (text, file.as_deref(), line, column);
        Self(json!({ "source": source, "effect": effect, "result": result }))
    }
}

impl Display for Memo {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Memo {
    type Err = io::Error;

    fn from_str(text: &str) -> io::Result<Self> {
        Ok(Self(text.parse()?))
    }
}

impl Report {
    /// Its memo, which is worth keeping only if it [may bind](Self::may_bind).
    #[must_use]
    pub fn memo(&self) -> Memo {
        let value = |evaluation: &Evaluation| Some(("value", write_evaluation(evaluation)?));
        let kept = match &self.outcome {
            Outcome::Error(_) => Some(("unset", Json::Null)),
            Outcome::Let(_, evaluation) | Outcome::Value(evaluation) => value(evaluation),
            Outcome::Position(analysis, evidence) => value(&Evaluation {
                value: Ok(Value::Position(analysis.position.clone())),
                evidence: evidence.clone(),
            }),
            outcome => Settled::of(outcome).map(|Settled { is_lemma, basis }| {
                ("claim", json!({ "is_lemma": is_lemma, "basis": write_basis(basis) }))
            }),
        };
        let (effect, result) = kept.unwrap_or(("run", Json::Null));
        Memo::new(&self.source, effect, &result)
    }
}

impl Calculator {
    /// Does to the names what the memo's statement did. Give it the memos in the order of their
    /// statements, and only those that this build wrote: what they say is believed without proof.
    pub fn restore(&mut self, Memo(memo): &Memo) {
        let Ok((text, file, line, column)) =
            serde_json::from_value::<(String, Option<String>, _, _)>(memo["source"].clone())
        else {
            return;
        };
        let (file, bare) = (file.map(Arc::from), Arc::unwrap_or_clone(Source::lone(&text)));
        let source = Arc::new(Source { file, line, column, ..bare });
        let restored = match memo["effect"].as_str() {
            Some("run") => return drop(self.execute(Arc::unwrap_or_clone(source), None)),
            Some("value") => self.restore_value(&source, &memo["result"]),
            Some("claim") => self.restore_claim(&source, &memo["result"]),
            _ => None,
        };
        if restored.is_none() {
            self.abandon(&source);
        }
    }

    fn restore_value(&mut self, source: &Arc<Source>, result: &Json) -> Option<()> {
        let Target::Value(name) = bound_name(source)? else { return None };
        let mut evidence = Evidence::default();
        if let Some(basis) = read_basis(&result["basis"]).ok()? {
            let statement = Argument::code(&source.text);
            let about =
                message!("only the result of {} was kept; run it again for its steps", statement);
            evidence.count(basis);
            evidence = OMISSION.step(about).counting(&evidence).into();
        }
        self.names.set(name, Binding::Bound(Evaluation { value: read_value(result)?, evidence }));
        Some(())
    }

    fn restore_claim(&mut self, source: &Arc<Source>, result: &Json) -> Option<()> {
        let (statement, _) = parse_statement(&mut Arc::clone(source), &self.names).ok()?;
        let settled = Settled {
            is_lemma: result["is_lemma"].as_bool()?,
            basis: read_basis(&result["basis"]).ok()?,
        };
        let prover = CheckedProofs(Theory::of_session(&self.lemmas));
        let context = Context::new(self.solver.inquiry(), false);
        let kept =
            Kept::of(&mut Evaluator::new(context, &self.names, &prover), &statement, settled)?;
        kept.add_to(&mut self.lemmas, self.solver.limits.memory);
        Some(())
    }
}

/// `None` unless it reads back as the same value.
fn write_evaluation(Evaluation { value, evidence }: &Evaluation) -> Option<Json> {
    let text = |it: &dyn Spell| Notation::Unicode.display(it).to_string();
    let mut result = match value {
        Err(unknown) => json!({ "unknown": write_unknown(unknown) }),
        Ok(Value::Class(_)) => return None,
        Ok(Value::Generated(set)) => json!({ "value": text(&set.enumeration) }),
        Ok(value) if value.print_cost() > LONGEST => return None,
        Ok(Value::Set(set)) if set.repeated().is_some() => return None,
        Ok(Value::AtLeast(set)) => json!({
            "value": text(&set.found),
            "moves_of": set.moves_of.as_ref().map(|position| text(position)),
            "unknown": write_unknown(&set.reason),
        }),
        Ok(value) => json!({ "value": text(value) }),
    };
    result["basis"] = write_basis(evidence.basis());
    let is_same = match (value, read_value(&result)?) {
        (Ok(Value::Generated(own)), Ok(Value::Generated(read))) => {
            own.enumeration == read.enumeration
        }
        (Ok(own), Ok(read)) => *own == read && own.kind() == read.kind(),
        (own, read) => own.is_err() && read.is_err(),
    };
    is_same.then_some(result)
}

fn read_value(result: &Json) -> Option<Result<Value, Unknown>> {
    let value = |field| parse::value(result[field].as_str()?).ok();
    let Some(reason) = read_unknown(&result["unknown"]) else { return value("value").map(Ok) };
    let Some(Value::Set(found)) = value("value") else { return Some(Err(reason)) };
    let moves_of = match value("moves_of") {
        Some(Value::Position(position)) => Some(position),
        _ => None,
    };
    let found = Set::new(found.iter(), moves_of.as_ref().map(Kind::of_moves)).ok()?;
    Some(Ok(Value::AtLeast(Arc::new(PartialSet { moves_of, found, reason }))))
}

fn write_unknown(unknown: &Unknown) -> Json {
    json!({ "reason": unknown.to_string(), "is_open": unknown.is_open_problem() })
}

fn read_unknown(unknown: &Json) -> Option<Unknown> {
    // Every other part stood between the marks of code.
    let parts = unknown["reason"].as_str()?.split('`').enumerate();
    let parts =
        parts.map(|(at, part)| if at % 2 == 0 { part.into() } else { Argument::code(part) });
    let cause = if unknown["is_open"] == true { Cause::OpenProblem } else { Cause::NoTheorem };
    Some(Unknown { cause, reason: Message::list("", parts) })
}

fn write_basis(basis: Option<Basis>) -> Json {
    json!(basis.map(|it| (it.standing.to_string(), it.searched, it.cited)))
}

/// A standing that is not known is an error, and never passes for none.
fn read_basis(basis: &Json) -> io::Result<Option<Basis>> {
    let parts: Option<(String, bool, bool)> = serde_json::from_value(basis.clone())?;
    let read = |(name, searched, cited)| {
        let standing = STANDINGS.iter().find(|it| it.to_string() == name);
        Ok(Basis { standing: *standing.ok_or(io::ErrorKind::InvalidData)?, searched, cited })
    };
    parts.map(read).transpose()
}

//! The supremum and the least members of a class. Each is guessed, and is given only once its defining
//! property has been judged true like any claim.

use std::collections::BTreeSet;
use std::sync::Arc;

use itertools::Itertools;

use super::claim::judge;
use super::guesses::{at_the_end, ceilings, ends, landmarks};
use super::members::{Bounds, Member, MemberSearch};
use super::samples::value_of;
use crate::language::builtins::Extreme;
use crate::language::closure::Closure;
use crate::language::context::InContext;
use crate::language::evaluator::Evaluator;
use crate::language::instances::interval;
use crate::language::judgement::Judgement;
use crate::language::rules::CLASSES;
use crate::language::syntax::{Binder, Domain, Expr, Form, Justification, Operator};
use crate::language::value::{Class, Value};
use crate::language::{Error, Halt, Span};
use crate::laws::Theory;
use crate::ordinal::{Ordinal, Relation};
use crate::proof::{Evidence, Unknown, message};

/// How many guesses a counterexample may correct.
const MOST_GUESSES: usize = 24;

/// The value of the call at `span`, whose argument evaluates to a class.
pub fn extreme(
    evaluator: &mut Evaluator<'_>,
    theory: Theory<'_>,
    extreme: Extreme,
    written: &Expr,
    span: &Span,
) -> Result<Ordinal, Halt> {
    evaluator.budget().spend(5e-4)?;
    let Value::Class(class) = evaluator.silently(|this| this.evaluate(written))? else {
        return Err(Unknown::no_theorem(message!("{} is not known", written.span.quote())).into());
    };
    let mut inquiry = ClassInquiry { evaluator, theory, written, class: Closure::of(&class) };
    let found = match extreme {
        Extreme::Min => inquiry.least(&[])?.ok_or("is empty, so it has no least member"),
        Extreme::Sup => inquiry.supremum()?.ok_or("is unbounded, so it has no supremum"),
        Extreme::Max => inquiry.greatest()?.ok_or("has no greatest member"),
    };
    let (value, evidence) =
        found.map_err(|fault| Error::new(&written.span, message!("this class {}", fault)))?;
    let step = CLASSES.step(message!("{} is {}", span.quote(), &value));
    evaluator.context.accept(evidence.under(step));
    Ok(value)
}

/// The same class, with as many of its first few members as are proved in a short time.
pub fn with_first_members(
    evaluator: &mut Evaluator<'_>,
    theory: Theory<'_>,
    class: &Class,
) -> Result<Value, Halt> {
    const SHOWN: usize = 4;
    let (mut shown, closure) = (Class { first: Vec::new(), ..class.clone() }, Closure::of(class));
    let budget = evaluator.budget().for_short_search();
    while shown.first.len() < SHOWN {
        let next = evaluator.under(budget.portion(0.5), |this| {
            this.inside(closure.scope.clone(), |evaluator| {
                ClassInquiry { evaluator, theory, written: &closure.written, class: closure }
                    .least(&shown.first)
            })
        });
        match next {
            Ok(Some((member, evidence))) => {
                let step = CLASSES.step(message!("the next member is {}", &member));
                evaluator.context.accept(evidence.under(step));
                shown.first.push(member);
            }
            Ok(None) => {
                shown.is_complete = true;
                break;
            }
            Err(Halt::Unknown(unknown)) if !unknown.is_final() => {
                let note =
                    message!("it is not known whether this class has any member that is not shown");
                evaluator.context.note(note);
                break;
            }
            Err(halt) => return Err(halt),
        }
    }
    Ok(Value::Class(Arc::new(shown)))
}

struct ClassInquiry<'i, 'a> {
    evaluator: &'i mut Evaluator<'a>,
    theory: Theory<'i>,
    /// An expression for the class, in the evaluator's scope.
    written: &'i Expr,
    class: &'i Closure,
}

impl ClassInquiry<'_, '_> {
    /// The least member after the `earlier` ones, which are its first. `None` if it has no more.
    fn least(&mut self, earlier: &[Ordinal]) -> Result<Option<Member>, Halt> {
        const LARGE: u64 = 32;
        let is_later = |it: &Ordinal| earlier.last().is_none_or(|last| it > last);
        let pool = landmarks(self.evaluator, self.class, earlier);
        let is_filter = self.is_filter();
        let offer = |bounds: &Bounds| {
            let all = ends(bounds, 5).into_iter().chain(pool.iter().cloned());
            all.filter(|it| !is_filter || is_later(it)).sorted().dedup().collect()
        };
        let found = self.members(&offer, if is_filter { 1 } else { 200 })?;
        let mut best =
            found.into_iter().filter(|(it, _)| is_later(it)).min_by(|a, b| a.0.cmp(&b.0));
        let letter = self.letter();
        let own = || Expr::named(&letter);
        for _ in 0..MOST_GUESSES {
            let is_earlier =
                earlier.last().map(|last| own().is(Relation::AT_MOST, Expr::ordinal(last)));
            let statement = match best.as_ref().map(|(guess, _)| guess) {
                // Going through the smaller numbers finds the least of them at once.
                Some(guess) if guess.is_finite() && *guess > LARGE && is_filter => {
                    let is_outside =
                        Expr::built(Form::Not(Box::new(own().member_of(self.written))));
                    let below = Domain::Ordinals(vec![(Relation::LESS, Expr::ordinal(guess))]);
                    any(is_earlier.into_iter().chain([is_outside]))
                        .for_all(vec![Binder::built(&letter, below)])
                }
                guess => {
                    let is_no_less = guess.map(|it| Expr::ordinal(it).is(Relation::AT_MOST, own()));
                    any(is_earlier.into_iter().chain(is_no_less)).for_all(self.each_member())
                }
            };
            match (self.judge(&statement)?, best) {
                ((Judgement { holds: true, .. }, proof), Some((member, mut evidence))) => {
                    evidence.merge(proof);
                    return Ok(Some((member, evidence)));
                }
                ((Judgement { holds: true, .. }, proof), None) => {
                    self.evaluator.context.accept(proof);
                    return Ok(None);
                }
                ((judgement, evidence), _) => {
                    let Some(smaller) = counterexample(&judgement, &letter) else { break };
                    best = Some((smaller, evidence));
                }
            }
        }
        Err(self.not_found("least member"))
    }

    /// `None` if the class is unbounded.
    fn supremum(&mut self) -> Result<Option<Member>, Halt> {
        let [early, late] = [self.greatest_found(3)?, self.greatest_found(5)?];
        let end =
            at_the_end(self.evaluator, self.class).into_iter().flat_map(|it| [it.limit_part(), it]);
        let mut guesses: BTreeSet<_> =
            ceilings(&early, 4).into_iter().chain(end).filter(|it| *it > late).collect();
        guesses.extend((early == late).then(|| late.clone()));
        let is_likely_unbounded = !late.is_countable();
        if is_likely_unbounded && self.is_unbounded()? {
            return Ok(None);
        }
        let (letter, smaller) = (self.letter(), self.written.unused_letter(&["γ", "δ"]));
        let (mut least, mut has_failed) = (late.clone(), false);
        for _ in 0..MOST_GUESSES {
            let Some(guess) = guesses.pop_first() else { break };
            let is_bound = Expr::named(&letter).is(Relation::AT_MOST, Expr::ordinal(&guess));
            let is_exceeded = Expr::named(&smaller).is(Relation::LESS, Expr::named(&letter));
            let below = Binder::built(
                &smaller,
                Domain::Ordinals(vec![(Relation::LESS, Expr::ordinal(&guess))]),
            );
            let is_least = is_exceeded.for_some(self.each_member()).for_all(vec![below]);
            let parts = [is_bound.for_all(self.each_member())].into_iter();
            let statement =
                Expr::connected(Operator::And, parts.chain((!guess.is_zero()).then_some(is_least)));
            match self.judge(&statement) {
                Ok((Judgement { holds: true, .. }, evidence)) => {
                    return Ok(Some((guess, evidence)));
                }
                Ok((judgement, _)) if let Some(bound) = counterexample(&judgement, &smaller) => {
                    guesses = BTreeSet::from([least.clone(), bound]);
                }
                Ok((judgement, _)) => {
                    least = counterexample(&judgement, &letter).unwrap_or(least);
                    guesses.retain(|it| *it >= least);
                }
                Err(Halt::Unknown(unknown)) if !unknown.is_final() && !has_failed => {
                    has_failed = true;
                    guesses.extend((early != late).then(|| late.clone()));
                }
                Err(Halt::Unknown(unknown)) if !unknown.is_final() => break,
                Err(halt) => return Err(halt),
            }
        }
        if !is_likely_unbounded && self.is_unbounded()? {
            return Ok(None);
        }
        Err(self.not_found("supremum"))
    }

    /// `None` if the class has no greatest member.
    fn greatest(&mut self) -> Result<Option<Member>, Halt> {
        let Some((bound, mut evidence)) = self.supremum()? else { return Ok(None) };
        let (judgement, proof) = self.judge(&Expr::ordinal(&bound).member_of(self.written))?;
        evidence.merge(proof);
        Ok(judgement.holds.then_some((bound, evidence)))
    }

    /// The greatest of some members, or 0. It grows with `steps` if they approach a limit.
    fn greatest_found(&mut self, steps: u64) -> Result<Ordinal, Halt> {
        let (pool, is_filter) = (landmarks(self.evaluator, self.class, &[]), self.is_filter());
        let offer = |bounds: &Bounds| {
            let is_approached = interval(bounds).1.is_some_and(|end| end.is_countable());
            let others = pool.iter().filter(|_| is_filter || !is_approached).cloned();
            ends(bounds, steps).into_iter().chain(others).sorted().rev().dedup().collect()
        };
        let found = self.members(&offer, if is_filter { 1 } else { 200 })?;
        Ok(found.into_iter().map(|(member, _)| member).max().unwrap_or(Ordinal::ZERO))
    }

    /// False also if that is not known.
    fn is_unbounded(&mut self) -> Result<bool, Halt> {
        let is_bounded = |binder: &Binder| matches!(&binder.domain, Domain::Ordinals(bounds) if bounds.iter().any(|(it, _)| !it.allows(Relation::GREATER)));
        if matches!(&self.class.written.form, Form::Comprehension(set) if set.binders.iter().all(is_bounded))
        {
            return Ok(false);
        }
        let any = self.written.unused_letter(&["γ", "δ"]);
        let is_exceeded = Expr::named(&any).is(Relation::LESS, Expr::named(&self.letter()));
        let binder = Binder::built(&any, Domain::Ordinals(Vec::new()));
        match self.judge(&is_exceeded.for_some(self.each_member()).for_all(vec![binder])) {
            Err(Halt::Unknown(unknown)) if !unknown.is_final() => Ok(false),
            judged => Ok(judged?.0.holds),
        }
    }

    fn is_filter(&self) -> bool {
        matches!(&self.class.written.form, Form::Comprehension(set)
            if set.filtered().is_some_and(|it| matches!(it.domain, Domain::Ordinals(_))))
    }

    fn members(
        &mut self,
        offer: &dyn Fn(&Bounds) -> Vec<Ordinal>,
        most: usize,
    ) -> Result<Vec<Member>, Halt> {
        let budget = self.evaluator.budget().for_short_search().portion(0.3);
        self.evaluator.under(budget, |this| MemberSearch { offer, most }.of(this, self.class))
    }

    fn letter(&self) -> String {
        self.written.unused_letter(&["ξ", "η"])
    }

    fn each_member(&self) -> Vec<Binder> {
        vec![Binder::built(&self.letter(), Domain::Set(self.written.clone()))]
    }

    fn judge(&mut self, statement: &Expr) -> Result<(Judgement, Evidence), Halt> {
        let (theory, plainly) = (self.theory, Justification::default());
        match self.evaluator.with_evidence(|this| judge(this, theory, statement, &plainly, true)) {
            (Err(Halt::Unknown(unknown)), _) if !unknown.is_final() => {
                let reword =
                    |why| message!("no value is proved, since {} is undecided: {}", statement, why);
                Err(unknown.reworded(reword).into())
            }
            (judged, evidence) => Ok((judged?, evidence)),
        }
    }

    fn not_found(&self, wanted: &'static str) -> Halt {
        let reason = message!(
            "no ordinal was proved to be the {} of {}; a claim can say which it is, with a proof in steps",
            wanted,
            self.written.span.quote()
        );
        self.evaluator
            .budget()
            .check()
            .map_or_else(Halt::from, |()| Unknown::no_theorem(reason).into())
    }
}

/// The disjunction, which is false if it has no parts.
fn any(parts: impl Iterator<Item = Expr>) -> Expr {
    let parts = parts.collect_vec();
    if parts.is_empty() {
        Expr::built(Form::Truth(false))
    } else {
        Expr::connected(Operator::Or, parts)
    }
}

/// The value of the outermost variable of a counterexample, if it has this name.
fn counterexample(judgement: &Judgement, name: &str) -> Option<Ordinal> {
    let (_, given) = judgement.instance.first().filter(|(own, _)| own == name)?;
    if let Value::Ordinal(ordinal) = value_of(given)? { Some(ordinal) } else { None }
}

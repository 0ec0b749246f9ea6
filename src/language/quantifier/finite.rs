//! Going through a finite range.

use std::sync::Arc;
use std::time::{Duration, Instant};

use itertools::Either;

use super::{INSTANCES, describe};
use crate::language::evaluate::Evaluator;
use crate::language::logic::{Instance, Judgement};
use crate::language::syntax::{Binder, Quantified};
use crate::language::value::Set;
use crate::language::{Error, Halt, with_stack};
use crate::proof::{Argument, Evidence, Message, Unknown, message};

impl<'a> Evaluator<'a> {
    pub(super) fn go_through(
        &mut self,
        whole: &'a Quantified,
        binders: &'a [Binder],
        set: &Set,
    ) -> Result<Judgement, Halt> {
        let name = &binders[0].name;
        let judge = |this: &mut Self, value| {
            this.with(name, value, |this| with_stack(|| this.quantify(whole, &binders[1..])))
        };
        let (mut evidence, mut unknown, mut rehearsal) =
            (Evidence::default(), None, Rehearsal::new(set.greatest(2), set.len()));
        let values = if self.is_rehearsing {
            Either::Left(set.greatest(2).into_iter())
        } else {
            Either::Right(set.iter())
        };
        for value in values {
            self.budget().spend(2e-6)?;
            rehearsal.consider(self, |this, value| judge(this, value).err());
            let instance = || -> Instance { vec![(name.clone(), Arc::new(value.clone()))] };
            match self.apart(|this| judge(this, value.clone())) {
                (Ok(found), own) if found.holds == whole.decisive => {
                    return Ok(self.decided(whole, instance(), found, own));
                }
                (Ok(_), mut own) => {
                    if self.room > 0 && !own.is_empty() {
                        self.room -= 1;
                        own = own.under(INSTANCES.step(message!("for {}", describe(&instance()))));
                    } else {
                        own.truncate(0);
                    }
                    evidence.merge(own);
                }
                (Err(Halt::Error(error)), _) => return Err(in_instance(error, &instance()).into()),
                (Err(Halt::Unknown(reason)), _) => {
                    let reason = reason
                        .reworded(|reason| message!("for {}, {}", describe(&instance()), reason));
                    if reason.is_final() {
                        return Err(reason.into());
                    }
                    unknown.get_or_insert(reason);
                }
            }
        }
        unknown.map_or(Ok(()), Err::<(), Unknown>)?;
        let truth = if whole.decisive { "fails" } else { "holds" };
        let about = message!(
            "it {} for each of the {} values of {}",
            truth,
            set.len(),
            Argument::name(name)
        );
        self.accept(evidence.under(INSTANCES.step(about)));
        Ok((!whole.decisive).into())
    }

    /// The judgement that a decisive instance gives, where `inner` is that of the rest.
    pub(super) fn decided(
        &mut self,
        whole: &Quantified,
        instance: Instance,
        inner: Judgement,
        evidence: Evidence,
    ) -> Judgement {
        let truth = if whole.decisive { "holds" } else { "fails" };
        let about =
            message!("{} {} for {}", self.quote(whole.body.span), truth, describe(&instance));
        self.accept(evidence.under(INSTANCES.step(about)));
        Judgement { instance: [instance, inner.instance].concat(), ..inner }
    }
}

pub fn in_instance(error: Error, instance: &Instance) -> Error {
    error.reworded(|message: Message| message!("for {}, {}", describe(instance), message))
}

/// Tries the greatest values of a range ahead of their turn, since one search of the largest board
/// answers for all the smaller ones. It only fills the cache, so it may go by the clock.
pub struct Rehearsal<T> {
    /// The second greatest is there because the greatest is often a square, which needs no search.
    values: Vec<T>,
    started: Instant,
    due: Duration,
}

impl<T: Clone> Rehearsal<T> {
    /// A rehearsal may cost this many times what the range has taken so far. That bounds the waste
    /// if an early instance turns out to be decisive.
    const STAKE: f64 = 24.0;

    pub fn new(greatest_first: impl IntoIterator<Item = T>, count: u64) -> Self {
        let values = greatest_first.into_iter().take(if count > 3 { 2 } else { 0 }).collect();
        Self { values, started: Instant::now(), due: Duration::from_millis(2) }
    }

    /// `run` evaluates an instance, and says why if that gave no value.
    pub fn consider<'a>(
        &mut self,
        evaluator: &mut Evaluator<'a>,
        run: impl Fn(&mut Evaluator<'a>, T) -> Option<Halt>,
    ) {
        if self.values.is_empty()
            || evaluator.budget().is_rationed()
            || self.started.elapsed() < self.due
        {
            return;
        }
        let stake = self.started.elapsed().as_secs_f64() * Self::STAKE;
        let budget =
            evaluator.budget().allowing(stake.min(evaluator.budget().seconds_left() / 2.0));
        evaluator.is_rehearsing = true;
        self.values.retain(|value| {
            let halt = evaluator
                .unheard(|this| this.under(budget.clone(), |this| run(this, value.clone())));
            matches!(halt, Some(Halt::Unknown(unknown)) if unknown.is_for_want_of_effort())
        });
        evaluator.is_rehearsing = false;
        self.due = self.started.elapsed() * 2;
    }
}

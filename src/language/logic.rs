//! The connectives, in a logic with three values: true, false and unknown.

use super::Halt;
use super::context::InContext;
use super::judgement::Judgement;
use super::syntax::Operator;
use crate::proof::{Evidence, Unknown};

/// Stops at the first operand that settles the chain, and then rests on that one alone.
pub fn connective<'a, E: InContext<'a>, T>(
    this: &mut E,
    operator: Operator,
    operands: &[T],
    judge: impl Fn(&mut E, &T) -> Result<Judgement, Halt>,
) -> Result<Judgement, Halt> {
    let settled = operator != Operator::And;
    let (mut rest, mut evidence) = (Ok(Judgement::from(!settled)), Evidence::default());
    for (index, operand) in operands.iter().enumerate() {
        match this.with_evidence(|this| judge(this, operand)) {
            (Ok(found), own) if found.holds == operator.settled_by(index, operands.len()) => {
                this.context().accept(own);
                return Ok(Judgement { holds: settled, ..found });
            }
            (Ok(found), own) => {
                rest = rest.map(|so_far| so_far.and(found));
                evidence.merge(own);
            }
            (Err(Halt::Unknown(unknown)), _) if !unknown.is_final() => {
                rest = rest.and(Err(unknown));
            }
            (Err(halt), _) => return Err(halt),
        }
    }
    this.context().accept(evidence);
    Ok(rest?)
}

/// A chain of `iff`, which no operand settles by itself.
pub fn equivalence(
    operands: impl Iterator<Item = Result<Judgement, Halt>>,
) -> Result<Judgement, Halt> {
    let mut whole: Result<_, Unknown> = Ok(Judgement::from(true));
    for operand in operands {
        whole = match operand {
            Ok(found) => whole.map(|so_far| Judgement {
                holds: so_far.holds == found.holds,
                ..so_far.and(found)
            }),
            Err(Halt::Unknown(unknown)) => whole.and(Err(unknown)),
            Err(error) => return Err(error),
        };
    }
    Ok(whole?)
}

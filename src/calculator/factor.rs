//! The statement `factor`.

use super::arithmetic;
use super::report::{Factorization, Outcome};
use crate::language::builtins::primes::accept_as_prime;
use crate::language::context::InContext;
use crate::language::evaluator::Evaluator;
use crate::language::rules::EVALUATION;
use crate::language::syntax::Expr;
use crate::language::{Error, Halt};
use crate::ordinal::{Ordinal, PrimePower};
use crate::proof::message;
use crate::working::product_of;

pub(super) fn factor(
    evaluator: &mut Evaluator<'_>,
    subject: &Expr,
    is_explained: bool,
) -> Result<Outcome, Halt> {
    let (found, evidence) = evaluator.with_evidence(|this| prime_factors(this, subject));
    let (ordinal, powers) = found?;
    let whole = Factorization { ordinal, product: product_of(&powers), powers, evidence };
    if !is_explained {
        return Ok(Outcome::Factor(whole));
    }
    let mut steps = whole.evidence.steps();
    let (ordinal, product) = (&whole.ordinal, &whole.product);
    steps.push(EVALUATION.step(match product.as_constant() {
        Some(only) if *only > 1 => message!("{} is itself prime", ordinal),
        _ => message!("as a product of primes, {} is {}", ordinal, product),
    }));
    let working = arithmetic::factoring(evaluator, subject, &whole);
    Ok(Outcome::Explain(Box::new(Outcome::Factor(whole)), steps, working))
}

fn prime_factors(
    evaluator: &mut Evaluator<'_>,
    subject: &Expr,
) -> Result<(Ordinal, Vec<PrimePower>), Halt> {
    let ordinal = evaluator.operand(subject)?.ordinal()?.clone();
    if ordinal.is_zero() {
        return Err(Error::new(&subject.span, message!("0 is no product of primes")).into());
    }
    let powers = ordinal.prime_factors(evaluator.context.budget());
    let powers = powers.map_err(|limit| Error::too_large(&subject.span, limit))?;
    for power in &powers {
        accept_as_prime(&mut evaluator.context, &power.prime);
    }
    Ok((ordinal, powers))
}

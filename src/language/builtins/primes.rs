//! Primes, and what is said of one that is only probable.

use super::definition::Definition;
use crate::language::Error;
use crate::language::context::Context;
use crate::language::rules::PROBABLE_PRIME;
use crate::ordinal::Ordinal;
use crate::proof::message;

pub static IS_PRIME: Definition = Definition {
    signature: "is_prime(a)",
    summary: "Whether $a ≥ 2$ and it is no product of two smaller ordinals. See also `factor`.",
    example: ("is_prime(ω²+1)", "true"),
    arity: 1..=1,
    apply: |context, call| {
        let a = call[0].ordinal()?;
        let is_prime =
            a.is_prime(context.budget()).map_err(|it| Error::too_large(call.span, it))?;
        if is_prime {
            accept_as_prime(context, a);
        }
        Ok(is_prime.into())
    },
};

/// Records it if an ordinal that has passed the test is only a probable prime.
pub fn accept_as_prime(context: &mut Context<'_>, prime: &Ordinal) {
    if prime.is_beyond_certain_test() {
        let remark = message!(
            "{} is a probable prime: it passes the Baillie–PSW test, which is no proof",
            prime
        );
        context.accept(PROBABLE_PRIME.step(remark.clone()).into());
        context.note(remark);
    }
}

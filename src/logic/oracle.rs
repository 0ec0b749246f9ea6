//! The facts about particular positions that the checker takes on trust.

use crate::budget::poll;
use crate::ordinal::Ordinal;
use crate::position::Eventually;
use crate::proof::{Evidence, Proved};
use crate::term::{Shape, Symbol, Term};

/// Answers questions about positions without variables. `None` means that it does not know.
pub trait Oracle {
    /// The value at constants of a symbol that is [about the game](Symbol::is_about_the_game).
    fn value(&mut self, symbol: Symbol, arguments: &[Ordinal]) -> Option<Proved<Ordinal>>;

    /// Which boards `[p, q, rows…]` with a large finite q are P-positions.
    fn periodicity(&mut self, rows: &[u64]) -> Option<Proved<Eventually>>;
}

/// The value of a term without variables, unless it is undefined or unknown. The derivations of the
/// oracle's answers are added to `evidence`.
pub fn evaluate(term: &Term, oracle: &mut dyn Oracle, evidence: &mut Evidence) -> Option<Ordinal> {
    let Shape::Apply(symbol, arguments) = term.shape() else { return term.as_constant().cloned() };
    let values: Vec<_> =
        arguments.iter().map(|part| evaluate(part, oracle, evidence)).collect::<Option<_>>()?;
    poll(0).ok()?;
    if !symbol.is_about_the_game() {
        return symbol.apply(&values);
    }
    let answer = oracle.value(*symbol, &values)?;
    evidence.add(answer.derivation);
    Some(answer.value)
}

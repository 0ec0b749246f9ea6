//! Schuh's game is Chomp.

use super::sources::GIVEN_HERE;
use crate::ordinal::Ordinal;
use crate::position::{Divisors, Position};
use crate::proof::{Answer, Argument, Message, Proved, Rule, Standing, message, rule};

pub static RULE: Rule = rule! {
    name: "Divisors",
    statement: "Write each divisor as the exponents of its primes. One divisor is a multiple of \
        another exactly when each of its exponents is at least as large. So the game of divisors is \
        Chomp on those cells, and 1 is the poison.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "divisors(36)",
};

/// Makes an answer about the board one about the divisors.
pub fn carry<T>(divisors: &Divisors, answer: Answer<T>) -> Answer<T> {
    let about = correspondence(divisors);
    match answer {
        Ok(Proved { value, derivation }) => Ok(RULE.proves(value, about).using(derivation)),
        Err(unknown) => Err(unknown.reworded(|reason| message!("{}, and {}", about, reason))),
    }
}

/// Says which board the divisors are.
pub fn correspondence(divisors: &Divisors) -> Message {
    const EXPONENTS: &str = "abcdefghijkmnpqr";
    let (position, board) = (Position::from(divisors.clone()), divisors.board());
    let exponent = |axis: usize| Argument::name(&EXPONENTS[axis..=axis]);
    let primes = divisors.primes().iter().cloned().map(Ordinal::natural);
    let powers =
        primes.enumerate().map(|(axis, prime)| message!("${}^{}$", &prime, exponent(axis)));
    match divisors.primes().len() {
        0 => message!("{} has no move, like the board {}", &position, board),
        count => {
            let coordinates = (0..count).map(exponent);
            let flat = (count == 1).then(|| Argument::from(0_u64));
            let cell = Message::list(", ", coordinates.chain(flat));
            let text = "{} is the board {}, where the cell $({})$ is the number ${}$";
            message!(text, &position, board, cell, Message::list("·", powers))
        }
    }
}

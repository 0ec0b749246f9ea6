//! What a proof may cite: the axioms, the library that is proved from them, and the user's lemmas.
//!
//! The axioms and the library are scripts in the calculator's language, in `library/`. A run reads only
//! their statements. The tests check every proof, and so does `explain` when it shows one.

mod game;
#[cfg(test)]
mod lean;
mod lemmas;
mod library;
mod relevance;
mod theory;
mod trigger;

pub use self::game::{is_a_rule_of_the_game, rule_of};
pub use self::lemmas::{LEMMA, Lemmas, Record};
pub use self::library::{Entry, Status, entry_of, library, named};
pub use self::theory::{Cited, Theory};
pub use self::trigger::{Policy, Trigger};

//! The laws of ordinal arithmetic and of the game, stated in the calculator's language.
//!
//! The [`axioms`] are trusted, and every proof may cite them. The [corollaries] are not trusted: a test
//! proves each from the axioms.

pub mod arithmetic;
mod chapter;
pub mod corollaries;
mod game;

use std::sync::LazyLock;

pub use self::chapter::Chapter;
pub use self::game::rule_of;
use crate::budget::unwatched;
use crate::language::syntax::{Form, parse_expression};
use crate::logic::Law;
use crate::proof::Rule;
use crate::reading::{Members, read};

/// All laws of arithmetic, in the order of a textbook.
pub fn chapters() -> impl Iterator<Item = &'static Chapter> {
    arithmetic::CHAPTERS.iter().chain(corollaries::CHAPTERS)
}

/// The theorems about the game of which some cases are axioms. A theorem may come more than once.
pub fn game_rules() -> impl Iterator<Item = &'static Rule> {
    game::LAWS.iter().map(|&(rule, _)| rule)
}

pub fn is_arithmetic(law: &Law) -> bool {
    law.rule().is_formula()
}

/// The laws that a proof may cite: those of arithmetic, and then those of the game.
pub fn axioms() -> &'static [Law] {
    static AXIOMS: LazyLock<Vec<Law>> = LazyLock::new(|| {
        let arithmetic = arithmetic::CHAPTERS.iter().flat_map(|chapter| chapter.laws);
        let all = arithmetic.map(|&rule| (rule, rule.statement)).chain(game::LAWS.iter().copied());
        // The table outlives the statement that first needs it, so its limits must not cut it short.
        unwatched(|| all.map(|(rule, statement)| parse(rule, statement)).collect())
    });
    &AXIOMS
}

/// The law that a statement is never false. It may still be an error, as where it divides by 0.
fn parse(rule: &'static Rule, statement: &str) -> Law {
    let expr = parse_expression(statement).expect("a test parses every law");
    let Form::Quantified(whole) = &expr.form else { unreachable!("a law begins with forall") };
    let reading = read(whole, &whole.binders, Members::Substituted, &mut |_, _| None);
    Law::new(rule, &reading.showing(false).negation())
}

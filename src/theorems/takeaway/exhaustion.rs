//! Exhaustive search of a complex, as a step in a derivation.

use super::words::{face, leaving, name, some};
use super::{Aim, binary_star, bipartite, complete_graph, involution, sum};
use crate::budget::Budget;
use crate::position::{Complex, Face};
use crate::proof::{Answer, Message, Moves, Proved, Rule, Standing, Unknown, message};
use crate::search::takeaway::{Grundy, MOST_FACES, MOST_VERTICES, Method, Refusal, Searcher};

pub static RULE: Rule = Rule {
    name: "Search of a complex",
    statement: "The Grundy value of a complex is the least natural number that is not the value of \
        an option, and the second player wins exactly when it is 0. Complexes that differ only in \
        their labels have the same value, so each is settled once.",
    source: "this program",
    standing: Standing::Computed,
    example: "subsets(5)",
};

impl From<Refusal> for Unknown {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Stop(stop) => stop.into(),
            Refusal::TooLarge => Self::too_large(&format!(
                "no rule settles it, and a search takes at most {MOST_VERTICES} vertices and {MOST_FACES} faces"
            )),
        }
    }
}

pub fn value(complex: &Complex, searcher: &mut Searcher, budget: &Budget) -> Answer<Grundy> {
    let value = searcher.value(complex, budget)?;
    Ok(finds(complex, value, message!("that its value is {}", value)))
}

pub fn aim(
    complex: &Complex,
    goal: Grundy,
    searcher: &mut Searcher,
    budget: &Budget,
) -> Answer<Aim> {
    Ok(match searcher.moves_to(complex, goal, 1, budget)?.pop() {
        Some(bite) => {
            let found = message!("that biting {} leaves {}", face(&bite), leaving(goal));
            finds(complex, Aim::Bite(Some(bite)), found)
        }
        None if goal == 0 => finds(complex, Aim::Value(0), message!("no winning bite")),
        None => value(complex, searcher, budget)?.map(Aim::Value),
    })
}

pub fn bites_to(
    complex: &Complex,
    value: Grundy,
    searcher: &mut Searcher,
    budget: &Budget,
) -> Answer<Moves<Face>> {
    let moves = Moves::all(searcher.moves_to(complex, value, usize::MAX, budget)?);
    let found = match moves.found.as_slice() {
        [] => message!("no bite that leaves {}", leaving(value)),
        [only] => message!("that only {} leaves {}", face(only), leaving(value)),
        all => message!(
            "that the bites that leave {} are {}",
            leaving(value),
            some(all.iter().map(face))
        ),
    };
    Ok(finds(complex, moves, found))
}

/// The step for a finished search, on top of the reductions that it relied on.
fn finds<T>(complex: &Complex, value: T, found: Message) -> Proved<T> {
    let reductions = match Method::of(complex) {
        Method::Sieve => [].as_slice(),
        Method::Descent => &[
            (&sum::RULE, "splits positions into their components"),
            (&binary_star::RULE, "deletes binary stars"),
            (&involution::RULE, "deletes the vertices that an involution moves"),
            (&bipartite::RULE, "stops at bipartite graphs"),
            (&complete_graph::RULE, "stops at complete graphs"),
        ],
    };
    let premises = reductions.iter().map(|&(rule, how)| rule.step(message!("the search {}", how)));
    let about = message!("a search of {} finds {}", name(complex), found);
    Proved { value, derivation: RULE.step(about).using(premises) }
}

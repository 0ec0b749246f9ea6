//! Exhaustive search of a complex, as a step in a derivation.

use super::{binary_star, bipartite, complete_graph, involution, sum};
use crate::budget::Budget;
use crate::position::{Complex, Face};
use crate::proof::{Answer, Moves, Rule, Standing, Unknown, message, rule};
use crate::search::takeaway::{Grundy, MOST_FACES, MOST_VERTICES, SearchError, Searcher, Strategy};
use crate::theorems::complex::Aim;
use crate::theorems::findings::Findings;
use crate::theorems::words::{face, leaving};

pub static RULE: Rule = rule! {
    name: "Search of a complex",
    statement: "The Grundy value of a complex is the least natural number that is not the value of \
        an option, and the second player wins exactly when it is 0. Complexes that differ only in \
        their labels have the same value, so each is settled once.",
    source: "this program",
    standing: Standing::Computed,
    example: "subsets(5)",
};

impl From<SearchError> for Unknown {
    fn from(error: SearchError) -> Self {
        match error {
            SearchError::Stop(stop) => stop.into(),
            SearchError::TooLarge => Self::too_large(&format!(
                "no rule settles it, and a search takes at most {MOST_VERTICES} vertices and {MOST_FACES} faces"
            )),
        }
    }
}

pub fn grundy(complex: &Complex, searcher: &mut Searcher, budget: &Budget) -> Answer<Grundy> {
    Ok(search(complex).grundy(searcher.value(complex, budget)?))
}

pub fn aim(
    complex: &Complex,
    goal: Grundy,
    searcher: &mut Searcher,
    budget: &Budget,
) -> Answer<Aim> {
    Ok(match searcher.moves_to(complex, goal, 1, budget)?.pop() {
        Some(bite) => {
            let found = message!("finds that biting {} leaves {}", face(&bite), leaving(goal));
            search(complex).shows(Aim::Bite(Some(bite)), found)
        }
        None if goal == 0 => search(complex).winner(true).map(|_| Aim::Value(0)),
        None => grundy(complex, searcher, budget)?.map(Aim::Value),
    })
}

pub fn bites_to(
    complex: &Complex,
    value: Grundy,
    searcher: &mut Searcher,
    budget: &Budget,
) -> Answer<Moves<Face>> {
    let moves = Moves::all(searcher.moves_to(complex, value, usize::MAX, budget)?);
    Ok(search(complex).moves_to(moves.found, &(value as u64).into()).map(Moves::all))
}

fn search(complex: &Complex) -> Findings<'_, Complex> {
    let reductions = match Strategy::of(complex) {
        Strategy::Sieve => [].as_slice(),
        Strategy::Descent => &[
            (&sum::RULE, "splits positions into their components"),
            (&binary_star::RULE, "deletes binary stars"),
            (&involution::RULE, "deletes the vertices that an involution moves"),
            (&bipartite::RULE, "stops at bipartite graphs"),
            (&complete_graph::RULE, "stops at complete graphs"),
        ],
    };
    let premises = reductions.iter().map(|&(rule, how)| rule.step(message!("the search {}", how)));
    Findings { position: complex, rule: &RULE, premises: premises.collect() }
}

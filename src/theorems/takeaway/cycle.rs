//! Cycles. The even ones are bipartite, but the odd ones need this.

use super::bipartite;
use super::formula::{Formula, OptionValues};
use crate::position::Complex;
use crate::proof::{Rule, Standing, message, rule};
use crate::theorems::sources::GIVEN_HERE;
use crate::theorems::words::name;

pub static RULE: Rule = rule! {
    name: "Cycle",
    statement: "The second player wins a cycle. Every bite leaves a path, and a path has one vertex \
        more than it has edges, so the two counts are never both even.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "cycle(101)",
};

pub struct Cycle;

impl Formula for Cycle {
    const RULE: &'static Rule = &RULE;

    fn evaluate(&self, graph: &Complex, n: u64, edges: u64) -> Option<OptionValues> {
        let is_regular = || graph.degrees().iter().all(|&(_, degree)| degree == 2);
        (n >= 3 && edges == n && is_regular() && graph.is_connected()).then(|| {
            let [long, short] = [n, n - 1].map(|n| bipartite::value(n, n - 1));
            let paths = message!(
                "paths on {} and {} vertices have the values {} and {}",
                n,
                n - 1,
                long,
                short
            );
            OptionValues {
                value: 0,
                after_edge: long,
                after_vertex: [short; 2],
                why: message!("every bite of {} leaves a path, so its value is 0", name(graph)),
                premise: Some(bipartite::RULE.step(paths)),
            }
        })
    }
}

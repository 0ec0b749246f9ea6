//! Graphs with every edge.

use super::formula::{Formula, OptionValues};
use crate::position::Complex;
use crate::proof::{Rule, Standing, message, rule};
use crate::search::takeaway::Grundy;
use crate::theorems::sources::GIVEN_HERE;
use crate::theorems::words::{counted, name};

pub static RULE: Rule = rule! {
    name: "Complete graph",
    statement: "The complete graph on $n$ vertices has the Grundy value $n mod 3$. Biting a \
        vertex leaves the complete graph on $n − 1$. Biting an edge makes its ends a binary star, \
        which leaves the value of the complete graph on $n − 2$.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "complete(50)",
};

pub struct CompleteGraph;

impl Formula for CompleteGraph {
    const RULE: &'static Rule = &RULE;

    fn evaluate(&self, graph: &Complex, n: u64, edges: u64) -> Option<OptionValues> {
        let value = (2 * edges + n == n * n).then_some(n as Grundy % 3)?;
        let why = message!(
            "{} has every edge between its {}, so its value is ${} mod 3 = {}$",
            name(graph),
            counted(n, "vertex", "vertices"),
            n,
            value
        );
        Some(OptionValues {
            value,
            after_edge: (value + 1) % 3,
            after_vertex: [(value + 2) % 3; 2],
            why,
            premise: None,
        })
    }
}

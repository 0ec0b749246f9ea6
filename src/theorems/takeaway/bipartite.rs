//! Graphs with no odd cycle.

use super::formula::{Formula, OptionValues};
use crate::position::Complex;
use crate::proof::{Rule, Standing, message, rule};
use crate::search::takeaway::Grundy;
use crate::theorems::words::{counted, name};

pub static RULE: Rule = rule! {
    name: "Bipartite graph",
    statement: "A graph with no odd cycle has the Grundy value \
        $(vertices mod 2) + 2·(edges mod 2)$. So the second player wins exactly when both counts \
        are even.",
    source: "Khandhawit and Ye, \"Chomp on Graphs and Subsets\", arXiv:1101.2718",
    standing: Standing::Published,
    example: "complete(3, 4)",
};

pub struct Bipartite;

pub fn value(vertices: u64, edges: u64) -> Grundy {
    (vertices % 2 + 2 * (edges % 2)) as Grundy
}

impl Formula for Bipartite {
    const RULE: &'static Rule = &RULE;

    fn evaluate(&self, graph: &Complex, vertices: u64, edges: u64) -> Option<OptionValues> {
        let value = graph.is_bipartite().then(|| value(vertices, edges))?;
        let why = message!(
            "{} is bipartite, with {} and {}, so its value is {}",
            name(graph),
            counted(vertices, "vertex", "vertices"),
            counted(edges, "edge", "edges"),
            value
        );
        Some(OptionValues {
            value,
            after_edge: value ^ 2,
            after_vertex: [value ^ 1, value ^ 3],
            why,
            premise: None,
        })
    }
}

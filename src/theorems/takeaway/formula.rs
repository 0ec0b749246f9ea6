//! What the theorems share that give the values of a kind of graph and of all its options.

use crate::position::{Complex, Face};
use crate::proof::{Derivation, Message, Moves, Proved, Rule, message};
use crate::search::takeaway::Grundy;
use crate::theorems::attempt::{Attempt, NoAnswer};
use crate::theorems::complex::{Aim, ComplexOracle, ComplexTheorem, Goal, gather};
use crate::theorems::theorem::Theorem;
use crate::theorems::words;

/// A theorem that values a kind of graph.
pub trait Formula: Sync {
    const RULE: &'static Rule;

    /// `None` unless the graph is of this kind. It has no face beyond its edges.
    fn evaluate(&self, graph: &Complex, vertices: u64, edges: u64) -> Option<OptionValues>;
}

/// The values of a graph and of its options.
pub struct OptionValues {
    pub value: Grundy,
    pub after_edge: Grundy,
    /// For a vertex of even degree, and for one of odd degree.
    pub after_vertex: [Grundy; 2],
    /// Why the graph has its value.
    pub why: Message,
    pub premise: Option<Derivation>,
}

impl OptionValues {
    fn of(formula: &impl Formula, complex: &Complex) -> Result<Self, NoAnswer> {
        let vertices = complex.vertices().len() as u64;
        let evaluate = || formula.evaluate(complex, vertices, complex.size() - vertices);
        (complex.rank() <= 2).then(evaluate).flatten().ok_or(NoAnswer::Inapplicable)
    }

    fn bites_to(&self, graph: &Complex, value: Grundy) -> impl Iterator<Item = Face> {
        let fits = move |&(_, degree): &(_, u64)| self.after_vertex[degree as usize % 2] == value;
        let vertices = graph.degrees().into_iter().filter(fits).map(|(v, _)| Face::of([v]));
        vertices.chain((self.after_edge == value).then(|| graph.edges()).into_iter().flatten())
    }

    fn prove<T>(self, rule: &'static Rule, value: T, rest: Message) -> Proved<T> {
        let derivation = rule.step(message!("{}{}", self.why, rest)).using(self.premise);
        Proved { value, derivation }
    }
}

impl<F: Formula> Theorem<Complex> for F {
    fn grundy(&self, complex: &Complex, _: &mut dyn ComplexOracle) -> Attempt<Grundy> {
        let values = OptionValues::of(self, complex)?;
        let value = values.value;
        Ok(values.prove(F::RULE, value, message!("")))
    }
}

impl<F: Formula> ComplexTheorem for F {
    fn aim(&self, complex: &Complex, goal: Goal, _: &mut dyn ComplexOracle) -> Attempt<Aim> {
        let values = OptionValues::of(self, complex)?;
        let (aim, rest) = match values.bites_to(complex, goal.value).next() {
            Some(bite) => {
                let rest = message!(
                    ", and biting {} leaves {}",
                    words::face(&bite),
                    words::leaving(goal.value)
                );
                (Aim::Bite(Some(bite)), rest)
            }
            None => (Aim::Value(values.value), message!("")),
        };
        Ok(values.prove(F::RULE, aim, rest))
    }

    fn bites_to(
        &self,
        complex: &Complex,
        value: Grundy,
        _: &mut dyn ComplexOracle,
    ) -> Attempt<Moves<Face>> {
        let values = OptionValues::of(self, complex)?;
        let moves = gather(values.bites_to(complex, value));
        let which = match values.after_vertex.map(|after| after == value) {
            _ if moves.found.is_empty() => "no bite",
            [true, true] => "only the bite of a vertex",
            [true, false] => "only the bite of a vertex of even degree",
            [false, true] => "only the bite of a vertex of odd degree",
            [false, false] => "only the bite of an edge",
        };
        let rest = message!(", and {} leaves {}", which, words::leaving(value));
        Ok(values.prove(F::RULE, moves, rest))
    }
}

//! Nodes of the e-graph for the variables of a pattern.

use super::graph::{EGraph, Generation, Id};
use crate::term::{Proposition, Shape, Term, Variable};

/// Nodes for the bound variables, by their indices.
#[derive(Clone, Copy, Default)]
pub struct Substitution {
    pub ids: [Option<u16>; Substitution::CAPACITY],
    /// The highest among the nodes that were matched.
    pub generation: Generation,
}

impl Substitution {
    /// A variable with this index or a higher one matches anything, and gets no node.
    pub const CAPACITY: usize = 12;

    pub fn get(&self, variable: &Variable) -> Option<Id> {
        self.ids.get(variable.index).copied().flatten().map(Id::from)
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.ids.iter().flatten().map(|&id| id.into())
    }

    pub fn raised_to(self, generation: Generation) -> Self {
        Self { generation: self.generation.max(generation), ..self }
    }

    /// A node that equals the pattern under this binding.
    pub fn look_up(&self, pattern: &Term, graph: &EGraph) -> Option<Id> {
        match (pattern.shape(), pattern.arguments()) {
            (Shape::Bound(variable), _) => self.get(variable),
            (Shape::Apply(symbol, _), [a]) => {
                graph.application(*symbol, &[self.look_up(a, graph)?])
            }
            (Shape::Apply(symbol, _), [a, b]) => {
                graph.application(*symbol, &[self.look_up(a, graph)?, self.look_up(b, graph)?])
            }
            (Shape::Apply(symbol, _), parts) => {
                let ids: Option<Vec<_>> =
                    parts.iter().map(|part| self.look_up(part, graph)).collect();
                graph.application(*symbol, &ids?)
            }
            _ => graph.id(pattern),
        }
    }

    pub fn status(&self, literal: &Proposition, graph: &EGraph) -> LiteralState {
        let Proposition::Compare(a, relation, b) = literal else { return LiteralState::New };
        match self.look_up(a, graph).zip(self.look_up(b, graph)) {
            Some((a, b)) => {
                graph.decides(a, *relation, b).map_or(LiteralState::Open, LiteralState::Known)
            }
            None => LiteralState::New,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LiteralState {
    Known(bool),
    Open,
    /// It has a term that the e-graph lacks, or a quantifier.
    New,
}

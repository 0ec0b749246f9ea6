//! The laws that one search uses, as clauses, and whether it may ask the solver.

use std::sync::{Arc, LazyLock};

use super::clauses::{Attention, Clause, declared, inferred};
use crate::laws::{Theory, library};
use crate::logic::Law;

#[derive(Clone, Default)]
pub struct Repertoire {
    basic: Vec<&'static Clause>,
    extra: Vec<Arc<Clause>>,
    /// Whether the solver's theorems and answers may be used. The library has only the rules of the game.
    pub has_the_solver: bool,
}

impl Repertoire {
    /// The basic laws of a theory, each with the triggers that the library gives it.
    pub fn basic(theory: Theory<'_>) -> Self {
        static CLAUSES: LazyLock<Vec<(usize, Clause)>> = LazyLock::new(|| {
            let basic = library().iter().filter(|entry| entry.is_basic());
            let clauses = basic.flat_map(|entry| {
                declared(entry.law(), &entry.triggers()).into_iter().map(|it| (entry.place, it))
            });
            clauses.collect()
        });
        let count = theory.entries().len();
        let available = CLAUSES.iter().take_while(|(place, _)| *place < count);
        Self {
            basic: available.map(|(_, clause)| clause).collect(),
            extra: Vec::new(),
            has_the_solver: !theory.is_inside_the_library(),
        }
    }

    /// The same with these laws too, whose triggers are inferred.
    #[must_use]
    pub fn with(mut self, laws: &[Arc<Law>], attention: Attention) -> Self {
        self.extra.extend(laws.iter().flat_map(|law| inferred(law, attention)).map(Arc::new));
        self
    }

    /// The same with only the laws that pass the test.
    #[must_use]
    pub fn only(mut self, is_kept: impl Fn(&Arc<Law>) -> bool) -> Self {
        self.basic.retain(|clause| is_kept(&clause.law));
        self.extra.retain(|clause| is_kept(&clause.law));
        self
    }

    pub fn clauses(&self) -> impl Iterator<Item = &Clause> {
        self.extra.iter().map(|clause| &**clause).chain(self.basic.iter().copied())
    }
}

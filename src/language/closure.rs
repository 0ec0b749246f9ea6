//! The definition of a class: an expression, with the values of its names.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use super::scope::Scope;
use super::syntax::Expr;
use super::value::{Class, Value};
use crate::budget::with_stack;
use crate::formula::{Printer, Spell};

pub struct Closure {
    /// A comprehension, or a chain of `∪`, `∩` or `-`.
    pub written: Expr,
    pub scope: Scope,
}

impl Closure {
    pub fn of(class: &Class) -> &Self {
        let definition: &dyn Any = &*class.definition;
        definition.downcast_ref().expect("every class is made from a closure")
    }
}

impl From<Closure> for Value {
    fn from(closure: Closure) -> Self {
        const HUGE: u64 = 1 << 50;
        let tree = closure.written.descendants().count() * size_of::<Expr>();
        let values = closure.scope.variables.iter().map(|(_, value)| value.weight());
        let weight = values.fold(tree as u64, u64::saturating_add).min(HUGE);
        let definition = Arc::new(closure);
        Self::Class(Arc::new(Class { definition, weight, first: Vec::new(), is_complete: false }))
    }
}

impl Spell for Closure {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        self.written.print(printer)
    }
}

/// A class owns those that it mentions, so dropping a long chain of them recurses deeply.
impl Drop for Closure {
    fn drop(&mut self) {
        with_stack(|| self.scope.variables.clear());
    }
}

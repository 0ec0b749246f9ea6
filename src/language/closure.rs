//! The definition of a class: an expression, with the values of its names.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use super::scope::Scope;
use super::syntax::{Expr, Form};
use super::value::{Class, Value};
use super::with_stack;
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

/// An ordinal takes the place of its name, which may mean something else by now.
impl Spell for Closure {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        let mut shown = self.written.clone();
        for (name, value) in &self.scope.variables {
            let Value::Ordinal(ordinal) = value else { continue };
            let plain = Expr::ordinal(ordinal);
            let is_atom = ordinal.is_finite() || plain.span.text().chars().count() == 1;
            shown
                .substitute(name, &if is_atom { plain.form } else { Form::Group(Box::new(plain)) });
        }
        shown.print(printer)
    }
}

/// A class owns those that it mentions, so dropping a long chain of them recurses deeply.
impl Drop for Closure {
    fn drop(&mut self) {
        with_stack(|| self.scope.variables.clear());
    }
}

//! The variables that an expression can see.

use std::sync::Arc;

use super::syntax::Function;
use super::value::Value;

pub type Variables = Vec<(Arc<str>, Value)>;

/// The statement itself, or one call of a function.
#[derive(Clone, Default)]
pub struct Scope {
    /// The function whose body is being evaluated. It sees only the names that it has captured.
    pub function: Option<Arc<Function>>,
    /// The parameters, and then the variables of the enclosing binders, outermost first.
    pub variables: Variables,
}

impl Scope {
    pub fn variable(&self, name: &str) -> Option<&Value> {
        self.variables.iter().rfind(|(bound, _)| **bound == *name).map(|(_, value)| value)
    }

    /// Whether neither a binder nor a call encloses what is being evaluated.
    pub fn is_outermost(&self) -> bool {
        self.variables.is_empty() && self.function.is_none()
    }
}

//! What the parser may ask about the names that a script has taken so far.

use super::tree::Callee;
use crate::language::binding::Binding;
use crate::language::builtins::Builtin;

pub trait Definitions {
    fn binding(&self, name: &str) -> Option<&Binding>;

    /// The script's own function of this name.
    fn function(&self, name: &str) -> Option<&Callee>;

    /// What a call of this name stands for. The script's functions hide the built-in ones.
    fn callee(&self, name: &str) -> Option<Callee> {
        self.function(name).cloned().or_else(|| Builtin::named(name).map(Callee::Builtin))
    }
}

/// For text that is part of no script.
pub struct NoDefinitions;

impl Definitions for NoDefinitions {
    fn binding(&self, _: &str) -> Option<&Binding> {
        None
    }

    fn function(&self, _: &str) -> Option<&Callee> {
        None
    }
}

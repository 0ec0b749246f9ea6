//! Classes of ordinals, which are known by their definitions.

use std::cmp::Ordering;
use std::fmt::{self, Debug, Formatter};
use std::sync::Arc;

use crate::formula::{Notation, Printer, Sign, Spell, separated};
use crate::ordinal::Ordinal;
use crate::proof::Math;

#[derive(Clone)]
pub struct Class {
    /// It is opaque here, since values know nothing of expressions.
    pub definition: Math,
    pub weight: u64,
    /// Its least members, as far as they are proved. They are sought only to show them.
    pub first: Vec<Ordinal>,
    /// Whether it is proved to have no others.
    pub is_complete: bool,
}

impl Spell for Class {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        self.definition.print(printer)?;
        let members = separated(", ", || &self.first);
        match (self.is_complete, self.first.is_empty()) {
            (true, _) => printer.row(&[&" = {", &members, &"}"]),
            (false, false) => printer.row(&[&" = {", &members, &", ", &Sign::DOTS, &"}"]),
            (false, true) => Ok(()),
        }
    }
}

impl Debug for Class {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Notation::Unicode.write(self, f)
    }
}

/// Only so that values can be sorted. The language compares classes by proof, and puts none in a set.
impl Ord for Class {
    fn cmp(&self, other: &Self) -> Ordering {
        let address = |class: &Self| Arc::as_ptr(&class.definition).cast::<()>();
        address(self).cmp(&address(other))
    }
}

impl PartialOrd for Class {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Class {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Class {}

//! Expressions that nobody has typed, such as what a notation stands for.

use std::sync::Arc;

use super::tree::{Binder, Comparison, Domain, Expr, Form, Operator, Quantified};
use crate::formula::{Notation, Spell};
use crate::language::{Source, Span, with_stack};

impl Expr {
    /// Its span is the text that it prints as, so that a message can quote it.
    pub fn built(form: Form) -> Self {
        let bare = Self { span: Span::nowhere().clone(), form };
        Self { span: printed(&bare), ..bare }
    }

    pub fn named(name: &str) -> Self {
        Self::built(Form::Name(name.to_owned()))
    }

    #[must_use]
    pub fn compared(self, comparison: Comparison, other: Self) -> Self {
        Self::built(Form::Compare(vec![comparison], vec![self, other]))
    }

    /// One or more propositions, joined by a connective.
    pub fn connected(operator: Operator, parts: impl IntoIterator<Item = Self>) -> Self {
        let grouped = |part: Self| match part.form {
            Form::Chain(..) | Form::Quantified(_) | Form::Unique(_) | Form::If(_) => {
                Self { span: part.span.clone(), form: Form::Group(Box::new(part)) }
            }
            _ => part,
        };
        match <[Self; 1]>::try_from(Vec::from_iter(parts)) {
            Ok([only]) => only,
            Err(parts) => {
                Self::built(Form::Chain(operator, parts.into_iter().map(grouped).collect()))
            }
        }
    }

    #[must_use]
    pub fn for_all(self, binders: Vec<Binder>) -> Self {
        Self::built(Form::Quantified(Box::new(Quantified { decisive: false, binders, body: self })))
    }

    #[must_use]
    pub fn for_some(self, binders: Vec<Binder>) -> Self {
        Self::built(Form::Quantified(Box::new(Quantified { decisive: true, binders, body: self })))
    }

    /// Gives a variable another name. No binder inside may have either name.
    pub(super) fn rename(&mut self, old: &str, new: &Arc<str>) {
        let domains =
            |binders: &mut [Binder]| binders.iter_mut().for_each(|it| it.domain.rename(old, new));
        let again = |part: &mut Self| part.rename(old, new);
        with_stack(|| match &mut self.form {
            Form::Name(name) if name == old => *name = new.to_string(),
            Form::Call(_, parts)
            | Form::Cell(parts)
            | Form::List(parts)
            | Form::Set(parts)
            | Form::Chain(_, parts)
            | Form::Compare(_, parts) => parts.iter_mut().for_each(again),
            Form::Group(inner) | Form::Minus(inner) | Form::Copies(inner) | Form::Not(inner) => {
                again(inner)
            }
            Form::Quantified(whole) => {
                domains(&mut whole.binders);
                again(&mut whole.body);
            }
            Form::Unique(unique) => {
                domains(&mut unique.written.binders);
                again(&mut unique.written.body);
                again(&mut unique.meaning);
            }
            Form::If(parts) => parts.iter_mut().for_each(again),
            Form::Comprehension(set) => {
                domains(&mut set.binders);
                set.values.iter_mut().chain(&mut set.condition).for_each(again);
            }
            Form::Ordinal(_) | Form::Truth(_) | Form::Player(_) | Form::NoMove | Form::Name(_) => {}
        });
    }
}

impl Domain {
    pub(super) fn rename(&mut self, old: &str, new: &Arc<str>) {
        match self {
            Self::Set(set) => set.rename(old, new),
            Self::Ordinals(bounds) => bounds.iter_mut().for_each(|(_, it)| it.rename(old, new)),
        }
    }
}

fn printed(formula: &dyn Spell) -> Span {
    let text = Notation::Unicode.display(formula).to_string();
    Span::new(&Source::lone(&text), 0..text.len())
}

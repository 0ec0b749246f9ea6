//! Expressions that nobody has typed, such as what a notation stands for.

use std::sync::Arc;

use itertools::{Either, Itertools};

use super::tree::{Binder, Comparison, Domain, Expr, Form, Operator, Quantified};
use crate::budget::with_stack;
use crate::formula::{Notation, Spell};
use crate::language::{Source, Span};
use crate::ordinal::{Ordinal, Relation};

impl Expr {
    /// Its span is the text that it prints as, so that a message can quote it.
    pub fn built(form: Form) -> Self {
        let bare = Self { span: Span::nowhere().clone(), form };
        Self { span: printed(&bare), ..bare }
    }

    pub fn named(name: &str) -> Self {
        Self::built(Form::Name(name.to_owned()))
    }

    pub fn ordinal(ordinal: &Ordinal) -> Self {
        Self::built(Form::Ordinal(ordinal.clone()))
    }

    #[must_use]
    pub fn is(self, relation: Relation, other: Self) -> Self {
        self.compared(Comparison::Order(relation), other)
    }

    #[must_use]
    pub fn member_of(self, set: &Self) -> Self {
        self.compared(Comparison::Member, set.clone())
    }

    /// A letter that it does not mention, for a quantifier around it.
    pub fn unused_letter(&self, letters: &[&str]) -> String {
        let primed = (0..)
            .flat_map(|primes| letters.iter().map(move |it| format!("{it}{}", "'".repeat(primes))));
        primed.into_iter().find(|letter| !self.mentions(|name| name == letter)).unwrap_or_default()
    }

    fn compared(self, comparison: Comparison, other: Self) -> Self {
        Self::built(Form::Compare(vec![comparison], vec![self, other]))
    }

    /// The same, in brackets if it needs them as the operand of a connective.
    #[must_use]
    pub fn grouped(self) -> Self {
        match self.form {
            Form::Chain(..) | Form::Quantified(_) | Form::Unique(_) | Form::If(_) => {
                Self { span: self.span.clone(), form: Form::Group(Box::new(self)) }
            }
            _ => self,
        }
    }

    /// One or more propositions, joined by a connective.
    pub fn connected(operator: Operator, parts: impl IntoIterator<Item = Self>) -> Self {
        match <[Self; 1]>::try_from(Vec::from_iter(parts)) {
            Ok([only]) => only,
            Err(parts) => {
                Self::built(Form::Chain(operator, parts.into_iter().map(Self::grouped).collect()))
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

    /// The names that it does not bind itself, each where it first stands.
    pub fn free_names(&self) -> Vec<(Arc<str>, Span)> {
        let mut found = Vec::new();
        self.clone().visit_free(&mut Vec::new(), &mut |name, span| {
            found.push((name.into(), span.clone()));
            None
        });
        found.into_iter().unique_by(|(name, _)| Arc::clone(name)).collect()
    }

    /// Puts something else wherever a name is free. No binder inside may capture it.
    pub(super) fn substitute(&mut self, name: &str, form: &Form) {
        self.visit_free(&mut Vec::new(), &mut |own, _| (own == name).then(|| form.clone()));
    }

    fn visit_free(&mut self, bound: &mut Vec<Arc<str>>, change: &mut Change<'_>) {
        if let Form::Name(name) = &self.form {
            let is_free = bound.iter().all(|own| **own != **name);
            if let Some(form) = is_free.then(|| change(name, &self.span)).flatten() {
                self.form = form;
            }
            return;
        }
        if let Form::Unique(unique) = &mut self.form {
            with_stack(|| unique.meaning.visit_free(bound, change));
        }
        let (binders, parts): (&mut [Binder], Vec<&mut Self>) = match &mut self.form {
            Form::Call(_, parts)
            | Form::Cell(parts)
            | Form::List(parts)
            | Form::Set(parts)
            | Form::Chain(_, parts)
            | Form::Compare(_, parts) => (&mut [], parts.iter_mut().collect()),
            Form::Group(inner) | Form::Minus(inner) | Form::Copies(inner) | Form::Not(inner) => {
                (&mut [], vec![inner])
            }
            Form::Quantified(whole) => (&mut whole.binders, vec![&mut whole.body]),
            Form::Unique(unique) => (&mut unique.written.binders, vec![&mut unique.written.body]),
            Form::If(parts) => (&mut [], parts.iter_mut().collect()),
            Form::Comprehension(set) => {
                (&mut set.binders, set.values.iter_mut().chain(&mut set.condition).collect())
            }
            Form::Ordinal(_) | Form::Truth(_) | Form::Player(_) | Form::NoMove | Form::Name(_) => {
                return;
            }
        };
        let outer = bound.len();
        with_stack(|| {
            for binder in binders {
                binder.domain.expressions_mut().for_each(|it| it.visit_free(bound, change));
                bound.push(Arc::clone(&binder.name));
            }
            for part in parts {
                part.visit_free(bound, change);
            }
        });
        bound.truncate(outer);
    }
}

/// What is to take the place of a name, if anything.
type Change<'a> = dyn FnMut(&str, &Span) -> Option<Form> + 'a;

impl Binder {
    pub fn built(name: &str, domain: Domain) -> Self {
        let bare = Self { span: Span::nowhere().clone(), name: name.into(), domain };
        Self { span: printed(&bare), ..bare }
    }
}

impl Domain {
    pub(super) fn expressions_mut(&mut self) -> impl Iterator<Item = &mut Expr> {
        match self {
            Self::Set(set) => Either::Left(std::iter::once(set)),
            Self::Ordinals(bounds) => Either::Right(bounds.iter_mut().map(|(_, bound)| bound)),
        }
    }

    /// Whether the name is free in it.
    pub(super) fn depends_on(&self, name: &str) -> bool {
        let candidates = self.expressions().into_iter().filter(|it| it.mentions(|own| own == name));
        candidates.flat_map(Expr::free_names).any(|(own, _)| *own == *name)
    }
}

fn printed(formula: &dyn Spell) -> Span {
    let text = Notation::Unicode.display(formula).to_string();
    Span::new(&Source::lone(&text), 0..text.len())
}

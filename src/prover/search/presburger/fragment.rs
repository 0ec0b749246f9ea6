//! The terms and propositions that the procedure understands.

use num_bigint::BigInt;

use crate::ordinal::{Ordinal, Relation};
use crate::term::{Function, Proposition, Shape, Symbol, Term, Variable};

/// A function that linear comparisons define.
pub enum Operation {
    Quotient(Term, BigInt),
    Remainder(Term, BigInt),
    /// The first less the second, which `-`, `left_sub` and `pred` all are.
    Difference(Term, Term),
    Least(Term, Term),
    Greatest(Term, Term),
}

impl Operation {
    pub fn of(term: &Term) -> Option<Self> {
        let divisor = |term| number(term).filter(|it| *it > BigInt::ZERO);
        Some(match (term.symbol()?, term.arguments()) {
            (Symbol::Call(Function::Div), [a, b]) => Self::Quotient(a.clone(), divisor(b)?),
            (Symbol::Call(Function::Mod), [a, b]) => Self::Remainder(a.clone(), divisor(b)?),
            (Symbol::Difference, [a, b]) | (Symbol::Call(Function::LeftSub), [b, a]) => {
                Self::Difference(a.clone(), b.clone())
            }
            (Symbol::Call(Function::Pred), [a]) => Self::Difference(a.clone(), 1.into()),
            (Symbol::Call(Function::Min), [a, b]) => Self::Least(a.clone(), b.clone()),
            (Symbol::Call(Function::Max), [a, b]) => Self::Greatest(a.clone(), b.clone()),
            _ => return None,
        })
    }

    /// The comparison that its definition turns on. A difference is undefined where that fails.
    pub fn condition(&self) -> Proposition {
        match self {
            Self::Quotient(..) | Self::Remainder(..) => Proposition::truth(true),
            Self::Difference(b, a) | Self::Least(a, b) | Self::Greatest(a, b) => a.is_at_most(b),
        }
    }
}

pub fn number(term: &Term) -> Option<BigInt> {
    term.as_constant()?.to_natural().map(BigInt::from)
}

/// The constant for a number that is not negative.
pub fn numeral(n: &BigInt) -> Term {
    Ordinal::natural(n.magnitude().clone()).into()
}

pub fn is_arithmetic(term: &Term) -> bool {
    matches!(
        (term.symbol(), term.arguments()),
        (Some(Symbol::Sum | Symbol::Product | Symbol::Power), [_, _])
    )
}

fn is_compound(term: &Term) -> bool {
    is_arithmetic(term) || Operation::of(term).is_some()
}

/// Whether the term is built by arithmetic and [`Operation`]s from numbers and such terms.
pub fn is_numeric(term: &Term, is_finite: &impl Fn(&Term) -> bool) -> bool {
    if is_compound(term) {
        return term.arguments().iter().all(|part| is_numeric(part, is_finite));
    }
    term.as_constant().map_or_else(|| is_finite(term), Ordinal::is_finite)
}

/// The parts without bound variables that a numeric term is built from.
pub fn parameters(term: &Term) -> Vec<&Term> {
    match term.shape() {
        Shape::Constant(_) | Shape::Bound(_) => Vec::new(),
        _ if is_compound(term) => term.arguments().iter().flat_map(parameters).collect(),
        _ => vec![term],
    }
}

/// What a comparison says, if its terms are finite.
pub enum Literal<'a> {
    Compare(&'a Term, Relation, &'a Term),
    /// That the term is finite, or that it is not.
    Finite(&'a Term, bool),
    /// That the term is a successor, or that it is not.
    Successor(&'a Term, bool),
}

impl<'a> Literal<'a> {
    pub fn of(proposition: &'a Proposition) -> Option<Self> {
        proposition.as_comparison().map(Self::from)
    }

    pub fn terms(&self) -> impl Iterator<Item = &'a Term> + use<'a> {
        let (first, second) = match *self {
            Self::Compare(a, _, b) => (a, Some(b)),
            Self::Finite(term, _) | Self::Successor(term, _) => (term, None),
        };
        [first].into_iter().chain(second)
    }
}

impl<'a> From<(&'a Term, Relation, &'a Term)> for Literal<'a> {
    fn from((a, relation, b): (&'a Term, Relation, &'a Term)) -> Self {
        let is_omega = |term: &Term| term.as_constant().is_some_and(|it| *it == Ordinal::omega());
        match (a.symbol(), a.arguments(), relation) {
            _ if is_omega(b) => Self::Finite(a, relation.allows(Relation::LESS)),
            _ if is_omega(a) => Self::Finite(b, relation.allows(Relation::GREATER)),
            (
                Some(Symbol::Call(Function::IsSuccessor)),
                [term],
                Relation::EQUAL | Relation::UNEQUAL,
            ) if *b == 1.into() => Self::Successor(term, relation == Relation::EQUAL),
            _ => Self::Compare(a, relation, b),
        }
    }
}

/// Whether a proposition is linear, if these terms count as variables beside those of its quantifiers.
pub fn is_linear(proposition: &Proposition, is_variable: &impl Fn(&Term) -> bool) -> bool {
    let mut terms = proposition.comparisons().into_iter().flat_map(|it| Literal::from(it).terms());
    terms.all(|term| is_linear_term(term, is_variable))
}

fn is_linear_term(term: &Term, is_variable: &impl Fn(&Term) -> bool) -> bool {
    let combines = match (term.shape(), term.arguments()) {
        (Shape::Constant(constant), _) => constant.is_finite(),
        (Shape::Bound(_), _) | (Shape::Apply(Symbol::Sum, _), [_, _]) => true,
        (Shape::Apply(Symbol::Product, _), [a, b]) => number(a).or_else(|| number(b)).is_some(),
        _ => Operation::of(term).is_some(),
    };
    combines && term.arguments().iter().all(|part| is_linear_term(part, is_variable))
        || term.is_ground() && is_variable(term)
}

/// Whether it is a sentence of Presburger arithmetic: it is linear, and each variable is kept below ω.
pub fn is_presburger(proposition: &Proposition) -> bool {
    match proposition {
        Proposition::Compare(..) => is_linear(proposition, &|_| false),
        Proposition::And(parts) | Proposition::Or(parts) => parts.iter().all(is_presburger),
        Proposition::Exists(variable, body) => {
            body.conjuncts().iter().any(|part| is_bound(part, variable)) && is_presburger(body)
        }
        Proposition::Forall(variable, body) => {
            let mut sides = body.disjuncts().iter().filter(|side| side.as_comparison().is_some());
            sides.any(|side| is_bound(&side.negation(), variable)) && is_presburger(body)
        }
    }
}

/// Whether it puts the variable below ω, given that the others are.
fn is_bound(proposition: &Proposition, variable: &Variable) -> bool {
    let own = variable.bound();
    *proposition == own.is_finite()
        || matches!(Literal::of(proposition), Some(Literal::Compare(a, relation, b))
            if *a == own && relation.implies(Relation::AT_MOST) && b.subterms().all(|it| *it != own))
}

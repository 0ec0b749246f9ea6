//! The syntax tree. Chains of one operator are flat, so its depth is that of the nesting.

use std::sync::Arc;

use crate::language::builtins::{self, Builtin};
use crate::language::{Error, Span};
use crate::ordinal::Ordinal;
use crate::ordinal::Relation;
use crate::proof::Player;

#[derive(Debug)]
pub enum Statement {
    Evaluate(Expr),
    Let(String, Expr),
    Claim {
        expected: bool,
        label: Option<String>,
        proposition: Expr,
    },
    Command(Command, Expr),
    /// The subject, and the move to shade.
    Draw(Expr, Option<Expr>),
    /// With the names of two people, if they play each other.
    Play(Expr, Option<[String; 2]>),
    /// Its keyword, and then a position and its moves if they were given.
    Replay(Span, Vec<Expr>),
    Print(Prominence, String),
    Table(Vec<Binder>, Expr),
    /// The setting and its new value, if they were given.
    Set(Option<Span>, Option<Span>),
    Help(Option<Span>),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Explain,
    Show,
    Strategy,
}

/// How a line of the user's own stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prominence {
    Line,
    Heading,
    /// It begins a page.
    Title,
}

#[derive(Debug)]
pub struct Expr {
    pub span: Span,
    pub form: Form,
}

#[derive(Debug)]
pub enum Form {
    Ordinal(Ordinal),
    Truth(bool),
    Player(Player),
    NoMove,
    Name(String),
    Call(Callee, Vec<Expr>),
    Group(Box<Expr>),
    Cell(Vec<Expr>),
    List(Vec<Expr>),
    Set(Vec<Expr>),
    /// Two or more operands. Powers and implications group to the right, the others to the left.
    Chain(Operator, Vec<Expr>),
    /// An operand of a sum that is to be taken away.
    Minus(Box<Expr>),
    /// An operand of a power that follows `^^`. With all after it, it counts the copies in a tower.
    Copies(Box<Expr>),
    /// One fewer comparison than operands. There are several only in a binder.
    Compare(Vec<Comparison>, Vec<Expr>),
    Not(Box<Expr>),
    Quantified(Box<Quantified>),
}

/// What the name in a call stands for.
#[derive(Debug)]
pub enum Callee {
    Builtin(Builtin),
    /// It is an error only if evaluation reaches it.
    Unknown(Span),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Power,
    Product,
    Sum,
    Range,
    Times,
    Intersection,
    Union,
    And,
    Or,
    Implies,
    Iff,
}

impl Operator {
    /// The truth value with which this operand, of so many, settles an `and`, `or` or `implies`.
    pub fn settled_by(self, index: usize, operands: usize) -> bool {
        self == Self::Or || self == Self::Implies && index + 1 == operands
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Order(Relation),
    Member,
}

#[derive(Debug)]
pub struct Quantified {
    /// The truth value that one instance is enough to give: true for `exists`, false for `forall`.
    pub decisive: bool,
    pub binders: Vec<Binder>,
    pub body: Expr,
}

#[derive(Debug)]
pub struct Binder {
    pub span: Span,
    pub name: Arc<str>,
    pub domain: Domain,
}

#[derive(Debug)]
pub enum Domain {
    Set(Expr),
    /// The ordinals that stand in each relation to its expression.
    Ordinals(Vec<(Relation, Expr)>),
}

impl Statement {
    /// The expression that it is about, if there is one.
    pub fn expression(&self) -> Option<&Expr> {
        match self {
            Self::Evaluate(expr)
            | Self::Let(_, expr)
            | Self::Claim { proposition: expr, .. }
            | Self::Command(_, expr)
            | Self::Draw(expr, _)
            | Self::Play(expr, _)
            | Self::Table(_, expr) => Some(expr),
            Self::Replay(_, record) => record.first(),
            Self::Print(..) | Self::Set(..) | Self::Help(_) | Self::Quit => None,
        }
    }
}

impl Domain {
    pub fn expressions(&self) -> Vec<&Expr> {
        match self {
            Self::Set(set) => vec![set],
            Self::Ordinals(bounds) => bounds.iter().map(|(_, bound)| bound).collect(),
        }
    }
}

impl Callee {
    pub fn builtin(&self) -> Option<Builtin> {
        if let Self::Builtin(builtin) = self { Some(*builtin) } else { None }
    }

    /// The function, if there is one and it takes so many arguments.
    pub fn accepting(&self, arguments: usize, call: &Span) -> Result<Builtin, Error> {
        match self {
            Self::Builtin(builtin) => builtin.check_arity(arguments, call).map(|()| *builtin),
            Self::Unknown(name) => Err(builtins::unknown(name)),
        }
    }
}

impl Expr {
    /// The expression inside any brackets.
    pub fn ungrouped(&self) -> &Self {
        match &self.form {
            Form::Group(inner) => inner.ungrouped(),
            _ => self,
        }
    }

    /// The one argument of a call to this function, if that is what this is.
    pub fn argument_of(&self, function: Builtin) -> Option<&Self> {
        match &self.ungrouped().form {
            Form::Call(Callee::Builtin(called), arguments)
                if *called == function && arguments.len() == 1 =>
            {
                arguments.first()
            }
            _ => None,
        }
    }

    /// Itself and every expression inside it.
    pub fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let next = waiting.pop()?;
            match &next.form {
                Form::Call(_, parts)
                | Form::Cell(parts)
                | Form::List(parts)
                | Form::Set(parts)
                | Form::Chain(_, parts)
                | Form::Compare(_, parts) => waiting.extend(parts.iter().rev()),
                Form::Group(inner)
                | Form::Minus(inner)
                | Form::Copies(inner)
                | Form::Not(inner) => waiting.push(inner),
                Form::Quantified(quantified) => {
                    waiting.push(&quantified.body);
                    waiting.extend(quantified.binders.iter().flat_map(|b| b.domain.expressions()));
                }
                Form::Ordinal(_)
                | Form::Truth(_)
                | Form::Player(_)
                | Form::NoMove
                | Form::Name(_) => {}
            }
            Some(next)
        })
    }

    pub fn mentions(&self, mut is_wanted: impl FnMut(&str) -> bool) -> bool {
        self.descendants().any(|part| matches!(&part.form, Form::Name(name) if is_wanted(name)))
    }
}

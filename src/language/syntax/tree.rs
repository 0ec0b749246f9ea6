//! The syntax tree. Chains of one operator are flat, so its depth is that of the nesting.

use std::collections::HashMap;
use std::sync::Arc;

use crate::budget::with_stack;
use crate::language::binding::Binding;
use crate::language::builtins::{Builtin, Extreme, wrong_arity};
use crate::language::{Error, Span};
use crate::ordinal::Ordinal;
use crate::ordinal::Relation;
use crate::proof::{Argument, Message, Player, message};

#[derive(Debug)]
pub enum Statement {
    Evaluate(Expr),
    Let(String, Expr),
    Define(Arc<Function>),
    Claim {
        expected: bool,
        assertion: Arc<Assertion>,
    },
    /// The subject need not be a proposition, unless it has a justification.
    Explain(Arc<Assertion>),
    /// `explain "LABEL"`.
    Recall(Label),
    Command(Command, Expr),
    /// The subject, and the move to shade.
    Draw(Expr, Option<Expr>),
    /// With the names of two people, if they play each other.
    Play(Expr, Option<[String; 2]>),
    /// Its keyword, and then a position and its moves if they were given.
    Replay(Span, Vec<Expr>),
    Print(Prominence, String),
    Table(Comprehension),
    Plot(Comprehension),
    Load(FileName),
    Certify(Expr, Option<FileName>),
    Factor {
        subject: Expr,
        is_explained: bool,
    },
    /// The setting and its new value, if they were given.
    Set(Option<Span>, Option<Span>),
    Help(Option<Span>),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Show,
    Strategy,
}

/// A proposition, with what its author says about how to prove it.
#[derive(Debug)]
pub struct Assertion {
    pub label: Option<Label>,
    pub proposition: Expr,
    pub justification: Justification,
}

/// The name of a claim or a law, without its quotation marks.
#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    pub span: Span,
}

#[derive(Debug, Default)]
pub struct Justification {
    pub induction: Option<Arc<str>>,
    pub using: Vec<Label>,
    pub block: Option<Block>,
}

/// A proof in steps.
#[derive(Debug)]
pub struct Block {
    pub steps: Vec<Step>,
    /// The closing brace.
    pub end: Span,
}

#[derive(Debug)]
pub struct Step {
    /// It leaves out the step's own justification.
    pub span: Span,
    pub kind: StepKind,
}

#[derive(Debug)]
pub enum StepKind {
    Have(Expr, Justification),
    /// The statement is the `exists` whose witnesses get names.
    Obtain {
        statement: Expr,
        is_least: bool,
        justification: Justification,
    },
    Take(Vec<(Arc<str>, Expr)>),
    /// A hypothesis, or what follows if the thesis fails.
    Suppose(Expr),
    /// The hypothesis of one implication in the thesis, and the proof of its conclusion.
    Direction(Expr, Justification),
    Case {
        condition: Expr,
        /// The name that a case such as `γ = δ+1` brings in.
        predecessor: Option<Arc<str>>,
        justification: Justification,
    },
}

impl Justification {
    pub fn is_empty(&self) -> bool {
        self.induction.is_none() && self.using.is_empty() && self.block.is_none()
    }

    pub fn steps(&self) -> &[Step] {
        self.block.as_ref().map_or(&[], |block| &block.steps)
    }

    /// Itself and those of all its steps, at every depth.
    pub fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let next = waiting.pop()?;
            waiting.extend(next.steps().iter().rev().filter_map(|step| step.parts().1));
            Some(next)
        })
    }
}

impl Step {
    fn parts(&self) -> (Vec<&Expr>, Option<&Justification>) {
        match &self.kind {
            StepKind::Have(expr, justification)
            | StepKind::Direction(expr, justification)
            | StepKind::Obtain { statement: expr, justification, .. }
            | StepKind::Case { condition: expr, justification, .. } => {
                (vec![expr], Some(justification))
            }
            StepKind::Take(witnesses) => (witnesses.iter().map(|(_, it)| it).collect(), None),
            StepKind::Suppose(expr) => (vec![expr], None),
        }
    }
}

impl Assertion {
    /// Its proposition, and the expressions in all its steps.
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        let steps = self.justification.descendants().flat_map(Justification::steps);
        std::iter::once(&self.proposition).chain(steps.flat_map(|step| step.parts().0))
    }
}

/// How `print` sets its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prominence {
    Line,
    Heading,
    /// It begins a page.
    Title,
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub span: Span,
    pub form: Form,
}

#[derive(Clone, Debug)]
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
    /// An operand of a power that follows `^^`. The rest of the chain from here is the tower's height.
    Copies(Box<Expr>),
    /// One fewer comparison than operands. Each is of two neighbours.
    Compare(Vec<Comparison>, Vec<Expr>),
    Not(Box<Expr>),
    Quantified(Box<Quantified>),
    Unique(Box<Unique>),
    /// The condition and the two branches.
    If(Box<[Expr; 3]>),
    /// The set of the values of one expression. In a filter, that expression is the bound variable.
    Comprehension(Box<Comprehension>),
}

/// The name of a file, without its quotation marks.
#[derive(Clone, Debug)]
pub struct FileName {
    pub text: String,
    pub span: Span,
}

/// Expressions, for each instance of some binders that meets a condition.
#[derive(Clone, Debug)]
pub struct Comprehension {
    pub binders: Vec<Binder>,
    pub condition: Option<Expr>,
    pub values: Vec<Expr>,
}

impl Comprehension {
    /// Its one binder, if its members are values of that.
    pub fn filtered(&self) -> Option<&Binder> {
        match (&self.binders[..], &self.values[0].form) {
            ([binder], Form::Name(name)) if **name == *binder.name => Some(binder),
            _ => None,
        }
    }

    /// The place of its binders.
    pub fn ranges(&self) -> Span {
        self.binders[0].span.to(&self.binders[self.binders.len() - 1].span)
    }
}

/// What `let f(a, b) = …` defines.
#[derive(Debug)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<Arc<str>>,
    pub body: Expr,
    /// The names in its body, as they were when it was defined.
    pub captured: HashMap<String, Binding>,
    /// How deep the calls in it nest, with the brackets around them.
    pub depth: usize,
}

impl Function {
    pub fn signature(&self) -> String {
        format!("{}({})", self.name, self.parameters.join(", "))
    }

    pub fn check_arity(&self, arguments: usize, call: &Span) -> Result<(), Error> {
        if arguments == self.parameters.len() {
            return Ok(());
        }
        let error = wrong_arity(&self.name, arguments, call);
        Err(error.help(message!("write {}", Argument::code(&self.signature()))))
    }

    /// Roughly the bytes that it holds.
    pub fn weight(&self) -> u64 {
        let tree = self.body.descendants().count() * size_of::<Expr>();
        tree as u64 + self.captured.values().map(Binding::weight).sum::<u64>()
    }
}

/// A body owns the functions that it calls, so dropping a long chain of them recurses deeply.
impl Drop for Function {
    fn drop(&mut self) {
        with_stack(|| self.body.form = Form::NoMove);
    }
}

/// What the name in a call stands for.
#[derive(Clone, Debug)]
pub enum Callee {
    Builtin(Builtin),
    Defined(Arc<Function>),
    /// This [statement](crate::language::Source::mention) should have defined it, and failed.
    Failed(Message),
    /// It is an error only if evaluation reaches it.
    Unknown(Span),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    /// `p[i]`.
    Entry,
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

#[derive(Clone, Debug)]
pub struct Quantified {
    /// The truth value that one instance is enough to give: true for `exists`, false for `forall`.
    pub decisive: bool,
    pub binders: Vec<Binder>,
    pub body: Expr,
}

/// `exists!`.
#[derive(Clone, Debug)]
pub struct Unique {
    /// The `exists`, as it is written.
    pub written: Quantified,
    /// That there is a witness, and that any two are the same.
    pub meaning: Expr,
}

#[derive(Clone, Debug)]
pub struct Binder {
    pub span: Span,
    pub name: Arc<str>,
    pub domain: Domain,
}

#[derive(Clone, Debug)]
pub enum Domain {
    Set(Expr),
    /// The ordinals that stand in each relation to its expression.
    Ordinals(Vec<(Relation, Expr)>),
}

impl Statement {
    /// The expressions that it is about.
    pub fn expressions(&self) -> &[Expr] {
        match self {
            Self::Evaluate(expr)
            | Self::Let(_, expr)
            | Self::Command(_, expr)
            | Self::Draw(expr, _)
            | Self::Play(expr, _)
            | Self::Factor { subject: expr, .. }
            | Self::Certify(expr, _) => std::slice::from_ref(expr),
            Self::Claim { assertion, .. } | Self::Explain(assertion) => {
                std::slice::from_ref(&assertion.proposition)
            }
            Self::Define(function) => std::slice::from_ref(&function.body),
            Self::Table(listing) | Self::Plot(listing) => &listing.values,
            Self::Replay(_, record) => record,
            Self::Recall(_)
            | Self::Print(..)
            | Self::Load(_)
            | Self::Set(..)
            | Self::Help(_)
            | Self::Quit => &[],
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

    pub fn definition(&self) -> Option<&Arc<Function>> {
        if let Self::Defined(function) = self { Some(function) } else { None }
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

    /// Whether it has the form of a proposition, so that it can have a proof or a counterexample.
    pub fn is_proposition(&self) -> bool {
        use Operator::{And, Iff, Implies, Or};
        match &self.ungrouped().form {
            Form::Compare(..) | Form::Not(_) | Form::Quantified(_) | Form::Unique(_) => true,
            Form::Chain(operator, _) => matches!(operator, And | Or | Implies | Iff),
            _ => false,
        }
    }

    /// Whether it is a quantifier, or a comprehension that may be a class.
    pub fn may_range_over_ordinals(&self) -> bool {
        match &self.form {
            Form::Comprehension(set) => {
                set.binders.iter().any(|it| matches!(it.domain, Domain::Ordinals(_)))
            }
            form => matches!(form, Form::Quantified(_)),
        }
    }

    pub fn as_equation(&self) -> Option<(&Self, &Self)> {
        match &self.ungrouped().form {
            Form::Compare(signs, sides) if signs[..] == [Comparison::Order(Relation::EQUAL)] => {
                Some((&sides[0], &sides[1]))
            }
            _ => None,
        }
    }

    /// The function and its argument, if this is `sup`, `min` or `max` of one thing.
    pub fn as_extreme(&self) -> Option<(Extreme, &Self)> {
        let Form::Call(Callee::Builtin(called), _) = self.ungrouped().form else { return None };
        called.extreme().zip(self.argument_of(called))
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
        // Every statement is walked several times, and few need more room than this.
        let mut waiting = Vec::with_capacity(16);
        waiting.push(self);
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
                Form::Unique(unique) => waiting.push(&unique.meaning),
                Form::If(parts) => waiting.extend(parts.iter().rev()),
                Form::Comprehension(set) => {
                    waiting.extend(set.values.iter().chain(&set.condition));
                    waiting.extend(set.binders.iter().flat_map(|b| b.domain.expressions()));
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

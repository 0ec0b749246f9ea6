//! Evaluating an expression for all the values in a case at once.
//!
//! Success means that the expression has this value, and is no error, for every one of them.

use itertools::Itertools;

use crate::language::evaluate::Evaluator;
use crate::language::operand::Operand;
use crate::language::syntax::{Expr, Form, Operator};
use crate::language::value::{self, Set, Value};
use crate::language::{builtins, with_stack};
use crate::ordinal::Ordinal;
use crate::position::board::MAX_DIMENSION;
use crate::position::{Cell, Position};
use crate::proof::{Player, Verdict};
use crate::symbolic::{Case, Doubt, Kind, Relation, Shape, Symbolic};
use crate::theorems::Miss;

/// A case, with the names that stand for its variables or for terms in them.
#[derive(Clone, Default)]
pub struct Scope<'a> {
    pub case: Case,
    pub terms: Vec<(&'a str, Symbolic)>,
}

/// A value that may depend on the variables.
#[derive(Clone)]
pub enum Term {
    Known(Value),
    Side(Symbolic),
    Shape(Shape),
    Cell(Vec<Symbolic>),
    /// Some value of the same kind as this one, but not this one. It is what the Grundy value, the
    /// move and the moves of a family of N-positions are known to be.
    Not(Value),
}

impl Term {
    fn side(side: Symbolic) -> Self {
        match side.as_constant() {
            Some(constant) => Self::Known(constant.clone().into()),
            None => Self::Side(side),
        }
    }

    fn shape(shape: Shape) -> Self {
        shape
            .to_board()
            .map_or(Self::Shape(shape), |board| Self::Known(Value::Position(board.into())))
    }

    pub fn into_side(self) -> Result<Symbolic, Doubt> {
        match self {
            Self::Side(side) => Ok(side),
            Self::Known(Value::Ordinal(constant)) => Ok(constant.into()),
            _ => Err(Doubt::Beyond),
        }
    }

    pub fn into_shape(self) -> Result<Shape, Doubt> {
        match self {
            Self::Shape(shape) => Ok(shape),
            Self::Known(Value::Position(Position::Board(board))) => Ok((&board).into()),
            _ => Err(Doubt::Beyond),
        }
    }

    pub fn into_cell(self, dimension: usize) -> Result<Vec<Symbolic>, Doubt> {
        let cell = match self {
            Self::Cell(cell) => cell,
            Self::Known(Value::Cell(cell)) => cell.iter().cloned().map_into().collect(),
            _ => Vec::new(),
        };
        if cell.len() == dimension { Ok(cell) } else { Err(Doubt::Beyond) }
    }

    /// A shape, where an ordinal counts as a line.
    fn into_factor(self, case: &Case) -> Result<Shape, Doubt> {
        self.clone().into_shape().or_else(|_| Shape::new(vec![vec![self.into_side()?]], case))
    }
}

impl<'a> Evaluator<'a> {
    /// Runs the ordinary evaluator, if the case fixes every variable that the expression mentions.
    pub(super) fn if_fixed<T>(
        &mut self,
        expr: &'a Expr,
        scope: &Scope<'a>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        let mentioned =
            scope.terms.iter().filter(|(name, _)| expr.mentions(|other| other == *name));
        let fixed = mentioned.map(|(name, term)| {
            Some((*name, scope.case.simplify(term).ok()?.as_constant()?.clone().into()))
        });
        let (outer, fixed) = (self.scope.len(), fixed.collect::<Option<Vec<_>>>()?);
        self.scope.extend(fixed);
        let result = work(self);
        self.scope.truncate(outer);
        Some(result)
    }

    pub(super) fn term(&mut self, expr: &'a Expr, scope: &Scope<'a>) -> Result<Term, Doubt> {
        self.budget().spend(1e-6).or(Err(Doubt::Beyond))?;
        match self.if_fixed(expr, scope, |this| this.evaluate(expr)) {
            Some(value) => value.map(Term::Known).or(Err(Doubt::Beyond)),
            None => with_stack(|| self.open_term(expr, scope)),
        }
    }

    fn terms(&mut self, exprs: &'a [Expr], scope: &Scope<'a>) -> Result<Vec<Term>, Doubt> {
        exprs.iter().map(|expr| self.term(expr, scope)).collect()
    }

    fn sides(&mut self, exprs: &'a [Expr], scope: &Scope<'a>) -> Result<Vec<Symbolic>, Doubt> {
        exprs.iter().map(|expr| self.term(expr, scope)?.into_side()).collect()
    }

    fn open_term(&mut self, expr: &'a Expr, scope: &Scope<'a>) -> Result<Term, Doubt> {
        let case = &scope.case;
        Ok(match &expr.form {
            Form::Name(name) => {
                let (_, term) =
                    scope.terms.iter().rfind(|(bound, _)| bound == name).ok_or(Doubt::Beyond)?;
                Term::side(case.simplify(term)?)
            }
            Form::Group(inner) | Form::Minus(inner) => self.term(inner, scope)?,
            Form::Chain(Operator::Sum, exprs) => {
                let mut addends = exprs.iter().zip(self.sides(exprs, scope)?);
                Term::side(addends.try_fold(Symbolic::default(), |sum, (expr, side)| {
                    match expr.form {
                        Form::Minus(_) if case.is_finite(&sum)? => case.left_sub(&side, &sum),
                        Form::Minus(_) => Err(Doubt::Beyond),
                        _ => case.add(&sum, &side),
                    }
                })?)
            }
            Form::Chain(Operator::Product, exprs) => {
                Term::side(reduce(self.sides(exprs, scope)?, |a, b| case.mul(&a, &b))?)
            }
            Form::Chain(Operator::Power, exprs) => Term::side(reduce(
                self.sides(exprs, scope)?.into_iter().rev(),
                |exponent, base| case.pow(&base, &exponent),
            )?),
            Form::Chain(Operator::Times, exprs) => {
                let factors: Vec<_> = self
                    .terms(exprs, scope)?
                    .into_iter()
                    .map(|term| term.into_factor(case))
                    .try_collect()?;
                Term::shape(reduce(factors, |a, b| a.product(&b, case))?)
            }
            Form::Chain(operator @ (Operator::Union | Operator::Intersection), exprs) => {
                let shapes: Vec<_> =
                    self.terms(exprs, scope)?.into_iter().map(Term::into_shape).try_collect()?;
                Term::shape(reduce(shapes, |a, b| match operator {
                    _ if a.dimension() != b.dimension() => Err(Doubt::Beyond),
                    Operator::Union => Shape::new([a.boxes(), b.boxes()].concat(), case),
                    _ => a.intersection(&b, case),
                })?)
            }
            Form::Cell(exprs) if exprs.len() <= MAX_DIMENSION => {
                let cell = self.sides(exprs, scope)?;
                let constants: Option<Vec<_>> =
                    cell.iter().map(|at| at.as_constant().cloned()).collect();
                constants.map_or(Term::Cell(cell), |constants| {
                    Term::Known(Value::Cell(Cell::new(constants)))
                })
            }
            Form::List(exprs) => Term::shape(Shape::new(self.stacked(exprs, scope)?, case)?),
            Form::Call(name, exprs) => {
                let builtin =
                    builtins::resolve(name, exprs.len(), expr.span).or(Err(Doubt::Beyond))?;
                let terms = self.terms(exprs, scope)?;
                let known = terms.iter().map(|term| match term {
                    Term::Known(value) => Some(Operand { value: value.clone(), span: expr.span }),
                    _ => None,
                });
                match known.collect() {
                    Some(known) => {
                        Term::Known(builtin.apply(self, known, expr.span).or(Err(Doubt::Beyond))?)
                    }
                    None => self.general_call(name, terms, case)?,
                }
            }
            Form::Chain(Operator::Range, _) | Form::Set(_) | Form::Cell(_) => {
                return Err(Doubt::Beyond);
            }
            _ => Term::Known(self.general(expr, scope)?.into()),
        })
    }

    /// The boxes of a list of lengths or of lists, some of which may be empty.
    fn stacked(
        &mut self,
        exprs: &'a [Expr],
        scope: &Scope<'a>,
    ) -> Result<Vec<Vec<Symbolic>>, Doubt> {
        let mut layers = Vec::new();
        for expr in exprs {
            layers.push(match &expr.form {
                Form::List(inner) if !inner.is_empty() => self.stacked(inner, scope)?,
                _ => vec![vec![self.term(expr, scope)?.into_side()?]],
            });
        }
        if !layers.iter().flatten().map(Vec::len).all_equal() {
            return Err(Doubt::Beyond);
        }
        for (outer, inner) in layers.iter().tuple_windows() {
            if !Shape::covers(outer, inner, &scope.case)? {
                return Err(Doubt::Beyond);
            }
        }
        let deepen = |(layer, depth): (Vec<Vec<Symbolic>>, u64)| {
            layer.into_iter().map(move |sides| [vec![depth.into()], sides].concat())
        };
        Ok(layers.into_iter().zip(1..).flat_map(deepen).collect())
    }

    pub(super) fn general_verdict(
        &mut self,
        shape: &Shape,
        case: &Case,
    ) -> Result<Verdict<Vec<Symbolic>>, Doubt> {
        self.budget().spend(1e-4).or(Err(Doubt::Beyond))?;
        match self.inquiry.family_verdict(shape, case) {
            Ok(verdict) => Ok(self.cite(verdict)),
            Err(Miss::Doubt(doubt)) => Err(doubt),
            Err(Miss::Inapplicable | Miss::Unknown(_)) => Err(Doubt::Beyond),
        }
    }

    /// The functions that can be applied to a whole case. Their arguments are as many as they take.
    fn general_call(
        &mut self,
        name: &str,
        mut terms: Vec<Term>,
        case: &Case,
    ) -> Result<Term, Doubt> {
        let first = terms.remove(0);
        let truth = |truth: bool| Term::Known(truth.into());
        Ok(match name {
            "is_finite" => truth(case.is_finite(&first.into_side()?)?),
            "is_successor" => truth(case.kind(&first.into_side()?)? == Kind::Successor),
            "is_limit" => truth(case.kind(&first.into_side()?)? == Kind::Limit),
            "pred" => Term::side(case.predecessor(&first.into_side()?)?),
            "left_sub" => {
                Term::side(case.left_sub(&first.into_side()?, &terms.remove(0).into_side()?)?)
            }
            "min" | "max" => {
                let keeps = if name == "min" { Relation::AT_MOST } else { Relation::AT_LEAST };
                Term::side(terms.into_iter().try_fold(first.into_side()?, |best, term| {
                    let side = term.into_side()?;
                    Ok::<_, Doubt>(if case.test(&best, keeps, &side)? { best } else { side })
                })?)
            }
            "bite" => {
                Term::shape(terms.into_iter().try_fold(first.into_shape()?, |shape, cell| {
                    let cell = cell.into_cell(shape.dimension())?;
                    if shape.allows(&cell, case)? {
                        shape.bite(&cell, case)
                    } else {
                        Err(Doubt::Beyond)
                    }
                })?)
            }
            "height" if terms.is_empty() => {
                let base = first.into_factor(case)?;
                let sides = base.as_box().filter(|sides| sides.len() < MAX_DIMENSION);
                Term::side(Symbolic::height(sides.ok_or(Doubt::Beyond)?.to_vec()))
            }
            "winner" | "grundy" | "move" | "moves" => {
                let shape = first.into_shape()?;
                let winner = self.general_verdict(&shape, case)?.winner();
                let of_p = match name {
                    "winner" => return Ok(Term::Known(Value::Player(winner))),
                    "grundy" => Ordinal::ZERO.into(),
                    "move" => Value::NoMove,
                    _ => Value::Set(
                        Set::new([], Some(value::Kind::Cell(shape.dimension())))
                            .or(Err(Doubt::Beyond))?,
                    ),
                };
                if winner == Player::Second { Term::Known(of_p) } else { Term::Not(of_p) }
            }
            _ => return Err(Doubt::Beyond),
        })
    }
}

fn reduce<T>(
    items: impl IntoIterator<Item = T>,
    combine: impl FnMut(T, T) -> Result<T, Doubt>,
) -> Result<T, Doubt> {
    let mut items = items.into_iter();
    let first = items.next().ok_or(Doubt::Beyond)?;
    items.try_fold(first, combine)
}

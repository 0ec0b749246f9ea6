//! What a claim says, as propositions about ordinals.
//!
//! A claim may be true, false, or an error at some instance. So it is read as two propositions, of which
//! one implies that it is true and the other that it is false. Each includes that every operation is
//! defined where evaluation would reach it. What cannot be read makes both false, so it shows nothing.

mod classes;
mod meaning;
mod truth;

use std::mem;
use std::sync::Arc;

use self::meaning::{Case, Meaning, View};
pub use self::truth::Reading;
use crate::budget::{poll, with_stack};
use crate::language::builtins::Builtin;
use crate::language::closure::Closure;
use crate::language::scope::Scope;
use crate::language::syntax::{
    Binder, Callee, Comparison, Domain, Expr, Form, Function, Operator, Quantified,
};
use crate::language::value::Value;
use crate::logic::Boxes;
use crate::ordinal::Relation;
use crate::term::{Term, Variable};

/// Gives the value of an expression that has none of the claim's variables, if it can. Inside a
/// function it is given the scope of the call.
pub type Constants<'a> = dyn FnMut(&Expr, Option<&Scope>) -> Option<Value> + 'a;

/// How a binder over a listed set is read. Both ways say the same.
#[derive(Clone, Copy)]
pub enum Members {
    /// Each member takes the place of the variable, which makes a proof easier to find.
    Substituted,
    /// The variable also remains, equal to the member, so that a proof shows which member it uses.
    Named,
}

/// Reads a quantified claim from these binders on. The variable of each of them has its position
/// among them as its index, and no other variable has that index. It also says whether it met a sum of
/// games, which it reads by a theorem.
pub fn read(
    whole: &Quantified,
    binders: &[Binder],
    members: Members,
    evaluate: &mut Constants<'_>,
) -> (Reading, bool) {
    let named = match members {
        Members::Substituted => 0,
        Members::Named => binders.len(),
    };
    let mut reader = ClaimReader { named, ..ClaimReader::new(&[], evaluate) };
    (reader.quantified(whole, binders), reader.has_met_a_sum)
}

/// Names that stand for terms, such as the variables that a proof has fixed. The last of a name counts.
pub type Environment = [(Arc<str>, Term)];

pub fn read_proposition(
    expr: &Expr,
    environment: &Environment,
    evaluate: &mut Constants<'_>,
) -> Reading {
    ClaimReader { is_literal: true, ..ClaimReader::new(environment, evaluate) }.proposition(expr)
}

/// The term that an expression without `if` or a class denotes wherever it is defined.
pub fn read_term(
    expr: &Expr,
    environment: &Environment,
    evaluate: &mut Constants<'_>,
) -> Option<Term> {
    let mut case = Case::default();
    let term = match ClaimReader::new(environment, evaluate).operand(expr, &mut case)? {
        Meaning::Truth(reading) => reading.showing(true).as_comparison()?.0.clone(),
        meaning => meaning.ordinal()?.clone(),
    };
    (case.next_case().is_none() && case.descriptions.is_empty()).then_some(term)
}

struct ClaimReader<'a> {
    evaluate: &'a mut Constants<'a>,
    /// The function that is being read, with those of its arguments that are constant.
    call: Option<Scope>,
    /// The names in view that depend on the claim's variables.
    variables: Vec<(Arc<str>, Meaning)>,
    /// How many indices the enclosing quantifiers have taken for their variables, through all calls.
    indices: usize,
    /// The variables with a lower index are read as [`Members::Named`].
    named: usize,
    /// Whether a binder over a class keeps its variable, which the steps of a proof refer to.
    is_literal: bool,
    /// How many more expressions may be read.
    steps_left: usize,
    has_met_a_sum: bool,
}

impl<'a> ClaimReader<'a> {
    fn new(environment: &Environment, evaluate: &'a mut Constants<'a>) -> Self {
        let meaning =
            |(name, term): &(Arc<str>, Term)| (name.clone(), Meaning::Ordinal(term.clone()));
        let variables = environment.iter().map(meaning).collect();
        Self {
            evaluate,
            call: None,
            variables,
            indices: 0,
            named: 0,
            is_literal: false,
            steps_left: 20_000,
            has_met_a_sum: false,
        }
    }

    /// Reads once for each way through the `if`s that `read` meets, of which one is the true one.
    fn by_cases(&mut self, read: impl Fn(&mut Self, &mut Case) -> Option<Reading>) -> Reading {
        let (mut whole, mut branches) = (None::<Reading>, Vec::new());
        loop {
            let (mut case, indices) = (Case::taking(branches), self.indices);
            let reading = read(self, &mut case).unwrap_or_else(Reading::nothing);
            let next = case.next_case();
            let reading = case.conclude(reading);
            self.indices = indices;
            let so_far = whole.map_or_else(|| reading.clone(), |it| it.or_case(&reading));
            match next {
                Some(next) if self.steps_left > 0 => (whole, branches) = (Some(so_far), next),
                _ => return so_far,
            }
        }
    }

    fn quantified(&mut self, whole: &Quantified, binders: &[Binder]) -> Reading {
        // "Some" is "not for all not".
        let polarised = |it: Reading| if whole.decisive { it.negation() } else { it };
        polarised(self.for_all(binders, &|this| polarised(this.proposition(&whole.body))))
    }

    fn for_all(&mut self, binders: &[Binder], body: &dyn Fn(&mut Self) -> Reading) -> Reading {
        let first = self.indices;
        self.indices += binders.len();
        let reading = self.binders(binders, first, body);
        self.indices = first;
        reading
    }

    fn binders(
        &mut self,
        binders: &[Binder],
        index: usize,
        body: &dyn Fn(&mut Self) -> Reading,
    ) -> Reading {
        let Some((binder, rest)) = binders.split_first() else { return body(self) };
        let variable = Variable { index, name: binder.name.clone() };
        let own = variable.bound();
        let body = |this: &mut Self, meaning| {
            this.with(&binder.name, meaning, |this| this.binders(rest, index + 1, body))
        };
        self.by_cases(|this, case| {
            let range = match &binder.domain {
                Domain::Ordinals(bounds) => this.within(&own, bounds, case)?,
                Domain::Set(set) => match this.operand(set, case)? {
                    Meaning::Set(members) => {
                        let instances = members.into_iter().map(|member| match &member {
                            Meaning::Ordinal(term) if index < this.named => {
                                let is_member = Reading::of(own.equals(term));
                                is_member.implies(body(this, member)).for_all(&variable)
                            }
                            _ => body(this, member),
                        });
                        return Some(instances.fold(Reading::always(), Reading::both));
                    }
                    Meaning::Class(class)
                        if index >= this.named && !this.is_literal && class.is_image() =>
                    {
                        let at = |this: &mut Self, member| body(this, Meaning::Ordinal(member));
                        return Some(this.for_members(&Meaning::Class(class), &at));
                    }
                    class @ Meaning::Class(_) => this.contains(&class, &own),
                    set => Reading::of(set.range_holds(&own)?),
                },
            };
            Some(range.implies(body(this, Meaning::Ordinal(own.clone()))).for_all(&variable))
        })
    }

    /// Says that a term meets the bounds of a binder.
    fn within(
        &mut self,
        term: &Term,
        bounds: &[(Relation, Expr)],
        case: &mut Case,
    ) -> Option<Reading> {
        bounds.iter().try_fold(Reading::always(), |so_far, (relation, bound)| {
            let own = Meaning::Ordinal(term.clone());
            Some(match self.side(bound, case)? {
                // `α ≥ 0` is how one writes that a name has no bound.
                Meaning::Ordinal(low) if *relation == Relation::AT_LEAST && low == 0.into() => {
                    so_far
                }
                // Evaluation works out every bound, so none of them may be an error.
                bound => {
                    case.conditions.push(self.has_a_value(&bound));
                    so_far.both(self.order(&own, *relation, &bound)?)
                }
            })
        })
    }

    fn with<T>(
        &mut self,
        name: &Arc<str>,
        meaning: Meaning,
        read: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.variables.push((name.clone(), meaning));
        let result = with_stack(|| read(self));
        self.variables.pop();
        result
    }

    /// Reads with other names in view.
    fn inside<T>(&mut self, view: View, read: impl FnOnce(&mut Self) -> T) -> T {
        let call = mem::replace(&mut self.call, view.call);
        let variables = mem::replace(&mut self.variables, view.variables);
        let result = with_stack(|| read(self));
        (self.call, self.variables) = (call, variables);
        result
    }

    fn view(&self) -> View {
        View { call: self.call.clone(), variables: self.variables.clone() }
    }

    fn proposition(&mut self, expr: &Expr) -> Reading {
        self.by_cases(|this, case| match this.operand(expr, case)? {
            Meaning::Truth(reading) => Some(reading),
            _ => None,
        })
    }

    /// What an expression means where the conditions hold that this adds to `case`.
    fn operand(&mut self, expr: &Expr, case: &mut Case) -> Option<Meaning> {
        match self.side(expr, case)? {
            extreme @ Meaning::Extreme(..) => self.described(&extreme, case),
            meaning => Some(meaning),
        }
    }

    /// As [`Self::operand`], for one of `+`. Any position without variables counts by its value.
    fn summand(&mut self, expr: &Expr, case: &mut Case) -> Option<Meaning> {
        self.operand(expr, case).or_else(|| {
            let form = Form::Call(Callee::Builtin(Builtin::Grundy), vec![expr.clone()]);
            let value = self.constant(&Expr { form, span: expr.span.clone() })?;
            Some(Meaning::Sum(Meaning::of(&value)?.ordinal()?.clone()))
        })
    }

    /// As [`Self::operand`], for a place that can take an [extreme](Meaning::Extreme) as it is.
    fn side(&mut self, expr: &Expr, case: &mut Case) -> Option<Meaning> {
        self.step()?;
        let known = match self.constant(expr) {
            Some(Value::Class(class)) => {
                let Closure { written, scope } = Closure::of(&class);
                let view = View { call: Some(scope.clone()), variables: Vec::new() };
                return self.inside(view, |this| this.compound(written, case));
            }
            value => value.as_ref().and_then(Meaning::of),
        };
        known.or_else(|| with_stack(|| self.compound(expr, case))).filter(Meaning::is_manageable)
    }

    /// `None` once the reading has taken too long.
    fn step(&mut self) -> Option<()> {
        if poll(0).is_err() {
            self.steps_left = 0;
        }
        self.steps_left = self.steps_left.checked_sub(1)?;
        Some(())
    }

    fn constant(&mut self, expr: &Expr) -> Option<Value> {
        let varies = expr.mentions(|name| self.variables.iter().any(|(it, _)| **it == *name));
        if varies { None } else { (self.evaluate)(expr, self.call.as_ref()) }
    }

    fn call(
        &mut self,
        function: &Arc<Function>,
        arguments: &[Expr],
        case: &mut Case,
    ) -> Option<Meaning> {
        let mut call = Scope { function: Some(Arc::clone(function)), variables: Vec::new() };
        let mut variables = Vec::new();
        for (name, argument) in function.parameters.iter().cloned().zip(arguments) {
            if let Some(value) = self.constant(argument) {
                call.variables.push((name, value));
                continue;
            }
            let meaning = self.operand(argument, case)?;
            // An argument is evaluated even if the body ignores it.
            if let Meaning::Truth(reading) = &meaning {
                case.conditions.push(reading.is_defined());
            }
            variables.push((name, meaning));
        }
        self.inside(View { call: Some(call), variables }, |this| this.side(&function.body, case))
    }

    fn operands(&mut self, exprs: &[Expr], case: &mut Case) -> Option<Vec<Meaning>> {
        exprs.iter().map(|expr| self.operand(expr, case)).collect()
    }

    fn compound(&mut self, expr: &Expr, case: &mut Case) -> Option<Meaning> {
        match &expr.form {
            Form::Ordinal(ordinal) => Meaning::of(&ordinal.clone().into()),
            Form::Truth(truth) => Meaning::of(&Value::Truth(*truth)),
            Form::Player(player) => Meaning::of(&Value::Player(*player)),
            Form::NoMove => Some(Meaning::NoMove),
            Form::Name(name) => self
                .variables
                .iter()
                .rfind(|(bound, _)| **bound == **name)
                .map(|(_, it)| it.clone()),
            Form::Group(inner) | Form::Minus(inner) | Form::Copies(inner) => self.side(inner, case),
            Form::Call(Callee::Builtin(builtin), arguments) => {
                builtin.check_arity(arguments.len(), &expr.span).ok()?;
                let arguments = self.operands(arguments, case)?;
                match (builtin.extreme(), &arguments[..]) {
                    (Some(extreme), [set]) if set.is_class() => {
                        Some(Meaning::Extreme(extreme, set.clone().into()))
                    }
                    _ => case.call(*builtin, &arguments),
                }
            }
            Form::Call(Callee::Defined(function), arguments) => {
                function.check_arity(arguments.len(), &expr.span).ok()?;
                self.call(function, arguments, case)
            }
            Form::Call(Callee::Failed(_) | Callee::Unknown(_), _) => None,
            Form::Comprehension(set) => Some(self.class(set, case)),
            Form::If(parts) => {
                let [condition, then, otherwise] = &**parts;
                let holds = case.decide(&self.proposition(condition));
                self.side(if holds { then } else { otherwise }, case)
            }
            Form::Cell(coordinates) => Meaning::cell(&self.operands(coordinates, case)?),
            Form::List(entries) => {
                let board = self.list(entries, case)?;
                case.conditions.push(board.has_a_cell());
                Some(Meaning::Board(board))
            }
            Form::Set(members) => match (&members[..], self.operands(members, case)?) {
                ([Expr { form: Form::Chain(Operator::Range, _), .. }], mut range) => range.pop(),
                (_, members) => Meaning::set(members),
            },
            Form::Chain(
                operator @ (Operator::And | Operator::Or | Operator::Implies | Operator::Iff),
                operands,
            ) => {
                let readings = operands.iter().map(|operand| self.proposition(operand));
                let join = |left: Reading, right: Reading| match operator {
                    Operator::And => left.and(right),
                    Operator::Or => left.negation().and(right.negation()).negation(),
                    Operator::Implies => left.implies(right),
                    _ => left.iff(&right),
                };
                // Only `implies` cares how its chain is grouped.
                readings.rev().reduce(|right, left| join(left, right)).map(Meaning::Truth)
            }
            Form::Chain(Operator::Power, chain) => {
                let mut bases = self.operands(chain, case)?;
                let top = bases.pop()?;
                bases.into_iter().zip(&chain[1..]).try_rfold(top, |above, (base, next)| match next
                    .form
                {
                    Form::Copies(_) => case.call(Builtin::Tower, &[base, above]),
                    _ => case.combine(&base, Operator::Power, &above),
                })
            }
            Form::Chain(operator, operands) => {
                let (first, rest) = operands.split_first()?;
                let read = if *operator == Operator::Sum { Self::summand } else { Self::operand };
                rest.iter().try_fold(read(self, first, case)?, |left, expr| {
                    let right = read(self, expr, case)?;
                    let whole = match expr.form {
                        Form::Minus(_) => case.subtract(&left, &right),
                        _ => case.combine(&left, *operator, &right),
                    };
                    self.has_met_a_sum |= matches!(whole, Some(Meaning::Sum(_)));
                    whole.filter(Meaning::is_manageable)
                })
            }
            Form::Compare(comparisons, sides) if comparisons.len() == 1 => {
                self.link(comparisons[0], sides, case).map(Meaning::Truth)
            }
            Form::Compare(comparisons, sides) => {
                let links = comparisons.iter().zip(sides.windows(2)).map(|(&comparison, sides)| {
                    self.by_cases(|this, case| this.link(comparison, sides, case))
                });
                links.rev().reduce(|right, left| left.and(right)).map(Meaning::Truth)
            }
            Form::Unique(unique) => Some(Meaning::Truth(self.proposition(&unique.meaning))),
            Form::Not(inner) => Some(Meaning::Truth(self.proposition(inner).negation())),
            Form::Quantified(inner) => Some(Meaning::Truth(self.quantified(inner, &inner.binders))),
        }
    }

    fn link(&mut self, comparison: Comparison, sides: &[Expr], case: &mut Case) -> Option<Reading> {
        let Comparison::Order(relation) = comparison else {
            return match &self.operands(sides, case)?[..] {
                [member, class @ Meaning::Class(_)] => {
                    Some(self.contains(class, member.ordinal()?))
                }
                [member, set] => set.holds(member),
                _ => None,
            };
        };
        let (left, right) = (self.side(&sides[0], case)?, self.side(&sides[1], case)?);
        left.compare(relation, &right).or_else(|| self.compare(&left, relation, &right))
    }

    /// A list inside a list may be all zeros, and so may a length.
    fn list(&mut self, entries: &[Expr], case: &mut Case) -> Option<Boxes> {
        let layer = |entry: &Expr| match &entry.form {
            Form::List(inner) => with_stack(|| self.list(inner, case)),
            _ => self.operand(entry, case)?.layer(),
        };
        let layers: Vec<_> = entries.iter().map(layer).collect::<Option<_>>()?;
        for pair in layers.windows(2) {
            case.conditions.push(pair[0].covers(&pair[1])?);
        }
        Boxes::stack(layers)
    }
}

//! Building the tree of an expression from the grammar's flat list of operands and operators.

use std::cell::Cell;
use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use pest::iterators::Pairs;
use pest::pratt_parser::{Assoc, Op, PrattParser};

use super::ambiguity::{ordinal_as_name, rebound_name};
use super::binders::binder;
use super::chains::{check_comparisons, join, raise};
use super::definitions::Definitions;
use super::grammar::{Pair, Rule, span_of};
use super::keywords::{bound_keyword, bound_ordinal, keyword_as_value};
use super::limits::{LONG_TEXT, too_deep};
use super::numerals::{number, small_number};
use super::tree::{Binder, Callee, Comprehension, Expr, Form, Function, Quantified, Unique};
use super::words::{GREEK, is_keyword};
use crate::budget::{poll, with_stack};
use crate::formula::Tier;
use crate::language::builtins::Builtin;
use crate::language::lookalikes::misleading_word;
use crate::language::{Error, MAX_CALL_DEPTH, MAX_DEPTH, Source, Span};
use crate::ordinal::Ordinal;
use crate::proof::{Argument, Player, message};

/// Loosest first. Every chain is read from the left and kept flat, which takes no recursion.
static PRECEDENCE: LazyLock<PrattParser<Rule>> = LazyLock::new(|| {
    let infix = |rule| Op::infix(rule, Assoc::Left);
    let orders =
        infix(Rule::less) | infix(Rule::at_most) | infix(Rule::greater) | infix(Rule::at_least);
    PrattParser::new()
        .op(infix(Rule::iff))
        .op(infix(Rule::implies))
        .op(infix(Rule::or))
        .op(infix(Rule::and))
        .op(Op::prefix(Rule::negation))
        .op(infix(Rule::equal) | infix(Rule::unequal) | infix(Rule::member) | orders)
        .op(infix(Rule::union))
        .op(infix(Rule::intersection))
        .op(infix(Rule::times))
        .op(infix(Rule::range))
        .op(infix(Rule::plus) | infix(Rule::minus))
        .op(infix(Rule::dot))
        .op(infix(Rule::power) | infix(Rule::tower))
        .op(Op::postfix(Rule::superscript))
        .op(infix(Rule::entry))
});

pub struct Builder<'a> {
    source: &'a Arc<Source>,
    pub(super) names: &'a dyn Definitions,
    /// How many brackets, quantifiers and negations enclose the place being read.
    depth: usize,
    /// How deep the calls so far go, with what encloses them.
    call_depth: usize,
    /// The names that the enclosing binders have taken.
    pub(super) bound: Vec<Arc<str>>,
    /// How many sets have been read a second time, as classes.
    pub(super) second_readings: usize,
}

impl<'a> Builder<'a> {
    pub fn new(source: &'a Arc<Source>, names: &'a dyn Definitions) -> Self {
        Self { source, names, depth: 0, call_depth: 0, bound: Vec::new(), second_readings: 0 }
    }

    pub fn span(&self, pair: &Pair<'_>) -> Span {
        span_of(self.source, pair)
    }

    pub fn expression(&mut self, pair: Pair<'_>) -> Result<Expr, Error> {
        let expr = self.with_chained_comparisons(pair)?;
        check_comparisons(&expr)?;
        Ok(expr)
    }

    pub(super) fn with_chained_comparisons(&mut self, pair: Pair<'_>) -> Result<Expr, Error> {
        let (source, span) = (self.source, self.span(&pair));
        let pairs = pair.into_inner();
        // Most expressions are too short to nest deeply, and skip the count.
        let negations = if pairs.len() > 16 { deepest_negation(pairs.clone()) } else { 0 };
        if self.depth + negations > MAX_DEPTH {
            return Err(too_deep(&span));
        }
        let outer = self.depth;
        self.depth += negations + 1;
        // The Pratt parser cannot return early, so its input ends after an operand that fails.
        let has_failed = Cell::new(false);
        let pairs = pairs.take_while(|_| !has_failed.get());
        let expr = with_stack(|| {
            (PRECEDENCE
                .map_primary(|pair| self.primary(pair).inspect_err(|_| has_failed.set(true))))
            .map_prefix(|not, operand| {
                let operand = operand?;
                check_comparisons(&operand)?;
                let span = span_of(source, &not).to(&operand.span);
                Ok(Expr { span, form: Form::Not(Box::new(operand)) })
            })
            .map_postfix(|operand, pair| raise(operand?, span_of(source, &pair)))
            .map_infix(|left, operator, right| join(left?, &operator, right?))
            .parse(pairs)
        });
        self.depth = outer;
        expr
    }

    pub(super) fn items(&mut self, pairs: Pairs<'_, Rule>) -> Result<Vec<Expr>, Error> {
        pairs.map(|item| self.expression(item)).collect()
    }

    fn primary(&mut self, pair: Pair<'_>) -> Result<Expr, Error> {
        let (span, text) = (self.span(&pair), pair.as_str());
        if self.source.text.len() >= LONG_TEXT {
            poll(0).map_err(|stop| Error::stopped(&span, stop))?;
        }
        let form = match pair.as_rule() {
            Rule::number | Rule::plain_number => Form::Ordinal(number(text, &span)?),
            Rule::subscript => Form::Ordinal(small_number(Tier::LOWER, &span)?),
            Rule::omega | Rule::lone_omega => Form::Ordinal(Ordinal::omega()),
            Rule::indexed => self.indexed(pair, &span)?,
            Rule::square => Form::List(self.items(pair.into_inner())?),
            Rule::curly => self.set(pair.into_inner(), &span)?,
            Rule::round => match pair.into_inner() {
                items if items.len() > 1 => Form::Cell(self.items(items)?),
                mut items => {
                    let empty = || Error::new(&span, message!("these brackets are empty"));
                    Form::Group(Box::new(self.expression(items.next().ok_or_else(empty)?)?))
                }
            },
            Rule::call => {
                let mut parts = pair.into_inner();
                let name = parts.next().expect("the grammar begins a call with its name");
                Form::Call(self.callee(self.span(&name))?, self.items(parts)?)
            }
            Rule::extreme => {
                let (name, brackets) = pair.into_inner().collect_tuple().expect("it has two parts");
                let mut name = self.span(&name);
                name.start += usize::from(name.text().starts_with('\\'));
                let arguments = match brackets.as_rule() {
                    Rule::curly => vec![self.primary(brackets)?],
                    _ => self.items(brackets.into_inner())?,
                };
                Form::Call(self.callee(name)?, arguments)
            }
            Rule::conditional => {
                let parts = pair.into_inner().filter(|part| part.as_rule() == Rule::expression);
                let parts: Vec<_> = parts.map(|part| self.expression(part)).try_collect()?;
                Form::If(parts.try_into().expect("the grammar gives `if` three parts"))
            }
            Rule::quantified => self.quantified(pair, &span)?,
            _ => match text.to_ascii_lowercase().as_str() {
                "true" => Form::Truth(true),
                "false" => Form::Truth(false),
                "first" => Form::Player(Player::First),
                "second" => Form::Player(Player::Second),
                "none" => Form::NoMove,
                _ => Form::Name(name(&span, keyword_as_value)?),
            },
        };
        Ok(Expr { span, form })
    }

    fn callee(&mut self, name: Span) -> Result<Callee, Error> {
        let Some(callee) = self.names.callee(name.text()) else {
            let is_keyword = is_keyword(name.text());
            return if is_keyword {
                Err(keyword_as_value(&name))
            } else {
                Ok(Callee::Unknown(name))
            };
        };
        if let Some(function) = callee.definition() {
            self.call_depth = self.call_depth.max(self.depth + function.depth);
            if self.call_depth > MAX_CALL_DEPTH {
                let limit = format!("calls nest too deeply: the limit is {MAX_CALL_DEPTH} levels");
                return Err(Error::limit(&name, &limit));
            }
        }
        Ok(callee)
    }

    /// `ranges` are the binders, and perhaps `where` and its condition.
    pub fn comprehension<'p>(
        &mut self,
        ranges: &[Pair<'_>],
        values: impl IntoIterator<Item = Pair<'p>>,
    ) -> Result<Comprehension, Error> {
        let outer = self.bound.len();
        let binders = self.binders(ranges[0].clone().into_inner())?;
        let condition = ranges.get(2).map(|it| self.expression(it.clone())).transpose()?;
        let values = values.into_iter().map(|value| self.expression(value)).try_collect()?;
        self.bound.truncate(outer);
        Ok(Comprehension { binders, condition, values })
    }

    pub fn function(
        &mut self,
        name: String,
        parameters: Pair<'_>,
        body: Pair<'_>,
    ) -> Result<Function, Error> {
        for parameter in parameters.into_inner() {
            let span = self.span(&parameter);
            if is_keyword(span.text()) {
                return Err(bound_keyword(&span));
            }
            let Form::Name(parameter) = self.expression(parameter)?.form else {
                let error = Error::new(&span, message!("a parameter is a name"));
                return Err(error.help(message!(
                    "as in `let f(m, n) = m×n`; `w` and `ε_α` spell ordinals, and so cannot be one"
                )));
            };
            self.bind(parameter.into(), &span)?;
        }
        let body = self.expression(body)?;
        let parameters = std::mem::take(&mut self.bound);
        let capture = |part: &Expr| match &part.form {
            Form::Name(name) if parameters.iter().all(|own| **own != **name) => {
                Some((name.clone(), self.names.binding(name)?.clone()))
            }
            _ => None,
        };
        let captured = body.descendants().filter_map(capture).collect();
        Ok(Function { name, parameters, body, captured, depth: self.call_depth })
    }

    /// ε_α, ζ_α, Γ_α or ω_α, which is a constant if its index is.
    fn indexed(&mut self, pair: Pair<'_>, span: &Span) -> Result<Form, Error> {
        let (sign, index) =
            pair.into_inner().collect_tuple().expect("the grammar gives a sign one index");
        let index = match index.as_rule() {
            Rule::expression => self.expression(index)?,
            _ => self.primary(index)?,
        };
        let two = || Expr { span: self.span(&sign), form: Form::Ordinal(2.into()) };
        let Form::Ordinal(constant) = &index.form else {
            let (function, arguments) = match sign.as_rule() {
                Rule::epsilon => (Builtin::Epsilon, vec![index]),
                Rule::zeta => (Builtin::Veblen, vec![two(), index]),
                Rule::gamma => (Builtin::Gamma, vec![index]),
                _ => (Builtin::Aleph, vec![index]),
            };
            return Ok(Form::Call(Callee::Builtin(function), arguments));
        };
        let value = match sign.as_rule() {
            Rule::epsilon => Ordinal::epsilon(constant),
            Rule::zeta => Ordinal::veblen(&2.into(), constant),
            Rule::gamma => Ordinal::gamma(constant),
            _ => Ordinal::aleph(constant),
        };
        value.map(Form::Ordinal).map_err(|limit| Error::limit(span, &limit))
    }

    fn quantified(&mut self, pair: Pair<'_>, span: &Span) -> Result<Form, Error> {
        let (word, binders, body) =
            pair.into_inner().collect_tuple().expect("the grammar gives a quantifier three parts");
        let outer = self.bound.len();
        let (binders, body) = (self.binders(binders.into_inner())?, self.expression(body)?);
        self.bound.truncate(outer);
        let whole = Quantified { decisive: word.as_rule() != Rule::forall, binders, body };
        Ok(match word.as_rule() {
            Rule::exists_one => Form::Unique(Box::new(Unique::new(whole, span)?)),
            _ => Form::Quantified(Box::new(whole)),
        })
    }

    /// The names stay in `self.bound`, and the caller removes them when their scope ends.
    pub(super) fn binders<'p>(
        &mut self,
        pairs: impl IntoIterator<Item = Pair<'p>>,
    ) -> Result<Vec<Binder>, Error> {
        let mut binders: Vec<Binder> = Vec::new();
        for pair in pairs {
            let expr = self.with_chained_comparisons(pair)?;
            ordinal_as_name(&expr, self.names, &self.bound).map_or(Ok(()), Err)?;
            let binder = binder(expr, &self.bound)?;
            rebound_name(&binder, &self.bound, self.names).map_or(Ok(()), Err)?;
            self.bind(binder.name.clone(), &binder.span)?;
            binders.push(binder);
        }
        Ok(binders)
    }

    /// Whether neither a binder nor a `let` has taken the name.
    pub(super) fn is_free(&self, name: &Arc<str>) -> bool {
        !self.bound.contains(name) && self.names.binding(name).is_none()
    }

    pub(super) fn bind(&mut self, name: Arc<str>, span: &Span) -> Result<(), Error> {
        if self.bound.contains(&name) {
            return Err(Error::new(span, message!("{} is bound twice", Argument::code(&name))));
        }
        if self.bound.len() >= MAX_DEPTH {
            return Err(too_deep(span));
        }
        self.bound.push(name);
        Ok(())
    }
}

/// The name in a `let`.
pub fn bindable(word: &Span) -> Result<String, Error> {
    bound_ordinal(word).map_or_else(|| name(word, bound_keyword), Err)
}

/// How many negations can be open at once. Each stays open until the next connective.
fn deepest_negation(pairs: Pairs<'_, Rule>) -> usize {
    let open = pairs.scan(0, |open, pair| {
        match pair.as_rule() {
            Rule::negation => *open += 1,
            Rule::and | Rule::or | Rule::implies | Rule::iff => *open = 0,
            _ => {}
        }
        Some(*open)
    });
    open.max().unwrap_or(0)
}

fn name(span: &Span, if_keyword: fn(&Span) -> Error) -> Result<String, Error> {
    let text = span.text();
    if let Some(error) = misleading_word(span) {
        return Err(error);
    }
    if is_keyword(text) {
        return Err(if_keyword(span));
    }
    let Some(command) = text.strip_prefix('\\') else { return Ok(text.to_owned()) };
    let letter =
        GREEK.iter().find(|(name, _)| *name == command).map(|(_, letter)| letter.to_string());
    letter.ok_or_else(|| {
        Error::new(
            span,
            message!("{} is no LaTeX command that can stand here", Argument::code(text)),
        )
    })
}

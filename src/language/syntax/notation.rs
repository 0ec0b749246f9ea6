//! An expression as mathematics, before anything in it is worked out.

use std::fmt;

use super::tree::{
    Binder, Callee, Comparison, Comprehension, Domain, Expr, Form, Function, Operator,
};
use super::words::first_word;
use crate::formula::{
    Element, Inline, Printer, Sign, Spell, Tier, bracketed_if, formula, separated,
};
use crate::language::builtins::Builtin;
use crate::ordinal::script;

macro_rules! word {
    ($text:literal) => {
        Sign::new($text, $text, concat!("\\mbox{", $text, "}\\allowbreak "))
    };
}

/// It comes before the body of a quantifier or the binders of a set.
const COLON: Sign = Sign::new(": ", ": ", "\\colon\\allowbreak\\ ");

impl Spell for Comparison {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        match self {
            Self::Order(relation) => relation.print(printer),
            Self::Member => Sign::MEMBER.print(printer),
        }
    }
}

impl Operator {
    fn sign(self) -> Element<'static> {
        Element::Sign(match self {
            Self::Entry => return Element::Plain(&"]["),
            Self::Power => Sign::TOWER,
            Self::Product => Sign::DOT,
            Self::Sum => return Element::Plain(&"+"),
            Self::Range => Sign::UP_TO,
            Self::Times => Sign::TIMES,
            Self::Intersection => Sign::INTERSECTION,
            Self::Union => Sign::UNION,
            Self::And => word!(" and "),
            Self::Or => word!(" or "),
            Self::Implies => Sign::IMPLIES,
            Self::Iff => Sign::IFF,
        })
    }
}

/// It keeps the brackets that were written, and adds those that a reader of mathematics needs.
impl Spell for Expr {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        match &self.form {
            Form::Ordinal(ordinal) => ordinal.print(printer),
            Form::Truth(truth) => printer.plain(truth),
            Form::Player(player) => printer.plain(player),
            Form::NoMove => printer.plain("none"),
            Form::Name(name) => printer.write(Element::Variable(name)),
            Form::Call(callee, arguments) => call(self, callee, arguments, printer),
            Form::Group(inner) => bracketed_if(!self.is_raised_numeral(), &**inner).print(printer),
            Form::Cell(parts) => printer.row(&[&"(", &listed(parts), &")"]),
            Form::List(parts) => printer.row(&[&"[", &listed(parts), &"]"]),
            Form::Set(parts) => {
                let member = |part| formula(move |printer| Self::without_braces(part, printer));
                printer.row(&[&"{", &separated(", ", || parts.iter().map(member)), &"}"])
            }
            Form::Chain(Operator::Range, _) => {
                printer.row(&[&"{", &formula(|printer| self.without_braces(printer)), &"}"])
            }
            Form::Chain(Operator::Entry, parts) => {
                let indices = || parts[1..].iter().map(Self::ungrouped);
                printer.row(&[&parts[0], &"[", &separated(Operator::Entry.sign(), indices), &"]"])
            }
            Form::Chain(Operator::Power, parts) => power(parts, printer),
            Form::Chain(operator, parts) => chain(*operator, parts, printer),
            Form::Minus(inner) | Form::Copies(inner) => inner.print(printer),
            Form::Compare(comparisons, sides) => {
                sides[0].print(printer)?;
                comparisons.iter().zip(&sides[1..]).try_for_each(|(sign, side)| match sign {
                    Comparison::Order(relation) => printer.row(&[&" ", relation, &" ", side]),
                    Comparison::Member => printer.row(&[&Sign::MEMBER, side]),
                })
            }
            Form::Not(inner) => {
                let inner = bracketed_if(matches!(inner.form, Form::Compare(..)), &**inner);
                printer.row(&[&Sign::NOT, &inner])
            }
            Form::Quantified(quantified) => {
                let sign = if quantified.decisive { Sign::EXISTS } else { Sign::FOR_ALL };
                printer.row(&[&sign, &binders(&quantified.binders), &COLON, &quantified.body])
            }
            Form::Unique(unique) => {
                let whole = &unique.written;
                printer.row(&[&Sign::EXISTS_ONE, &binders(&whole.binders), &COLON, &whole.body])
            }
            Form::If(parts) => {
                let [condition, then, otherwise] = &**parts;
                let (opening, middle, last) = (word!("if "), word!(" then "), word!(" else "));
                printer.row(&[&opening, condition, &middle, then, &last, otherwise])
            }
            Form::Comprehension(set) => match (&set.values[0], &set.binders[..], &set.condition) {
                (value, [binder], Some(condition)) if value.span.text() == binder.span.text() => {
                    printer.row(&[&"{", binder, &COLON, condition, &"}"])
                }
                (value, ..) => printer.row(&[&"{", value, &COLON, &ranges(set), &"}"]),
            },
        }
    }
}

impl Expr {
    /// Whether it is a group only since it is written as in ω², with no brackets of its own.
    fn is_raised_numeral(&self) -> bool {
        matches!(&self.form, Form::Group(inner) if inner.span.text() == self.span.text()
            && matches!(inner.form, Form::Chain(Operator::Power, _)))
    }

    fn without_braces(&self, printer: &mut dyn Printer) -> fmt::Result {
        match &self.form {
            Form::Chain(Operator::Range, ends) => chain(Operator::Range, ends, printer),
            _ => self.print(printer),
        }
    }
}

fn listed(parts: &[Expr]) -> impl Spell {
    separated(", ", move || parts)
}

fn call(
    whole: &Expr,
    callee: &Callee,
    arguments: &[Expr],
    printer: &mut dyn Printer,
) -> fmt::Result {
    let (sign, index) = match (callee.builtin(), arguments) {
        (Some(Builtin::Epsilon), [index]) => (Sign::EPSILON, index),
        (Some(Builtin::Veblen), [Expr { form: Form::Ordinal(level), .. }, index])
            if *level == 2 =>
        {
            (Sign::ZETA, index)
        }
        (Some(Builtin::Gamma), [index]) => (Sign::GAMMA, index),
        (Some(Builtin::Aleph), [index]) => (Sign::OMEGA, index),
        (Some(Builtin::Veblen), _) => {
            return printer.row(&[&Sign::VEBLEN, &"(", &listed(arguments), &")"]);
        }
        (Some(builtin), [set @ Expr { form: Form::Set(_) | Form::Comprehension(_), .. }])
            if builtin.extreme().is_some() =>
        {
            return printer.row(&[&builtin.name(), set]);
        }
        _ if let Some(function) = callee.definition() => {
            let name = Element::Variable(&function.name);
            return printer.row(&[&name, &"(", &listed(arguments), &")"]);
        }
        _ => {
            let name = first_word(whole.span.text().trim_start_matches('\\'));
            return printer.row(&[&name, &"(", &listed(arguments), &")"]);
        }
    };
    printer.row(&[&sign, &Element::Script(Tier::LOWER, index, Inline::Bracketed)])
}

fn chain(operator: Operator, parts: &[Expr], printer: &mut dyn Printer) -> fmt::Result {
    for (index, part) in parts.iter().enumerate() {
        match part.form {
            _ if index == 0 => {}
            Form::Minus(_) => printer.plain('-')?,
            _ => printer.write(operator.sign())?,
        }
        // On paper, 2×ω+1 would not be the board 2×(ω+1).
        let is_sum = matches!(part.form, Form::Chain(Operator::Sum, _));
        bracketed_if(is_sum && operator == Operator::Times, part).print(printer)?;
    }
    Ok(())
}

fn power(parts: &[Expr], printer: &mut dyn Printer) -> fmt::Result {
    let [base, above @ ..] = parts else { return Ok(()) };
    let Some(next) = above.first() else { return base.print(printer) };
    let base_alone = if let Form::Copies(inner) = &base.form { inner } else { base };
    bracketed_if(base_alone.is_raised_numeral(), base).print(printer)?;
    match (&next.form, above) {
        (Form::Copies(_), _) => {
            printer.write(Operator::Power.sign()).and_then(|()| power(above, printer))
        }
        (_, [last]) => {
            let last = last.ungrouped();
            printer.write(match &last.form {
                Form::Ordinal(ordinal) => script(Tier::UPPER, ordinal),
                Form::Name(_) | Form::Call(..) => Element::Script(Tier::UPPER, last, Inline::Bare),
                _ => Element::Script(Tier::UPPER, last, Inline::Bracketed),
            })
        }
        _ => {
            let exponent = formula(|printer| power(above, printer));
            printer.write(Element::Script(Tier::UPPER, &exponent, Inline::Bracketed))
        }
    }
}

/// The binders, with the condition if there is one.
pub fn ranges(whole: &Comprehension) -> impl Spell {
    formula(|printer| {
        binders(&whole.binders).print(printer)?;
        whole.condition.iter().try_for_each(|it| printer.row(&[&word!(" where "), it]))
    })
}

impl Spell for Function {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        let parameters = || self.parameters.iter().map(|name| Element::Variable(name));
        let name = Element::Variable(&self.name);
        printer.row(&[&name, &"(", &separated(", ", parameters), &") = ", &self.body])
    }
}

fn binders(binders: &[Binder]) -> impl Spell {
    separated(Sign::new(", ", ", ", ",\\ "), move || binders)
}

impl Spell for Binder {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        let name = Element::Variable(&self.name);
        let bounds = match &self.domain {
            Domain::Set(set) => return printer.row(&[&name, &Sign::MEMBER, set]),
            Domain::Ordinals(bounds) => &bounds[..],
        };
        // A bound stays on its side of the name, since `α, n ≥ 1` would have two likely meanings.
        let after = match bounds {
            [(relation, first), after @ ..] if first.span.begins_with(&self.span) => {
                printer.row(&[first, &" ", &relation.reverse(), &" "])?;
                after
            }
            _ => bounds,
        };
        printer.write(name)?;
        after.iter().try_for_each(|(relation, bound)| printer.row(&[&" ", relation, &" ", bound]))
    }
}

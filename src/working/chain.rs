//! A worked comparison as one chain: from its left side to the value of that, and on to the right side.

use std::sync::Arc;

use super::Working;
use super::step::{Expression, Justification, Rewriting};
use crate::ordinal::Relation;
use crate::proof::exposition::{Grounds, Link, Passage};
use crate::proof::message;
use crate::term::{Proposition, Term};

impl Working {
    /// `None` unless this is a comparison with something to work out, and was worked to the end.
    pub fn as_chain(&self, holds: bool) -> Option<Passage> {
        let (left, relation, right) = sides(&self.start)?;
        let (mut lefts, mut rights) = (vec![(left, None)], vec![(right, None)]);
        let is_same = |a: &Term, b: &Term| a.to_string() == b.to_string();
        let mut steps = self.steps.iter().peekable();
        while let Some((a, _, b)) = steps.peek().and_then(|it| sides(&it.result)) {
            let (side, term) = match [(a, &lefts), (b, &rights)]
                .map(|(it, all)| is_same(it, all[all.len() - 1].0))
            {
                [false, true] => (&mut lefts, a),
                [true, false] => (&mut rights, b),
                _ => break,
            };
            // A step of the comparison itself may change one side too, but not to an equal.
            let values = [term, side[side.len() - 1].0].map(|it| it.value(&|_| None));
            if matches!(&values, [Some(new), Some(old)] if new != old) {
                break;
            }
            let step = steps.next()?;
            // A run of calculations that need no law is one link.
            side.pop_if(|(_, last)| last.is_some_and(is_routine) && is_routine(step));
            side.push((term, Some(step)));
        }
        let ((&(left, _), &(right, _)), rest) =
            (lefts.last().zip(rights.last())?, steps.collect::<Vec<_>>());
        let order = Relation::of(left.value(&|_| None)?.cmp(&right.value(&|_| None)?));
        if rest.is_empty() || rest.len() == self.steps.len() || relation.allows(order) != holds {
            return None;
        }
        let link = |relation: Relation, term: &Term, step: Option<&Rewriting<Expression>>| {
            let cited =
                step.and_then(|it| it.justification.law()).map(|law| message!("{}", law.name));
            let grounds = Grounds { cited: cited.into_iter().collect(), ..Grounds::default() };
            (
                term.to_string(),
                Link { sign: Arc::new(relation), term: Arc::new(term.clone()), grounds },
            )
        };
        let forth = lefts[1..].iter().map(|&(term, step)| link(Relation::EQUAL, term, step));
        let middle = (!is_same(left, right)).then(|| link(order, right, None));
        let back = rights.windows(2).rev().map(|pair| link(Relation::EQUAL, pair[0].0, pair[1].1));
        let (mut shown, mut links) = (vec![lefts[0].0.to_string()], Vec::new());
        for (text, link) in forth.chain(middle).chain(back) {
            // The two sides may meet before they come to their value.
            if let Some(place) = shown.iter().position(|it| *it == text) {
                shown.truncate(place + 1);
                links.truncate(place);
            } else {
                shown.push(text);
                links.push(link);
            }
        }
        (!links.is_empty()).then(|| Passage::Calculation(Arc::new(lefts[0].0.clone()), links))
    }
}

fn sides(expression: &Expression) -> Option<(&Term, Relation, &Term)> {
    let Expression::Proposition(proposition) = expression else { return None };
    Proposition::as_comparison(proposition)
}

fn is_routine(step: &Rewriting<Expression>) -> bool {
    !matches!(step.justification, Justification::Law(_))
}

//! Noticing a false statement about cells that would be true if they were counted from 1.

use super::builtins::Builtin;
use super::comparison::{is_member, is_winning};
use super::context::InContext;
use super::evaluator::Evaluator;
use super::operand::Operand;
use super::syntax::{Comparison, Expr, Form, Operator};
use super::value::Value;
use crate::ordinal::{Ordinal, Relation};
use crate::position::Cell;
use crate::proof::{Message, message};

/// The step budget for finding out, in estimated seconds. It is small, since only a note depends on it.
const STEP_BUDGET: f64 = 1.0;

/// Adds a note if this proposition, which is false, seems to count rows and columns from 1.
pub fn note_if_counted_from_one(evaluator: &mut Evaluator<'_>, proposition: &Expr) {
    let parts = match &proposition.ungrouped().form {
        Form::Chain(Operator::And, parts) => parts,
        _ => std::slice::from_ref(proposition),
    };
    let budget = evaluator.budget().with_step_budget(STEP_BUDGET);
    let note = evaluator.under(budget, |this| {
        this.silently(|this| parts.iter().find_map(|part| counted_from_one(this, part)))
    });
    if let Some(note) = note {
        evaluator.context.note(note);
    }
}

fn counted_from_one(evaluator: &mut Evaluator<'_>, proposition: &Expr) -> Option<Message> {
    let Form::Compare(comparisons, sides) = &proposition.ungrouped().form else { return None };
    let (written, other) = match (comparisons[0], &sides[1].form) {
        (Comparison::Order(Relation::EQUAL), Form::Cell(_) | Form::Set(_)) => {
            (&sides[1], &sides[0])
        }
        (Comparison::Order(Relation::EQUAL) | Comparison::Member, _) => (&sides[0], &sides[1]),
        _ => return None,
    };
    let cells = match &written.form {
        Form::Set(cells) => cells,
        _ => std::slice::from_ref(written),
    };
    let asked = other.argument_of(Builtin::Moves).or_else(|| other.argument_of(Builtin::Move));
    let mut note = None;
    for cell in cells {
        let (Form::Cell(_), Ok(Value::Cell(typed))) = (&cell.form, evaluator.evaluate(cell)) else {
            return None;
        };
        let meant =
            typed.iter().map(|at| Ordinal::one().left_sub(at)).collect::<Option<Vec<_>>>()?;
        let whole = evaluator.operand(asked.unwrap_or(other)).ok()?;
        let position = whole.position().ok()?;
        let [typed, meant] = [typed, Cell::new(meant)].map(|cell| Operand::from(Value::Cell(cell)));
        let mut holds = |cell| match asked {
            Some(_) => is_winning(&mut evaluator.context, cell, position).ok(),
            None => is_member(&mut evaluator.context, cell, &whole).ok(),
        };
        if !holds(&meant)? {
            return None;
        }
        if !holds(&typed)? {
            note.get_or_insert(message!(
                "cells are counted from 0: what is {} when counted from 1 is {} here, which {}",
                &typed.value,
                &meant.value,
                if asked.is_some() { "wins" } else { "is on the board" }
            ));
        }
    }
    note
}

//! Reading a move as it is typed during a game.

use itertools::Itertools;

use super::request;
use crate::language::judgement::Evaluation;
use crate::language::operand::{Operand, complex_fault};
use crate::language::syntax::{is_space, parse_expression};
use crate::language::value::Value;
use crate::language::{Error, Halt, Span, nearest};
use crate::position::{Face, Move, Position};
use crate::proof::{Argument, Message, message};

/// Reads a move of the kind that the position takes, or says why the text is none. Brackets and
/// commas may be left out, and in a sum `2: 0 1` is a move in the second summand. The move need not
/// be legal.
pub fn read_move(
    text: &str,
    position: &Position,
    evaluate: impl FnOnce(&str) -> Result<Evaluation, Error>,
) -> Result<Move, Message> {
    if let Position::Sum(sum) = position
        && let Some((number, text)) = text.split_once(':')
        && let Ok(number) = number.trim_matches(is_space).parse()
    {
        let summand = sum.summand(number).map_err(|fault| message!("{}", fault.to_string()))?;
        return Ok(read_move(text, summand, evaluate)?.in_summand(number));
    }
    let mut tuple = format!("({text})");
    if parse_expression(&tuple).is_err() {
        tuple = with_commas(&tuple);
    }
    let value = match evaluate(&tuple) {
        Ok(evaluation) => evaluation.value.map_err(Halt::from),
        Err(error) => Err(error.into()),
    };
    value.and_then(|value| as_move(value, position)).map_err(|halt| {
        match (nearest(text, request::words()), halt) {
            (Some(near), _) => message!("did you mean {}?", Argument::code(near)),
            (None, Halt::Error(error)) => error.fault().message.clone(),
            (None, Halt::Unknown(unknown)) => unknown.reason,
        }
    })
}

/// Puts a comma at each space that has an operand on both sides, as in `2 ω + 1`.
fn with_commas(text: &str) -> String {
    let words = text.split(is_space).filter(|word| !word.is_empty()).chain([""]);
    let word = |(word, next): (&str, &str)| {
        let ends = word.ends_with(|c: char| c.is_alphanumeric() || c == ')' || c == '}');
        let starts = next.starts_with(|c: char| c.is_alphanumeric() || c == '(' || c == '\\');
        format!("{word}{} ", if ends && starts { "," } else { "" })
    };
    words.tuple_windows().map(word).collect()
}

/// On a complex, a tuple or a lone number stands for the face with those vertices.
fn as_move(value: Value, position: &Position) -> Result<Move, Halt> {
    let span = Span::nowhere();
    let vertices = match (position, &value) {
        (Position::Complex(_), Value::Cell(cell)) => &cell[..],
        (Position::Complex(_), Value::Ordinal(vertex)) => std::slice::from_ref(vertex),
        (Position::Sum(_), Value::Ordinal(_) | Value::Cell(_) | Value::Set(_)) => {
            return Err(Error::new(span, message!("it does not say in which summand it is")).into());
        }
        _ => return Operand { value, span }.move_in(position),
    };
    let vertices = vertices.iter().map(|at| Operand { value: at.clone().into(), span }.number());
    let face = Face::new(vertices.collect::<Result<Vec<_>, _>>()?);
    Ok(face.map_err(|fault| complex_fault(span, fault))?.into())
}

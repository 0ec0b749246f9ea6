//! Boards whose text means something else in books or in other programs.

use itertools::Itertools;

use super::{numeral, operand_text, operands_of, two_meanings, union_in_place_of};
use crate::language::Error;
use crate::language::syntax::tree::{Expr, Form, Operator};
use crate::ordinal::Ordinal;
use crate::proof::message;

/// A greater exponent in a list of rows is more likely that of a large number.
const MOST_REPEATS: u64 = 9;

/// `2×2 + 2×2`, which reads as a sum of games, or `ω×2+1`, as some programs print ω·2+1.
pub fn sum_in_box(board: &Expr, factors: &[Expr]) -> Option<Error> {
    let is_ordinal = is_normal_form(factors);
    // A finite last term, as in `ω²×3+ω×2+1`, is no game.
    let is_only_ordinal = is_ordinal && terms(&factors[factors.len() - 1]).len() > 1;
    let is_sum = !is_only_ordinal && factors[1..factors.len() - 1].iter().any(separates_games);
    if !is_sum && !is_ordinal {
        return None;
    }
    let sum = is_sum.then(|| {
        let summands = games(factors).iter().map(|game| format!("({game})")).join(" + ");
        (summands, message!("for the sum of games"))
    });
    let ordinal = is_ordinal.then(|| {
        (factors.iter().map(|factor| factor.span.text()).join("·"), message!("for the ordinal"))
    });
    let single =
        (factors.iter().map(|it| side(it, terms(it))).join("×"), message!("for one board"));
    Some(two_meanings(&board.span, sum.into_iter().chain(ordinal).chain([single])))
}

/// The terms of a sum without brackets around it. Anything else is its own only term.
fn terms(expr: &Expr) -> &[Expr] {
    operands_of(expr, Operator::Sum).unwrap_or(std::slice::from_ref(expr))
}

/// The text of some of the terms of a factor, as the side of a box.
fn side(factor: &Expr, terms: &[Expr]) -> String {
    let text = &factor.span.source.text[terms[0].span.start..terms[terms.len() - 1].span.end];
    if terms.len() == 1 { text.to_owned() } else { format!("({text})") }
}

fn is_power_of_omega(expr: &Expr) -> bool {
    let base = operands_of(expr.ungrouped(), Operator::Power).map_or(expr, |tower| &tower[0]);
    matches!(&base.form, Form::Ordinal(base) if !base.is_finite())
}

/// Whether the factors read as a Cantor normal form with `×` before its coefficients.
fn is_normal_form(factors: &[Expr]) -> bool {
    let is_coefficient = |(left, right): (&Expr, &Expr)| {
        terms(left).last().is_some_and(is_power_of_omega) && numeral(&terms(right)[0]).is_some()
    };
    factors.iter().any(|factor| terms(factor).len() > 1)
        && factors.iter().tuple_windows().all(is_coefficient)
}

fn is_added(term: &Expr) -> bool {
    !matches!(term.form, Form::Minus(_))
}

/// Whether a `+` in this inner factor reads as one between two boards.
fn separates_games(factor: &Expr) -> bool {
    // Space around the `×` and none around the `+` shows that the sum was meant as a side.
    let is_set_off = factor.span.source.text[..factor.span.start].ends_with(' ')
        && !factor.span.text().contains(' ');
    !is_set_off && terms(factor)[1..].iter().any(is_added)
}

/// The boards that the factors make as a sum of games.
fn games(factors: &[Expr]) -> Vec<String> {
    let (mut games, mut sides) = (Vec::new(), Vec::new());
    for (index, factor) in factors.iter().enumerate() {
        let mut terms = terms(factor);
        if (1..factors.len() - 1).contains(&index) && separates_games(factor) {
            // Of several signs, the one with the most space around it is between the boards.
            let pluses = (1..terms.len()).filter(|&at| is_added(&terms[at]));
            let cut = pluses.max_by_key(|&at| terms[at].span.start - terms[at - 1].span.end);
            let (last_side, rest) = terms.split_at(cut.unwrap_or(1));
            sides.push(side(factor, last_side));
            games.push(sides.drain(..).join("×"));
            terms = rest;
        }
        sides.push(side(factor, terms));
    }
    games.push(sides.join("×"));
    games
}

/// `[4, 1^3]`, as the partition [4, 1, 1, 1] is written in combinatorics.
pub fn repeated_rows(list: &Expr, entries: &[Expr]) -> Option<Error> {
    let is_repeat = |(index, entry)| {
        let Some((base, exponent)) = power(entry) else { return false };
        let is_round = base.to_string().trim_end_matches('0') == "1";
        let above = entries[..index].last().and_then(numeral);
        let rises = || above.zip(value(entry)).is_some_and(|(above, row)| row > *above);
        *base == 1 || few(exponent).is_some() && (!is_round || rises())
    };
    let length = |entry| match (power(entry), &entry.form) {
        (Some((length, _)), _) | (None, Form::Ordinal(length)) => Some(length),
        _ => None,
    };
    let is_partition = entries.iter().enumerate().any(is_repeat)
        // A partition gathers its equal parts into one power, which `[2^10, 2^9]` does not.
        && entries.iter().filter_map(power).map(|(base, _)| base).all_unique()
        && entries.iter().filter_map(length).is_sorted_by(|a, b| a >= b);
    if !is_partition {
        return None;
    }
    let repeated = (partition(list, entries), message!("to repeat the row"));
    let is_board = entries.iter().filter_map(value).is_sorted_by(|a, b| a >= b);
    let powers = is_board.then(|| {
        let row = |it| value(it).map_or_else(|| it.span.text().to_owned(), |row| row.to_string());
        (format!("[{}]", entries.iter().map(row).join(", ")), message!("for a power"))
    });
    Some(two_meanings(&list.span, [repeated].into_iter().chain(powers)))
}

/// The base and the exponent of a power of a numeral.
fn power(entry: &Expr) -> Option<(&Ordinal, &Expr)> {
    match operands_of(entry.ungrouped(), Operator::Power)? {
        [_, Expr { form: Form::Copies(_), .. }] => None,
        [base, exponent] => Some((numeral(base)?, exponent.ungrouped())),
        _ => None,
    }
}

fn few(exponent: &Expr) -> Option<u64> {
    numeral(exponent)?.to_u64().filter(|&repeats| repeats <= MOST_REPEATS)
}

/// The length of a row, if it is a constant or a small power of one.
fn value(entry: &Expr) -> Option<Ordinal> {
    match (power(entry), &entry.form) {
        (Some((base, _)), _) if *base == 1 => Some(base.clone()),
        (Some((base, exponent)), _) => base.checked_pow(&few(exponent)?.into()).ok(),
        (None, Form::Ordinal(length)) => Some(length.clone()),
        _ => None,
    }
}

/// The board in which each exponent repeats its row: a list if that is short, or else a union of boxes.
fn partition(list: &Expr, entries: &[Expr]) -> String {
    let rows = |entry| match power(entry) {
        Some((base, exponent)) => Some(vec![base.to_string(); few(exponent)? as usize]),
        None => Some(vec![entry.span.text().to_owned()]),
    };
    if let Some(rows) = entries.iter().map(rows).collect::<Option<Vec<_>>>() {
        return format!("[{}]", rows.concat().join(", "));
    }
    // Each box repeats the exponents before it, so those of a long list would fill the memory.
    if list.span.text().len() > 1000 {
        return "rows×length ∪ …".to_owned();
    }
    // The rows so far: those that are counted by an exponent, and the single ones.
    let (mut repeats, mut single, mut boxes) = (String::new(), 0, Vec::new());
    for entry in entries.iter().filter(|entry| value(entry).is_none_or(|row| !row.is_zero())) {
        let length = if let Some((base, exponent)) = power(entry) {
            repeats.extend(["+", &operand_text(exponent)]);
            base.to_string()
        } else {
            single += 1;
            operand_text(entry)
        };
        let height =
            if repeats.is_empty() { single.to_string() } else { format!("({single}{repeats})") };
        boxes.push(format!("{height}×{length}"));
    }
    union_in_place_of(&list.span, &boxes)
}

//! Notes on text that has a meaning here, and probably had another where it was copied from.

use itertools::Itertools;

use super::tree::{Expr, Form, Operator, Statement};
use super::words::is_word_part;
use crate::ordinal::Ordinal;
use crate::proof::{Argument, Message, message};

/// At most one note of each kind.
pub fn notes(statement: &Statement) -> impl Iterator<Item = Message> {
    let kinds: [fn(&Expr) -> Option<Message>; 3] = [ordinal_product, sum_of_games, repeated_rows];
    let is_board =
        |expr: &&Expr| matches!(expr.form, Form::List(_) | Form::Chain(Operator::Times, _));
    let parts = statement.expressions().iter().flat_map(Expr::descendants);
    let boards = parts.filter(is_board).collect_vec();
    kinds.into_iter().filter_map(move |kind| boards.iter().copied().find_map(kind))
}

fn chain(expr: &Expr, wanted: Operator) -> Option<&[Expr]> {
    match &expr.form {
        Form::Chain(operator, operands) if *operator == wanted => Some(operands),
        _ => None,
    }
}

/// The terms of a sum without brackets around it. Anything else is its own only term.
fn terms(expr: &Expr) -> &[Expr] {
    chain(expr, Operator::Sum).unwrap_or(std::slice::from_ref(expr))
}

fn numeral(expr: &Expr) -> Option<&Ordinal> {
    match &expr.form {
        Form::Ordinal(number) if number.is_finite() => Some(number),
        _ => None,
    }
}

fn is_power_of_omega(expr: &Expr) -> bool {
    let base = chain(expr.ungrouped(), Operator::Power).map_or(expr, |tower| &tower[0]);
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

/// The board as it was read, with brackets around its sums.
fn bracketed(factors: &[Expr]) -> Argument {
    let side = |factor: &Expr| match terms(factor) {
        [_] => factor.span.text().to_owned(),
        _ => format!("({})", factor.span.text()),
    };
    Argument::code(&factors.iter().map(side).join("×"))
}

/// `ω×2+1`, as some programs print ω·2+1.
fn ordinal_product(expr: &Expr) -> Option<Message> {
    let factors = chain(expr, Operator::Times).filter(|factors| is_normal_form(factors))?;
    let product = factors.iter().map(|factor| factor.span.text()).join("·");
    Some(message!(
        "`×` makes a board, so this is {}; the ordinal is written {}",
        bracketed(factors),
        Argument::code(&product)
    ))
}

/// `2×2 + 2×2`, in which the `+` joins two sides.
fn sum_of_games(expr: &Expr) -> Option<Message> {
    let factors = chain(expr, Operator::Times)?;
    let (last, inner) = factors[1..].split_last()?;
    let parts_boards = |factor: &Expr| {
        // Space around the `×` and none around the `+` shows that the sum was meant as a side.
        let is_set_off = factor.span.source.text[..factor.span.start].ends_with(' ')
            && !factor.span.text().contains(' ');
        !is_set_off && terms(factor)[1..].iter().any(|term| !matches!(term.form, Form::Minus(_)))
    };
    // A finite last term, as in `ω²×3+ω×2+1`, is no game.
    let is_ordinal = is_normal_form(factors) && terms(last).len() > 1;
    (inner.iter().any(parts_boards) && !is_ordinal).then(|| {
        message!(
            "`+` adds sides, so this is the one board {}; a sum of games has the value \
            `nim_sum(grundy(p), grundy(q))`",
            bracketed(factors)
        )
    })
}

/// `[4, 1^3]`, as the partition [4, 1, 1, 1] is written in combinatorics.
fn repeated_rows(expr: &Expr) -> Option<Message> {
    /// A greater exponent is more likely that of a large number.
    const MOST_REPEATS: u64 = 9;
    let Form::List(entries) = &expr.form else { return None };
    let power = |entry| match chain(Expr::ungrouped(entry), Operator::Power)? {
        [_, Expr { form: Form::Copies(_), .. }] => None,
        [base, exponent] => Some((numeral(base)?, exponent.ungrouped())),
        _ => None,
    };
    let length = |entry| match (power(entry), &entry.form) {
        (Some((length, _)), _) | (None, Form::Ordinal(length)) => Some(length),
        _ => None,
    };
    let is_repeat = |(index, entry)| {
        let Some((base, exponent)) = power(entry) else { return false };
        let small = numeral(exponent).filter(|&repeats| *repeats <= MOST_REPEATS);
        let is_round = base.to_string().trim_end_matches('0') == "1";
        let rises = |repeats| {
            let above = entries[..index].last().and_then(numeral);
            above.is_some_and(|above| base.checked_pow(repeats).is_ok_and(|row| row > *above))
        };
        *base == 1 || small.is_some_and(|repeats| !is_round || rises(repeats))
    };
    let (_, entry) = entries.iter().enumerate().find(|&entry| is_repeat(entry))?;
    let (base, exponent) = power(entry)?;
    // A partition gathers its equal parts into one power, which `[2^10, 2^9]` does not.
    let is_gathered = entries.iter().filter_map(power).map(|(base, _)| base).all_unique();
    (is_gathered && entries.iter().filter_map(length).is_sorted_by(|a, b| a >= b)).then(|| {
        let times = match numeral(exponent) {
            Some(times) => times.into(),
            None => exponent.span.quote(),
        };
        let rows = numeral(exponent).and_then(Ordinal::to_u64).filter(|&n| n <= MOST_REPEATS);
        let fix = match rows.filter(|&rows| rows > 1) {
            Some(rows) => {
                let rows = std::iter::repeat_n(base, rows as usize).join(", ");
                message!("write {} in its place", Argument::code(&rows))
            }
            None => message!("join a box to the other rows with `∪`"),
        };
        message!(
            "{} is a power, and so one row; for a partition with {} parts of size {}, {}",
            entry.span.quote(),
            times,
            base,
            fix
        )
    })
}

/// The note for `a # b`, as the natural sum is written in set theory. In `statement`, a `+` at
/// `offset` has taken the place of the `#`.
pub fn natural_sum(statement: &Statement, offset: usize) -> Option<Message> {
    let whole = statement.expressions().last()?;
    let sums = whole.descendants().filter_map(|part| chain(part, Operator::Sum));
    let (a, b) = (sums.flat_map(|terms| terms.iter().tuple_windows()))
        .find(|(a, b)| (a.span.end..b.span.start).contains(&offset))?;
    let is_arithmetic = |part: &Expr| {
        use Operator::{Power, Product, Sum};
        matches!(
            part.form,
            Form::Ordinal(_)
                | Form::Name(_)
                | Form::Group(_)
                | Form::Chain(Sum | Product | Power, _)
        )
    };
    let may_be_infinite = |part: &Expr| match &part.form {
        Form::Ordinal(ordinal) => !ordinal.is_finite(),
        form => matches!(form, Form::Name(_)),
    };
    let parts = || a.descendants().chain(b.descendants());
    // A name that only the comment has is a word, unless it is a letter that is added to another name.
    let before = &a.span.source.text[..offset];
    let is_word = |name: &str| {
        !before.split(|c| !is_word_part(c)).contains(name)
            && (name.trim_end_matches(char::is_numeric).chars().count() > 1
                || !a.mentions(|_| true))
    };
    let is_prose = |part: &Expr| {
        part.span.start > offset
            && matches!(part.form, Form::Name(_))
            && is_word(part.span.text().trim_start_matches('\\'))
    };
    // Such as the number of an exercise, `(3)`, or a condition, `n ≥ 2`.
    let is_label = matches!(&b.form, Form::Group(inner) if numeral(inner).is_some());
    let is_condition =
        matches!(statement, Statement::Let(..)) && matches!(whole.form, Form::Compare(..));
    let is_sum = parts().all(is_arithmetic) && parts().any(may_be_infinite);
    (is_sum && !is_label && !is_condition && !whole.descendants().any(is_prose))
        .then(|| message!("`#` starts a comment; the natural sum is written `natural_sum(a, b)`"))
}

//! The values of numerals.

use num_bigint::BigUint;

use crate::formula::Tier;
use crate::language::{Error, Span};
use crate::ordinal::{Ordinal, TooLarge};
use crate::proof::message;

pub fn number(numeral: &str, span: &Span) -> Result<Ordinal, Error> {
    /// The digits of the greatest number of 2^20 bits. A longer numeral would be slow to convert.
    const MAX_DIGITS: usize = 315_653;
    if numeral.len() > 1 && numeral.starts_with('0') {
        let help = message!("a comma always separates, so a thousand is written `1000`");
        return Err(Error::new(span, message!("a numeral may not begin with 0")).help(help));
    }
    if let Ok(small) = numeral.parse::<u64>() {
        return Ok(small.into());
    }
    let digits = ungrouped(numeral, span)?;
    let n = (digits.len() <= MAX_DIGITS).then(|| digits.parse::<BigUint>().ok()).flatten();
    let n = n.ok_or(TooLarge::Coefficient).and_then(|n| Ordinal::natural(n).within_limits());
    n.map_err(|limit| Error::limit(span, &limit))
}

/// A numeral in raised or lowered digits.
pub fn small_number(tier: Tier, span: &Span) -> Result<Ordinal, Error> {
    number(&span.text().chars().filter_map(|digit| tier.level(digit)).collect::<String>(), span)
}

/// Removes the `_`. Groups of other than three digits are a mistake, or a subscript such as the base in `101_2`.
fn ungrouped(numeral: &str, span: &Span) -> Result<String, Error> {
    if let Some((first, rest)) = numeral.split_once('_')
        && (first.len() > 3 || rest.split('_').any(|group| group.len() != 3))
    {
        return Err(Error::new(span, message!("`_` groups the digits of a numeral in threes"))
            .help(message!("as in `1_000_000`")));
    }
    Ok(numeral.replace('_', ""))
}

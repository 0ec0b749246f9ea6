//! How long the generated tests run, which the variable `CHOMP_SEEDS` chooses.
//!
//! `CHOMP_SEEDS=long` makes the runs three times as long, and `CHOMP_SEEDS=1000..90000` gives every
//! test just those seeds.

use std::env;
use std::ops::Range;

/// The size of a run, such as a count or a time limit, which is `usual` unless it is to be long.
pub fn scaled(usual: u64) -> u64 {
    if env::var_os("CHOMP_SEEDS").is_some() { 3 * usual } else { usual }
}

/// The seeds of a generated test that usually has `count` of them.
pub fn seeds(count: u64) -> Range<u64> {
    match env::var("CHOMP_SEEDS").as_deref() {
        Ok("long") | Err(_) => 0..scaled(count),
        Ok(range) => {
            let (start, end) = range.split_once("..").expect("CHOMP_SEEDS is `long` or a range");
            start.parse().unwrap()..end.parse().unwrap()
        }
    }
}

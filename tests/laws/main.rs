//! Seeded tests of the library against laws that must hold for any input.

mod claims;
mod clock;
mod fuzz;
mod imports;
mod interface;
mod ordinals;
mod quantifiers;
mod runner;
mod sets;
mod strategies;
mod working;

use std::time::Duration;

use ordinal_chomp::Calculator;
use serde_json::Value;

/// A calculator with this time limit, in counted work. A move search gets a share of it.
fn calculator(seconds: u64) -> Calculator {
    clock::count_work();
    let mut calculator = Calculator::new();
    calculator.solver().limits.time = Some(Duration::from_secs(seconds));
    calculator
}

/// The JSON object of each statement.
fn run(calculator: &mut Calculator, script: &str) -> Vec<Value> {
    let reports = calculator.run(script);
    reports.iter().map(|report| serde_json::from_str(&report.to_json()).unwrap()).collect()
}

/// The seeds of a generated test. `CHOMP_SEEDS=1000..90000` chooses others, for a longer run.
fn seeds(count: u64) -> std::ops::Range<u64> {
    let Ok(range) = std::env::var("CHOMP_SEEDS") else { return 0..count };
    let (start, end) = range.split_once("..").expect("CHOMP_SEEDS is a range");
    start.parse().unwrap()..end.parse().unwrap()
}

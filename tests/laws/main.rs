//! Seeded tests of the library against laws that must hold for any input.

mod claims;
mod clock;
mod imports;
mod instances;
mod interface;
mod lemmas;
mod memos;
mod ordinals;
mod quantifiers;
mod relatives;
mod runner;
mod seeds;
mod sets;
mod steps;
mod strategies;
mod working;

use std::time::Duration;

use ordinal_chomp::Calculator;
use serde_json::Value;

use self::seeds::{scaled, seeds};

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

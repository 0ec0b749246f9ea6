//! Terms have their own values and their own printer, and both must agree with the language.

use itertools::Itertools;

use super::GRID;
use crate::Calculator;
use crate::language::builtins;
use crate::term::{Function, Symbol};

#[test]
fn a_term_has_the_value_of_its_text_and_is_undefined_where_that_is_an_error() {
    let functions = builtins::all().filter_map(|builtin| Function::named(builtin.name()));
    let operators = [Symbol::Sum, Symbol::Difference, Symbol::Product, Symbol::Power];
    let values = [0, 1, 2, 5, 7, 11, 17, 20, 25].map(|at| GRID[at].clone());
    let mut calculator = Calculator::new();
    for symbol in functions.map(Symbol::Call).chain(operators) {
        let mut defined = 0;
        let is_unary = symbol.apply(&[GRID[1].clone(), GRID[0].clone()]).is_none()
            && symbol.apply(&[GRID[1].clone()]).is_some();
        let tuples = vec![values.clone(); if is_unary { 1 } else { 2 }];
        for arguments in tuples.into_iter().multi_cartesian_product() {
            let term = symbol.of(arguments.iter().map_into());
            let report = calculator.run(&term.to_string()).remove(0);
            let Some(value) = symbol.apply(&arguments) else {
                assert!(report.error().is_some(), "{term} is {report}");
                continue;
            };
            let expected =
                if term.is_property() { (value == 1).to_string() } else { value.to_string() };
            assert_eq!(report.to_string().trim_end(), expected, "for {term}");
            defined += 1;
        }
        assert!(defined > 0, "{symbol:?} has no value");
    }
}

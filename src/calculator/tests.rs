//! The rules against the proofs in Lean. `.ci/proofs` runs the tests that need Lean itself.

use std::env;
use std::process::Command;

use itertools::Itertools;

use super::{Calculator, help};
use crate::proof::Standing;

/// Runs a program of `docs/proofs`, and gives what it prints, or else its complaint.
fn run_lean(program: &str, arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(env::var_os("LAKE").unwrap_or("lake".into()))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/proofs"))
        .args(["env", "lean", "--run", program])
        .args(arguments)
        .output()
        .expect("lake is on the path, or named in LAKE");
    let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    if output.status.success() { Ok(out) } else { Err(out + &error) }
}

#[test]
fn just_the_formal_rules_name_theorems() {
    for rule in help::theorems() {
        assert_eq!(rule.standing == Standing::Formal, !rule.lean.is_empty(), "{}", rule.name);
    }
}

#[test]
#[ignore = "needs Lean"]
fn lean_has_each_named_theorem() {
    let names = help::theorems().into_iter().flat_map(|rule| rule.lean).copied().collect_vec();
    assert_eq!(run_lean("CheckAxioms.lean", &names).err(), None);
    let complaint = run_lean("CheckAxioms.lean", &["four_by_omega_squared"]).unwrap_err();
    assert!(complaint.contains("no theorem Theorems.four_by_omega_squared"), "{complaint}");
}

#[test]
#[ignore = "needs Lean"]
fn lean_agrees_on_two_and_three_rows() {
    let (script, mut calculator) = (run_lean("Claims.lean", &[]).unwrap(), Calculator::new());
    calculator.solver().limits.time = None;
    let mut by_formula = Vec::new();
    for claim in script.lines().unique() {
        let report = calculator.run(claim).remove(0);
        assert!(report.to_string().starts_with("proved"), "{claim}: {report}");
        by_formula.extend((report.rests_on() == Some(Standing::Formal)).then_some(claim));
    }
    for kind in ["grundy", "= first", "= second"] {
        let count = by_formula.iter().filter(|claim| claim.contains(kind)).count();
        println!("{kind}: {count}");
        assert!(count > 500, "only {count} claims with {kind}");
    }
}

//! Every proof in the library, each from the laws before it.

use itertools::Itertools;
use rayon::prelude::*;

use super::prove_in_steps;
use crate::laws::{Status, Theory, library};
use crate::logic::Reason;

#[test]
fn every_theorem_is_proved_from_earlier_laws() {
    let faults = library().par_iter().filter_map(|entry| {
        let (name, assertion) = (entry.rule.name, entry.assertion()?);
        // The law is the rest of the first line, so a statement that went on would prove something else.
        assert_eq!(assertion.proposition.span.text(), entry.rule.statement, "{name}");
        let lines = match prove_in_steps(Theory::before(entry), &assertion, 60.0) {
            Ok(lines) => lines,
            Err(fault) => return Some(format!("{name}: {fault}")),
        };
        let is_earlier = |law| library()[..entry.place].iter().any(|earlier| earlier.is(law));
        let is_circular =
            lines.iter().any(|it| matches!(&it.reason, Reason::Law(law, _) if !is_earlier(law)));
        is_circular.then(|| format!("{name} cites itself or a later law"))
    });
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_claim_in_the_scripts_is_a_law_with_a_name_of_its_own() {
    let scripts =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/laws/library")).unwrap();
    let text =
        scripts.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).join("\n");
    let claims = text.lines().filter(|line| line.trim_start().starts_with("claim")).count();
    let laws = library().iter().filter(|entry| entry.status != Status::Game);
    let names = laws.map(|entry| entry.rule.name.to_lowercase()).collect_vec();
    assert_eq!((names.len(), names.iter().duplicates().collect_vec()), (claims, Vec::new()));
}

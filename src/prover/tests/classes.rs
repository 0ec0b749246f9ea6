//! The reading of classes, held against evaluation on statements that are drawn at random.

use std::time::Duration;

use fastrand::Rng;

use super::reading;
use crate::ordinal::{Ordinal, Relation};
use crate::term::{Proposition, Variable};
use crate::{Calculator, Datum};

/// Draws statements about α and β. While those are at most 3, every bounded class lies below 9.
struct Author {
    rng: Rng,
    names: Vec<&'static str>,
    /// Whether it may write a class that evaluation cannot list.
    is_endless: bool,
}

impl Author {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn atom(&mut self) -> &'static str {
        self.pick(&[&self.names[..], &["0", "1", "3"]].concat())
    }

    fn sign(&mut self) -> &'static str {
        self.pick(&["=", "=", "≠", "<", "≤", ">", "≥"])
    }

    /// The same few names recur side by side and at different depths.
    fn binding(&mut self, write: impl FnOnce(&mut Self, &str) -> String) -> String {
        let free =
            ["ξ", "σ", "k", "n", "m", "j", "i"].into_iter().filter(|it| !self.names.contains(it));
        let name = self.pick(&free.take(2).collect::<Vec<_>>());
        self.names.push(name);
        let text = write(self, name);
        self.names.pop();
        text
    }

    fn class(&mut self, depth: u32) -> String {
        let (a, b) = (self.atom(), self.atom());
        match self.rng.u32(..if depth == 0 { 6 } else { 9 }) {
            0 => self.pick(&[&*format!("{{{a}, {b}}}"), "{}", &format!("({a}..{b})")]).to_owned(),
            1 => self.binding(|_, n| format!("{{{n} : {n} < {a}}}")),
            2 => self.binding(|it, n| {
                format!("{{min({n}+1, 4) : {n} ≤ {a} where {n} {} {b}}}", it.sign())
            }),
            3 => self.binding(|_, n| format!("{{mod({n}+p, 3) : {n} in {a}, {n} ≤ p ≤ {b}}}")),
            4 if self.is_endless => {
                self.binding(|it, n| format!("{{{n} : {n}+0 {} {a}+0}}", it.sign()))
            }
            4 | 5 => self.binding(|it, n| format!("{{{n} ≤ {a} : ({n} {} {b})}}", it.sign())),
            6 => {
                let range = self.class(depth - 1);
                self.binding(|it, n| format!("{{{n} in {range} : {n} {} {a}}}", it.sign()))
            }
            _ => format!(
                "({} {} {})",
                self.class(depth - 1),
                self.pick(&["∪", "∩", "-"]),
                self.class(depth - 1)
            ),
        }
    }

    fn term(&mut self) -> String {
        let (function, class) = (self.pick(&["sup", "min", "max"]), self.class(1));
        match self.rng.u32(..4) {
            0 => self.atom().to_owned(),
            1 => format!("{function}({class})+1"),
            _ => format!("{function}({class})"),
        }
    }

    fn statement(&mut self, depth: u32) -> String {
        let quantifier = self.pick(&["forall", "exists", "exists!"]);
        match self.rng.u32(..if depth == 0 { 5 } else { 9 }) {
            0 => format!("{} in {}", self.atom(), self.class(2)),
            1 => format!("{} {} {}", self.class(1), self.pick(&["=", "≠"]), self.class(1)),
            2..5 => format!("{} {} {}", self.term(), self.sign(), self.term()),
            5 => format!("not ({})", self.statement(depth - 1)),
            6 => {
                let connective = self.pick(&["and", "or", "implies", "iff"]);
                format!(
                    "({}) {connective} ({})",
                    self.statement(depth - 1),
                    self.statement(depth - 1)
                )
            }
            7 => {
                let range = self.class(1);
                self.binding(|it, n| format!("{quantifier} {n} in {range}: {n} in {}", it.class(0)))
            }
            _ => {
                let (end, other) = (self.term(), self.atom());
                self.binding(|it, n| format!("{quantifier} {n} < {end}: {n} {} {other}", it.sign()))
            }
        }
    }
}

/// Each quantifier goes a little past every value so far, which is as far as these statements can tell.
fn holds(proposition: &Proposition, values: &mut Vec<(Variable, u64)>) -> bool {
    match proposition {
        Proposition::And(parts) => parts.iter().all(|part| holds(part, values)),
        Proposition::Or(parts) => parts.iter().any(|part| holds(part, values)),
        Proposition::Forall(own, body) | Proposition::Exists(own, body) => {
            let decisive = matches!(proposition, Proposition::Exists(..));
            let end = values.iter().map(|(_, value)| value + 3).fold(9, u64::max);
            let is_decisive = |value| {
                values.push((own.clone(), value));
                let truth = holds(body, values);
                values.pop();
                truth == decisive
            };
            (0..end).any(is_decisive) == decisive
        }
        Proposition::Compare(a, relation, b) => {
            let of =
                |own: &Variable| Some(Ordinal::from(values.iter().rfind(|it| it.0 == *own)?.1));
            relation.allows(Relation::of(a.value(&of).unwrap().cmp(&b.value(&of).unwrap())))
        }
    }
}

/// How many instances were false, true and errors.
fn compare(seeds: u64, is_endless: bool) -> [u64; 3] {
    let (mut calculator, mut counts) = (Calculator::new(), [0; 3]);
    calculator.solver().limits.time = Some(Duration::from_secs(20));
    for seed in 0..seeds {
        let mut author = Author { rng: Rng::with_seed(seed), names: vec!["α", "β"], is_endless };
        let body = author.statement(2);
        let reading = reading(&format!("forall α, β: {body}"));
        for _ in 0..3 {
            let (a, b) = (author.rng.u64(..4), author.rng.u64(..4));
            let report = calculator
                .run(&format!("let α = {a}; let β = {b}; let truth = {body}"))
                .pop()
                .unwrap();
            let evaluated = match report.value() {
                Some(Ok(Datum::Truth(truth))) => Some(truth),
                Some(Err(_)) => continue,
                _ => None,
            };
            counts[evaluated.map_or(2, usize::from)] += 1;
            for truth in [true, false] {
                let (mut instance, mut values) = (reading.showing(truth), Vec::new());
                for value in [a, b] {
                    let (Proposition::Forall(own, rest) | Proposition::Exists(own, rest)) =
                        instance
                    else {
                        panic!("{body} cannot be read")
                    };
                    values.push((own.clone(), value));
                    instance = rest;
                }
                let read = holds(instance, &mut values);
                assert_eq!(
                    read,
                    evaluated == Some(truth),
                    "{body} at {a}, {b}, read as {truth}, gives {report}"
                );
            }
        }
    }
    counts
}

#[test]
fn a_class_that_can_be_listed_is_read_as_its_list() {
    let counts = compare(1_000, false);
    assert!(counts.iter().all(|count| *count > 300), "{counts:?}");
}

#[test]
fn proved_values_of_classes_agree_with_their_reading() {
    let counts = compare(200, true);
    assert!(counts.iter().all(|count| *count > 60), "{counts:?}");
}

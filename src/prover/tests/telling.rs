//! Every step of a printed proof is evaluated at sample values, under the premises that are printed.

use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;
use rayon::prelude::*;

use crate::Calculator;
use crate::calculator::report::Outcome;
use crate::formula::Name;
use crate::language::syntax::parse_expression;
use crate::laws::library;
use crate::proof::exposition::{Choice, Grounds, Passage};
use crate::proof::{Math, message};

const CLAIMS: &str = "\
    forall a ≥ 2, b ≥ 2: a+b ≤ a·b
    forall n < ω: n < 2^n
    forall 4 ≤ n < ω: n·n ≤ 2^n by induction on n
    forall α, β, γ: α+(β+γ) = (α+β)+γ
    forall α, β, γ: α+β = α+γ implies β = γ
    forall α, β: α·β = 0 implies α = 0 or β = 0
    forall α: ω ≤ α iff 1+α = α
    forall α: exists β > α: is_limit(β)
    forall α: is_successor(α) iff (exists β < α: forall γ < α: γ ≤ β)
    forall α, β ≤ α: exists γ: α = β+γ and (forall δ: α = β+δ implies δ = γ)
    forall α ≥ 1, β, γ: is_limit(β) implies (α·β ≤ γ iff (forall δ < β: α·δ < γ))
    forall α ≥ 0, β ≥ 1, γ: α·β ≤ γ iff (forall δ < β: α·δ+α ≤ γ)
    forall α ≥ 1, β ≥ 2: exists γ, 0 < δ < β, ρ < β^γ: α = β^γ·δ+ρ
    forall β, γ > β, 1 ≤ c < ω, 1 ≤ d < ω: ω^β·c+ω^γ·d = ω^γ·d
    forall α ≥ 1, ω^α ≤ β < ω^(α+1): β^ω = ω^(α·ω)
    forall α < ω+ω: not is_successor(α) iff α = 0 or α = ω
    forall α, β: ω^α < epsilon(β) iff α < epsilon(β)
    forall α ≥ 0, j < ω: α^j·α = α·α^j
    forall α, β, γ: max(α, β)+γ = max(α+γ, β+γ)
    forall α, β: α+β = β+α
    forall α, β, γ: is_limit(β) implies (α·β ≤ γ iff (forall δ < β: α·δ < γ))
    exists γ: γ+42 = ω
    exists α, β > α, γ ≥ 1: α^γ = β^γ
    (ω·2)^2 = ω²·2 and (ω·2)^2 < ω²·2²
    forall a, b: (a = 0 iff b = 0) and (a = 0 or b = 0) implies a+b = 0
    forall a: a·2 ≠ ω
    forall 8 ≤ n < ω: exists a < ω, b < ω: n = 3·a+5·b
    forall n < ω: mod(n·(n+1), 2) = 0
    forall 1 ≤ m < ω, 1 ≤ n < ω: winner(m×n) = first iff m·n > 1
    forall m < ω, n < ω: grundy(1×(m+1) ∪ (n+1)×1) = nim_sum(m, n)
    forall h ≥ 1: winner(h×2) = second iff h = ω";

const SAMPLES: [&str; 11] = ["0", "1", "2", "3", "5", "ω", "ω+1", "ω·2", "ω²", "ω^ω+ω", "ε₀"];
const MOST_INSTANCES: usize = 16;

/// Values for the names that are in view, as a script of `let`s.
type Instance = String;

struct Reader {
    calculator: Calculator,
    /// How many steps were found true at some instance.
    confirmed: usize,
    faults: Vec<String>,
}

impl Reader {
    fn new() -> Self {
        let mut calculator = Calculator::new();
        calculator.solver().limits.time = Some(Duration::from_millis(50));
        Self { calculator, confirmed: 0, faults: Vec::new() }
    }

    fn truth(&mut self, instance: &str, statement: &str) -> Option<bool> {
        let report =
            self.calculator.run(&format!("{instance}claim {}", formal(statement))).pop()?;
        if let Outcome::Error(error) = &report.outcome {
            // An operation may be undefined at a sample, but every statement must be readable.
            parse_expression(&formal(statement)).unwrap_or_else(|_| panic!("{statement}: {error}"));
        }
        report.verdict()?.ok()
    }

    fn check(&mut self, instances: &[Instance], statement: &str) {
        // A quantifier inside costs a search at each instance.
        let count = if statement.contains("for ") { 4 } else { instances.len() };
        let truths = instances.iter().take(count).map(|it| self.truth(it, statement)).collect_vec();
        self.confirmed += usize::from(truths.contains(&Some(true)));
        let wrong = truths.iter().position(|&it| it == Some(false));
        self.faults.extend(wrong.map(|at| format!("{statement} is false after {}", instances[at])));
    }

    fn keep(&mut self, instances: &mut Vec<Instance>, statement: &str, truth: bool) {
        if statement.contains("for ") {
            thin_out(instances, MOST_INSTANCES);
        }
        instances.retain(|it| self.truth(it, statement) == Some(truth));
    }

    /// Gives a variable every sample in its range.
    fn extend(&mut self, instances: &mut Vec<Instance>, range: &str) {
        let name = name_in(range);
        let all = instances.iter().cartesian_product(SAMPLES);
        *instances = all.map(|(it, value)| format!("{it}let {name} = {value}\n")).collect();
        if range != name {
            self.keep(instances, range, true);
        }
    }

    fn grounds(&mut self, instances: &[Instance], grounds: &Grounds) {
        for fact in &grounds.since {
            self.check(instances, &fact.to_string());
        }
    }

    fn read(&mut self, mut instances: Vec<Instance>, passages: &[Passage]) {
        for passage in passages {
            if !matches!(passage, Passage::Suppose(_)) {
                thin_out(&mut instances, MOST_INSTANCES);
            }
            match passage {
                Passage::Let(ranges) => {
                    for range in ranges {
                        thin_out(&mut instances, MOST_INSTANCES);
                        self.extend(&mut instances, &text(range));
                    }
                }
                Passage::Suppose(all) | Passage::Deny(all) => {
                    for it in all {
                        self.keep(&mut instances, &it.to_string(), true);
                    }
                }
                Passage::Put(values) | Passage::Take(values) => {
                    let own = values
                        .iter()
                        .map(|(name, value)| format!("let {name} = {}\n", text(value)));
                    let own: String = own.collect();
                    for instance in &mut instances {
                        *instance += &own;
                    }
                }
                Passage::Choose(Choice { names, property, grounds, .. }) => {
                    if let Some(it) = grounds {
                        self.grounds(&instances, it);
                    }
                    let ranges = names.iter().map(text).join(", ");
                    self.check(&instances, &format!("for some {ranges}: {property}"));
                    for range in names {
                        self.extend(&mut instances, &text(range));
                    }
                    thin_out(&mut instances, 20 * MOST_INSTANCES);
                    self.keep(&mut instances, &property.to_string(), true);
                    // The least one need not be among the samples.
                    instances.retain(|_| !matches!(passage, Passage::Choose(it) if it.is_least));
                }
                Passage::Assert(statement, grounds) => {
                    self.grounds(&instances, grounds);
                    self.check(&instances, &statement.to_string());
                }
                Passage::Calculation(start, links) => {
                    let terms = [start].into_iter().chain(links.iter().map(|it| &it.term));
                    for (from, link) in terms.zip(links) {
                        self.grounds(&instances, &link.grounds);
                        self.check(&instances, &[from, &link.sign, &link.term].map(text).join(" "));
                    }
                }
                Passage::Contradiction(_) => self.check(&instances, "false"),
                Passage::Case(condition, proof) => {
                    self.case(&mut instances, &condition.to_string(), proof);
                }
                Passage::Direction { proof, .. } => self.read(instances.clone(), proof),
                Passage::Claim(statement, proof) => {
                    self.check(&instances, &statement.to_string());
                    self.read(instances.clone(), proof);
                }
                Passage::Law(_, _, proof) => {
                    if let Some(it) = proof {
                        self.read(vec![String::new()], it);
                    }
                }
                Passage::Induction(_) => {}
            }
        }
    }

    /// A case such as `γ = δ+1` may bring in a name.
    fn case(&mut self, instances: &mut Vec<Instance>, condition: &str, proof: &[Passage]) {
        let is_new = |name: &&str| {
            name.chars().all(char::is_alphabetic)
                && *name != "ω"
                && instances.iter().all(|it| !it.contains(&format!("let {name} =")))
        };
        let (condition, naming) =
            match condition.strip_suffix("+1").and_then(|it| it.split_once(" = ")) {
                Some((whole, name)) if is_new(&name) => {
                    (format!("is_successor({whole})"), format!("let {name} = pred({whole})\n"))
                }
                _ => (condition.to_owned(), String::new()),
            };
        let mut inside = instances.clone();
        self.keep(&mut inside, &condition, true);
        self.read(inside.into_iter().map(|it| it + &naming).collect(), proof);
        self.keep(instances, &condition, false);
    }
}

fn text(math: &Math) -> String {
    format!("{math:?}")
}

fn thin_out(instances: &mut Vec<Instance>, most: usize) {
    // A prime stride takes every sample of each variable in turn.
    let count = instances.len();
    if count > most {
        *instances = (0..most).map(|at| instances[at * 7919 % count].clone()).collect();
    }
}

/// The variable of a range such as `α`, `δ < β` or `1 ≤ n < ω`.
fn name_in(range: &str) -> &str {
    let words = split(range, " ");
    let is_name = words[0].chars().all(|it| it.is_alphabetic() || it == '\'') && words[0] != "ω";
    if is_name && words.len() < 5 { words[0] } else { words[2] }
}

/// The parts of a text between the separators that are in no brackets.
fn split<'t>(text: &'t str, separator: &str) -> Vec<&'t str> {
    let depth =
        |at: usize| text[..at].matches(['(', '[']).count() - text[..at].matches([')', ']']).count();
    let cuts =
        text.match_indices(separator).map(|(at, _)| at).filter(|&at| depth(at) == 0).collect_vec();
    let starts = [0].into_iter().chain(cuts.iter().map(|at| at + separator.len()));
    starts
        .zip(cuts.iter().copied().chain([text.len()]))
        .map(|(start, end)| &text[start..end])
        .collect()
}

/// A statement in words, put back into the calculator's language.
fn formal(statement: &str) -> String {
    for (words, keyword) in [("for all ", "forall"), ("for some ", "exists")] {
        let before = statement.strip_prefix(words).and_then(|it| it.split_once(": "));
        let after = || {
            split(statement, &format!(" {words}"))
                .into_iter()
                .collect_tuple()
                .map(|(body, ranges)| (ranges, body))
        };
        if let Some((ranges, body)) =
            before.or_else(|| after().filter(|_| !statement.starts_with("for ")))
        {
            let ranges = split(ranges, " and ").into_iter().flat_map(|it| split(it, ", "));
            return ranges.map(|range| format!("{keyword} {range}: ")).join("") + &formal(body);
        }
    }
    for connective in [" iff ", " implies ", " or ", " and "] {
        if let parts @ [_, _, ..] = &split(statement, connective)[..] {
            return parts.iter().map(|part| format!("({})", formal(part))).join(connective);
        }
    }
    for (kind, name) in [("a limit", "limit"), ("a successor", "successor"), ("finite", "finite")] {
        for (words, sign) in [("is", ""), ("is not", "not ")] {
            if let Some(subject) = statement.strip_suffix(&format!(" {words} {kind}")) {
                return format!("{sign}is_{name}({subject})");
            }
        }
    }
    match (statement.strip_prefix("not "), split(statement, " ").len()) {
        (Some(rest), _) => format!("not ({})", formal(rest)),
        (None, 1) if statement.starts_with('(') => formal(&statement[1..statement.len() - 1]),
        _ => statement.to_owned(),
    }
}

fn proof_of(claim: &str) -> Vec<Passage> {
    let mut calculator = Calculator::new();
    calculator.solver().limits.time = Some(Duration::from_mins(1));
    match &calculator.run(&format!("explain {claim}"))[0].outcome {
        Outcome::Explain(_, steps, _)
            if let [step] = &steps[..]
                && let Some(text) = step.text() =>
        {
            text.to_vec()
        }
        _ => panic!("{claim} has no proof"),
    }
}

fn reading(passages: &[Passage]) -> Reader {
    let mut reader = Reader::new();
    reader.read(vec![String::new()], passages);
    reader
}

#[test]
fn every_printed_step_holds_under_the_printed_premises() {
    let theorems = library().iter().filter(|entry| entry.assertion().is_some());
    let laws = theorems.step_by(16).map(|entry| format!("\"{}\"", entry.rule.name));
    let claims = CLAIMS.lines().map(|it| it.trim().to_owned()).chain(laws).collect_vec();
    let readers: Vec<_> = claims.par_iter().map(|claim| reading(&proof_of(claim))).collect();
    let faults = claims.iter().zip(&readers).filter(|(_, it)| !it.faults.is_empty());
    let faults = faults.map(|(claim, it)| format!("{claim}:\n{}", it.faults.join("\n"))).join("\n");
    assert!(faults.is_empty(), "{faults}");
    let confirmed: usize = readers.iter().map(|it| it.confirmed).sum();
    assert!(confirmed > 3 * claims.len(), "only {confirmed} steps were evaluated");
}

#[test]
fn a_step_whose_premise_is_left_out_is_noticed() {
    let mut passages = proof_of("forall α, β: α+α ≤ β implies α+α+α ≤ β+β");
    assert!(reading(&passages).faults.is_empty());
    passages.retain(|it| !matches!(it, Passage::Suppose(_)));
    assert!(!reading(&passages).faults.is_empty());

    let name = Arc::new(Name("α".into())) as Math;
    let wrong = Passage::Assert(message!("1+α = α"), Grounds::default());
    assert_eq!(reading(&[Passage::Let(vec![name]), wrong]).faults.len(), 1);
}

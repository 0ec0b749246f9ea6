//! A verdict does not depend on the order of like binders, and a law or a lemma gives its own instances.

use std::fs;

use fastrand::Rng;
use itertools::Itertools;
use ordinal_chomp::Calculator;

use super::{calculator, run, seeds};

fn verdict(calculator: &mut Calculator, claim: &str) -> String {
    let object = run(calculator, claim).remove(0);
    object["verdict"].as_str().unwrap_or_else(|| panic!("{claim}: {object}")).to_owned()
}

/// The text with something else for some of its one-letter words.
fn replaced(text: &str, values: &[(char, String)]) -> String {
    let words = text.chars().chunk_by(|&it| it.is_alphabetic() || it == '_' || it == '₀');
    let word = |(_, letters)| {
        let word = Iterator::collect::<String>(letters);
        let value = values.iter().find(|(name, _)| word.chars().eq([*name]));
        value.map_or(word, |(_, value)| value.clone())
    };
    words.into_iter().map(word).collect()
}

/// A statement that begins with `forall`, with the ranges of those binders as hypotheses.
struct Law {
    variables: Vec<char>,
    body: String,
}

impl Law {
    fn new(statement: &str) -> Option<Self> {
        let (binders, body) = statement.strip_prefix("forall ")?.split_once(": ")?;
        let mut depth = 0;
        let binders = binders.split(|sign| {
            depth += i32::from(sign == '(') - i32::from(sign == ')');
            sign == ',' && depth == 0
        });
        let (mut variables, mut hypotheses) = (Vec::new(), Vec::new());
        for binder in binders.map(str::trim) {
            let letters = binder.split(' ').filter_map(|word| word.chars().exactly_one().ok());
            let mut names = letters.filter(|it| it.is_alphabetic() && *it != 'ω');
            variables.push(names.find(|it| !variables.contains(it)).unwrap());
            hypotheses.extend(binder.contains(' ').then(|| format!("{binder} implies ")));
        }
        Some(Self { variables, body: format!("{}({body})", hypotheses.concat()) })
    }

    /// The claim of an instance. Without `terms`, it only has other names in another order.
    fn instance(&self, terms: &[&str], rng: &mut Rng) -> String {
        let mut names = (0..self.variables.len().max(2)).map(|n| format!("x{n}")).collect_vec();
        let binders = names.join(", ");
        rng.shuffle(&mut names);
        let values = self.variables.iter().zip(&names).map(|(&variable, name)| {
            let term = rng.choice(terms).copied().unwrap_or("α");
            let other = rng.choice(&names).unwrap();
            (variable, replaced(term, &[('α', name.clone()), ('β', other.clone())]))
        });
        format!("claim forall {binders}: {}", replaced(&self.body, &values.collect_vec()))
    }
}

const TERMS: [&str; 8] = ["α", "α", "β", "(α+β)", "(α·β)", "(ω^α)", "(α+1)", "(α·2)"];

fn laws_of_arithmetic() -> Vec<Law> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/laws/library");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted();
    let scripts = files.filter(|it| !it.ends_with("game.chomp"));
    let text = scripts.map(|it| fs::read_to_string(it).unwrap()).join("\n");
    let statements = text.lines().filter_map(|it| it.strip_prefix("claim ")?.split_once("\": "));
    statements.filter_map(|(_, statement)| Law::new(statement)).collect()
}

/// The time limit is short, since no long search should be needed.
#[test]
fn every_law_proves_its_renamings_and_its_instances() {
    let laws = laws_of_arithmetic();
    assert!(laws.len() > 300);
    for seed in seeds(1) {
        let mut rng = Rng::with_seed(seed);
        let claims = laws.iter().cartesian_product([&[][..], &TERMS]);
        let claims = claims.map(|(law, terms)| law.instance(terms, &mut rng));
        let missed = claims.filter(|it| verdict(&mut calculator(10), it) != "proved").join("\n");
        assert!(missed.is_empty(), "seed {seed}:\n{missed}");
    }
}

#[test]
fn a_lemma_gives_its_instances_unasked() {
    let statement = "forall 1 ≤ n < ω: (ω²+ω+1)·n = ω²·n+ω+1";
    let lemma = format!("claim {statement} by induction on n");
    for seed in seeds(4) {
        let mut calculator = calculator(30);
        assert_eq!(verdict(&mut calculator, &lemma), "proved");
        let claim = Law::new(statement).unwrap().instance(&TERMS, &mut Rng::with_seed(seed));
        assert_eq!(verdict(&mut calculator, &claim), "proved", "{claim}");
    }
}

/// Claims and their verdicts. The binders between braces may come in any order.
const CLAIMS: [(&str, &str); 8] = [
    ("forall α ≥ 1: exists {β ≥ 0; γ < α; 1 ≤ n < ω}: α = ω^β·n+γ", "proved"),
    ("forall α ≥ 1: exists {β ≥ 0; γ ≥ 0}: α = β+ω^γ", "proved"),
    ("forall {α ≥ 0; β ≥ 1}: exists {γ ≥ 0; ρ < β}: α = β·γ+ρ", "proved"),
    ("forall α ≥ 0: exists {β ≥ 0; n < ω}: α = ω·β+n", "proved"),
    ("forall {α ≥ 1; β ≥ 0; γ ≥ 0}: α·β = α·γ implies β = γ", "proved"),
    ("forall β: exists {α ≥ 0; m < ω; n < ω}: β = ω^α·m+n", "refuted"),
    ("forall {α ≥ 0; β ≥ 0; γ ≥ 0}: (α+β)·γ = α·γ+β·γ", "refuted"),
    (
        "forall {α ≥ 0; β ≥ 0; γ ≥ 0; δ ≥ 0}: γ ≤ α and δ < β implies \
         max(γ, δ)+min(γ, δ) < max(α, β)+min(α, β)",
        "refuted",
    ),
];

#[test]
fn the_order_of_like_binders_does_not_decide_a_verdict() {
    for (seed, (template, expected)) in seeds(6).cartesian_product(CLAIMS) {
        let mut rng = Rng::with_seed(seed);
        let shuffled = |part: &str| {
            let mut binders = part.split("; ").collect_vec();
            rng.shuffle(&mut binders);
            binders.join(", ")
        };
        let claim = format!("claim {}", template.split(['{', '}']).map(shuffled).join(""));
        assert_eq!(verdict(&mut calculator(30), &claim), expected, "{claim}");
    }
}

//! Generated claims over infinite ranges. What is proved must hold in every instance that is tried,
//! and what is offered as a counterexample must be one.

mod examples;

use fastrand::Rng;
use itertools::Itertools;
use ordinal_chomp::Calculator;

use super::{calculator, run, seeds};

const NAMES: [&str; 3] = ["α", "β", "γ"];
const CONSTANTS: [&str; 14] =
    ["0", "1", "1", "2", "2", "3", "5", "ω", "ω", "(ω+1)", "ω²", "(ω^ω)", "ε₀", "ω₁"];
/// 0, 1, successors and limits, on both sides of each constant.
const INSTANCES: [&str; 23] = [
    "0",
    "1",
    "2",
    "3",
    "4",
    "5",
    "6",
    "11",
    "ω",
    "ω+1",
    "ω+2",
    "ω·2",
    "ω·2+1",
    "ω²",
    "ω²+ω+1",
    "ω³",
    "ω^ω",
    "ω^ω+1",
    "ω^(ω+1)+ω",
    "ε₀",
    "ε₀+1",
    "ω₁",
    "ω₁+ε₁",
];

struct Generator {
    rng: Rng,
    /// How many of the names are bound.
    names: usize,
}

impl Generator {
    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.rng.usize(..choices.len())]
    }

    fn term(&mut self, depth: u32) -> String {
        let leaf = if self.names > 0 && self.rng.u8(..5) < 3 {
            self.pick(&NAMES[..self.names])
        } else {
            self.pick(&CONSTANTS)
        };
        if depth == 0 {
            return leaf.to_owned();
        }
        let (a, b) = (self.term(depth - 1), self.term(depth - 1));
        match self.rng.u8(..22) {
            0..5 => leaf.to_owned(),
            5..8 => format!("({a}+1)"),
            8 => format!("(1+{a})"),
            9..13 => format!("({a}+{b})"),
            13..16 => format!("({a}·{b})"),
            16 => format!("({a}^{leaf})"),
            17 => format!("{}({a}, {b})", self.pick(&["min", "max", "left_sub"])),
            18 => format!("{}({a})", self.pick(&["pred", "pred", "height"])),
            19 => format!("{}({a})", self.pick(&["epsilon", "aleph"])),
            20 => format!("{}({a}, {leaf})", self.pick(&["tower", "coefficient", "fundamental"])),
            _ => format!("({a}-{b})"),
        }
    }

    fn side(&mut self) -> String {
        let term = self.term(0);
        match self.rng.u8(..4) {
            0 => format!("({term}+1)"),
            1 => format!("(1+{term})"),
            _ if term == "0" => "2".to_owned(),
            _ => term,
        }
    }

    fn board(&mut self) -> String {
        let [a, b, c] = std::array::from_fn(|_| self.side());
        match self.rng.u8(..12) {
            0..3 => format!("{a}×{b}"),
            10 => format!("3×{a} ∪ 1×{b}"),
            11 => format!("[4, 3, 2] ∪ {}×{a}", self.pick(&["1", "2"])),
            3 => format!("{a}×{}×{}", self.pick(&["1", "2", "ω"]), self.pick(&["2", "ω"])),
            4 => format!("[{a}+{b}, {a}]"),
            5 => format!("[{a}, {b}]"),
            6 => format!("1×{a} ∪ {b}×1"),
            7 => format!("bite((1+{a})×(1+{b}), (1, {}))", self.term(0)),
            8 => format!("2×{a} ∩ {b}×{c}"),
            _ => format!("[{a}+1, {a}]×{b}"),
        }
    }

    fn proposition(&mut self, depth: u32) -> String {
        let order = self.pick(&["=", "≠", "<", "≤", ">", "≥"]);
        match self.rng.u8(..if depth == 0 { 12 } else { 24 }) {
            0..4 => format!("{} {order} {}", self.term(2), self.term(2)),
            4..6 => format!("{} {order} {}", self.term(1), self.term(0)),
            6 | 7 => format!(
                "{}({})",
                self.pick(&["is_finite", "is_limit", "is_successor", "is_countable"]),
                self.term(2)
            ),
            8..11 => {
                format!("winner({}) = {}", self.board(), self.pick(&["first", "first", "second"]))
            }
            11 => {
                format!("(1, {}) in {}({})", self.term(0), self.pick(&["moves", ""]), self.board())
            }
            12 => format!("not ({})", self.proposition(depth - 1)),
            _ => {
                let connective = self.pick(&["and", "or", "or", "implies", "implies", "iff"]);
                format!(
                    "({}) {connective} ({})",
                    self.proposition(depth - 1),
                    self.proposition(depth - 1)
                )
            }
        }
    }

    /// Outer binders, and a body with a quantifier whose range gives a meaning to terms that have
    /// none, or another, for some values of the outer names.
    fn nested(&mut self) -> (Vec<(String, String)>, String) {
        let range = |name: &str, low: &str, high: &str| match high {
            "" => (format!("{name} ≥ {low}"), format!("{name} ≥ {low}")),
            _ => {
                (format!("{low} ≤ {name} < {high}"), format!("{low} ≤ {name} and {name} < {high}"))
            }
        };
        let order = self.pick(&["=", "=", "=", "=", "≠", "<", "≤", "≥"]);
        let kind = self.rng.u8(..3);
        if kind == 0 {
            // The inner range makes the base of the power at least 2.
            let binders = vec![range("α", self.pick(&["1", "1", "0"]), "ω"), range("β", "2", "ω")];
            let quantifier = self.pick(&["forall", "forall", "exists"]);
            let (order, power) = (self.pick(&[">", ">", "≥"]), self.pick(&["α^α", "α^α", "α^β"]));
            let rest = self.pick(&["implies β > 2", "implies β > 2", "or β ≤ 2", "and β = 2"]);
            return (binders, format!("({quantifier} 2 ≤ γ ≤ α: β {order} {power}) {rest}"));
        }
        let outer = range("α", self.pick(&["0", "0", "0", "1"]), self.pick(&["ω", ""]));
        let quantifier = self.pick(&["exists", "exists", "forall"]);
        let (inner, a, b) = if kind == 1 {
            ("β ≥ 1", self.pick(&["height(β)", "height(β)", "β"]), self.pick(&["α", "α", "α+1"]))
        } else {
            let partial = self.pick(&["α-1", "pred(α)", "left_sub(1, α)", "height(α)"]);
            (self.pick(&["β < α", "1 ≤ β ≤ α"]), "β", partial)
        };
        (vec![outer], format!("{quantifier} {inner}: {a} {order} {b}"))
    }

    /// Binds the next name. Gives its binder, and the same as a proposition.
    fn binder(&mut self) -> (String, String) {
        let (name, low, high) = (NAMES[self.names], self.term(0), self.term(1));
        self.names += 1;
        match self.rng.u8(..6) {
            0 => (format!("{name} ≥ 0"), "true".to_owned()),
            1 => (format!("{low} ≤ {name} < ω"), format!("{low} ≤ {name} and {name} < ω")),
            2 => (format!("{name} < {high}"), format!("{name} < {high}")),
            3 => (format!("{name} > {low}"), format!("{name} > {low}")),
            _ => (format!("{name} ≥ 1"), format!("{name} ≥ 1")),
        }
    }
}

/// The verdict, or "error", on a proposition with these values for the names.
fn verdict(calculator: &mut Calculator, values: &[&str], proposition: &str) -> String {
    let bindings =
        NAMES.iter().zip(values).map(|(name, value)| format!("let {name} = {value}; ")).join("");
    let object = run(calculator, &format!("{bindings}claim {proposition}")).pop().unwrap();
    let is_limit = object["message"].as_str().is_some_and(|message| message.contains("too large"));
    object["verdict"].as_str().unwrap_or(if is_limit { "undecided" } else { "error" }).to_owned()
}

/// Checks verdicts against their instances, and counts them.
struct Judge {
    claims: Calculator,
    instances: Calculator,
    general: usize,
    particular: usize,
}

impl Judge {
    fn new(seconds: u64) -> Self {
        Self {
            claims: calculator(seconds),
            instances: calculator(seconds),
            general: 0,
            particular: 0,
        }
    }

    fn check(&mut self, seed: u64, binders: Vec<(String, String)>, body: &str) {
        let count = binders.len();
        let (binders, ranges): (Vec<_>, Vec<_>) = binders.into_iter().unzip();
        let (quantifier, ordinary, decisive) = if seed.is_multiple_of(4) {
            ("exists", "refuted", "proved")
        } else {
            ("forall", "proved", "refuted")
        };
        let claim = format!("{quantifier} {}: {body}", binders.join(", "));
        // Most seeds go without the spot check, which would hide a proof of something false.
        self.claims.set_spot_check(seed.is_multiple_of(5));
        let (range, object) =
            (ranges.join(" and "), run(&mut self.claims, &format!("claim {claim}")).pop().unwrap());
        if object["verdict"] == ordinary {
            self.general += 1;
            // One instance of an inner quantifier settles it, so another that is an error may go unmet.
            let may_skip_errors =
                body.starts_with(if ordinary == "proved" { "exists" } else { "forall" });
            let mut all = (0..count).map(|_| INSTANCES).multi_cartesian_product().collect_vec();
            Rng::with_seed(seed).shuffle(&mut all);
            // The low ends of the ranges are where terms fail to be defined.
            all.sort_by_key(|values| !values.iter().all(|value| INSTANCES[..3].contains(value)));
            for values in all.iter().take(40) {
                let in_range = verdict(&mut self.instances, values, &range);
                assert_ne!(in_range, "error", "seed {seed}: {claim} at {values:?}");
                let found = if in_range == "proved" {
                    verdict(&mut self.instances, values, body)
                } else {
                    continue;
                };
                assert!(
                    found == ordinary
                        || found == "undecided"
                        || found == "error" && may_skip_errors,
                    "seed {seed}: {claim} is {found} at {values:?}"
                );
            }
        } else if object["verdict"] == decisive {
            self.particular += 1;
            let instance =
                &object[if quantifier == "exists" { "witness" } else { "counterexample" }];
            let values =
                NAMES[..count].iter().map(|name| instance[name].as_str().unwrap()).collect_vec();
            if !values.iter().any(|value| value.contains("height")) {
                assert_eq!(
                    verdict(&mut self.instances, &values, &range),
                    "proved",
                    "seed {seed}: {claim} at {values:?}"
                );
                assert_eq!(
                    verdict(&mut self.instances, &values, body),
                    decisive,
                    "seed {seed}: {claim} at {values:?}"
                );
            }
        }
    }

    fn assert_enough(&self, least: usize) {
        let Self { general, particular, .. } = *self;
        assert!(
            general > least && particular > least,
            "{general} general verdicts, {particular} by an instance"
        );
    }
}

#[test]
fn verdicts_on_generated_claims_survive_their_instances() {
    let mut judge = Judge::new(3);
    for seed in seeds(240) {
        let mut generator = Generator { rng: Rng::with_seed(seed), names: 0 };
        let count = 1 + usize::from(seed % 3 == 0) + usize::from(seed % 15 == 0);
        let binders = (0..count).map(|_| generator.binder()).collect();
        let mut body = generator.proposition(1 + u32::from(seed % 2 == 0));
        if seed % 7 == 1 && count < NAMES.len() {
            body = format!(
                "{} {}: {}",
                generator.pick(&["forall", "exists"]),
                generator.binder().0,
                generator.proposition(1)
            );
        }
        judge.check(seed, binders, &body);
    }
    judge.assert_enough(36);
}

#[test]
fn verdicts_through_functions_and_branches_survive_their_instances() {
    let mut judge = Judge::new(1);
    for seed in seeds(80) {
        let mut generator = Generator { rng: Rng::with_seed(seed), names: 2 };
        let (condition, a, b) = (generator.proposition(0), generator.term(1), generator.term(1));
        // The parameters have the names of the claim's variables, and the captured name changes.
        let definitions = format!(
            "let k = 1; let f(β, α) = if {condition} then {a} else {b}+k; let k = 0
             let g(α, unused) = f(α, if α > 1 then α else 2)"
        );
        for calculator in [&mut judge.claims, &mut judge.instances] {
            assert!(calculator.run(&definitions).iter().all(|report| report.error().is_none()));
        }
        generator.names = 1;
        let order = generator.pick(&["=", "≠", "<", "≥", "≥", "≥"]);
        let unused = generator.pick(&["true", "true", "true", "pred(α) = 0 or true"]);
        let body = format!("g({}, {unused}) {order} {}", generator.term(0), generator.term(0));
        judge.check(seed, vec![("α ≥ 0".to_owned(), "true".to_owned())], &body);
    }
    judge.assert_enough(10);
}

#[test]
fn verdicts_on_nested_quantifiers_survive_their_instances() {
    let mut judge = Judge::new(1);
    for seed in seeds(120) {
        let mut generator = Generator { rng: Rng::with_seed(seed), names: 0 };
        let (binders, body) = generator.nested();
        judge.check(seed, binders, &body);
    }
    judge.assert_enough(10);
}

//! The axioms as statements in Lean, which `docs/proofs` proves.
//!
//! They are printed from the [`Law`]s that the checker cites, and not from the script. So they have
//! the conditions that the reading adds, and a misreading that made one false would fail in Lean.

use std::{env, fs};

use itertools::Itertools;

use super::library::{Entry, Status, library};
use crate::formula::Notation;
use crate::logic::Law;
use crate::ordinal::Ordinal;
use crate::term::{Function, Proposition, Shape, Symbol, Term, Variable};

const HEADER: &str = "\
import Ordinal.Functions
import Ordinal.Large.Defs

/-!
# The axioms of the calculator's proof checker

Generated from `src/laws/library/axioms.chomp` by the test in `src/laws/lean.rs`. Do not edit.

Each field is an axiom as the checker holds it, under the line from which it was read. The reading
adds the conditions under which each function has a value, and moves \"for all\" to the front.
-/

namespace Axioms

open Ordinal
";

/// Lean's precedences.
const QUANTIFIER: u16 = 0;
const IFF: u16 = 20;
const IMPLIES: u16 = 25;
const AND: u16 = 35;
const COMPARISON: u16 = 50;
const SUM: u16 = 65;
const PRODUCT: u16 = 70;
const POWER: u16 = 80;
const APPLICATION: u16 = 1023;
const ATOM: u16 = 1024;

struct Code {
    text: String,
    precedence: u16,
}

impl Code {
    fn atom(text: &impl ToString) -> Self {
        Self { text: text.to_string(), precedence: ATOM }
    }

    /// Each operand is bracketed unless it binds more tightly, so no grouping is left to Lean.
    fn join(sign: &str, precedence: u16, operands: impl IntoIterator<Item = Self>) -> Self {
        let bracketed =
            |it: Self| if it.precedence > precedence { it.text } else { format!("({})", it.text) };
        Self { text: operands.into_iter().map(bracketed).join(sign), precedence }
    }

    fn call(name: &str, arguments: impl IntoIterator<Item = Self>) -> Self {
        Self::join(" ", APPLICATION, [Self::atom(&name)].into_iter().chain(arguments))
    }
}

/// The variables in view, outermost first, each with a name that none before it has.
#[derive(Clone, Default)]
struct Scope(Vec<(Variable, String)>);

impl Scope {
    fn with(mut self, variable: &Variable) -> Self {
        // In Lean, λ is a keyword.
        let legal = Variable::named(&variable.name.replace('λ', "ℓ"));
        let fresh = legal.primed(|name| self.0.iter().any(|(_, taken)| taken == name));
        self.0.push((variable.clone(), fresh.name.to_string()));
        self
    }

    fn name(&self, variable: &Variable) -> &str {
        &self.0.iter().rfind(|(own, _)| own == variable).expect("a law has no free variable").1
    }

    fn term(&self, term: &Term) -> Code {
        let arguments = term.arguments().iter().map(|part| self.term(part));
        let (sign, precedence) = match term.shape() {
            Shape::Constant(value) => return constant(value),
            Shape::Bound(variable) => return Code::atom(&self.name(variable)),
            Shape::Apply(Symbol::Sum, _) => (" + ", SUM),
            Shape::Apply(Symbol::Difference, _) => (" - ", SUM),
            Shape::Apply(Symbol::Product, _) => (" * ", PRODUCT),
            Shape::Apply(Symbol::Power, _) => (" ^ ", POWER),
            Shape::Apply(Symbol::Call(function), _) => match function {
                Function::NaturalSum => (" ♯ ", SUM),
                Function::NimSum => (" ⊻ ", SUM),
                Function::NaturalProduct => (" ⨳ ", PRODUCT),
                Function::LeftSub => (" \\ ", PRODUCT),
                Function::Div => (" / ", PRODUCT),
                Function::Mod => (" % ", PRODUCT),
                Function::IsSuccessor | Function::IsLimit | Function::IsPrime => {
                    return Code::call(&upper_camel_case(function.name()), arguments);
                }
                _ => return Code::call(function.name(), arguments),
            },
            _ => panic!("{term} is no term of arithmetic"),
        };
        Code::join(sign, precedence, arguments)
    }

    fn proposition(&self, whole: &Proposition) -> Code {
        let code = |part: &Proposition| self.proposition(part);
        if let Some(sides) = as_equivalence(whole) {
            return Code::join(" ↔ ", IFF, sides.iter().map(code));
        }
        match whole {
            Proposition::Compare(a, ..) if a.is_property() && *whole == a.holds() => self.term(a),
            Proposition::Compare(a, ..) if a.is_property() && whole.negation() == a.holds() => {
                Code { text: format!("¬ {}", self.term(a).text), precedence: COMPARISON }
            }
            Proposition::Compare(a, relation, b) => {
                let sign = format!(" {} ", Notation::Unicode.display(relation));
                Code::join(&sign, COMPARISON, [self.term(a), self.term(b)])
            }
            Proposition::And(parts) => Code::join(" ∧ ", AND, parts.iter().map(code)),
            Proposition::Or(parts) => {
                let (last, others) = parts.split_last().expect("no law has falsehood as a part");
                let hypotheses = others.iter().map(|part| code(&part.negation()));
                Code::join(" → ", IMPLIES, hypotheses.chain([code(last)]))
            }
            Proposition::Forall(variable, body) => {
                self.quantified('∀', std::slice::from_ref(variable), body)
            }
            Proposition::Exists(variable, body) => {
                self.quantified('∃', std::slice::from_ref(variable), body)
            }
        }
    }

    fn quantified(&self, quantifier: char, variables: &[Variable], body: &Proposition) -> Code {
        let inner = variables.iter().fold(self.clone(), Self::with);
        let names = variables.iter().map(|variable| inner.name(variable)).join(" ");
        let text = format!("{quantifier} {names} : Ordinal, {}", inner.proposition(body).text);
        Code { text, precedence: QUANTIFIER }
    }
}

fn constant(value: &Ordinal) -> Code {
    if value.is_finite() || *value == Ordinal::omega() {
        Code::atom(value)
    } else if *value == Ordinal::omega_one() {
        Code::call("aleph", [Code::atom(&1)])
    } else {
        let index = value.epsilon_index().expect("an axiom has only the simplest constants");
        Code::call("epsilon", [constant(index)])
    }
}

/// The two sides, if it is what [`Proposition::iff`] makes of them.
fn as_equivalence(whole: &Proposition) -> Option<[Proposition; 2]> {
    let [forward, _] = whole.conjuncts() else { return None };
    let (denied, rest) = forward.disjuncts().split_first()?;
    let (left, right) = (denied.negation(), Proposition::any(rest.iter().cloned()));
    (left.iff(&right) == *whole).then_some([left, right])
}

fn snake_case(title: &str) -> String {
    title.to_ascii_lowercase().replace([' ', '-'], "_").replace('\'', "")
}

fn upper_camel_case(title: &str) -> String {
    let capitalised = |word: &str| {
        let (initial, rest) = word.split_at(word.ceil_char_boundary(1));
        initial.to_ascii_uppercase() + rest
    };
    snake_case(title).split('_').map(capitalised).collect()
}

fn statement(law: &Law) -> String {
    Scope::default().quantified('∀', law.variables(), law.body()).text
}

/// A long statement is broken after a connective.
fn field(comment: &str, title: &str, statement: &str) -> String {
    let whole = format!("{} : {statement}", snake_case(title));
    let mut lines =
        whole.split_inclusive(['→', '∧', '↔', ',']).map(String::from).coalesce(|a, b| {
            if a.chars().count() + b.chars().count() <= 96 { Ok(a + &b) } else { Err((a, b)) }
        });
    format!("  /-- {comment} -/\n  {}\n", lines.join("\n   "))
}

fn structure(comment: &str, name: &str, fields: impl Iterator<Item = String>) -> String {
    format!("\n/-- {comment} -/\nstructure {name} : Prop where\n{}", fields.format(""))
}

/// A structure for each heading, with a field for each axiom, and then one that has them all.
fn statements() -> String {
    let axioms = library().iter().filter(|entry| entry.status == Status::Axiom).collect_vec();
    let chapters = axioms.chunk_by(|a, b| a.chapter == b.chapter).collect_vec();
    let axiom = |entry: &&Entry| {
        field(&format!("`{}`", entry.rule.statement), entry.rule.name, &statement(entry.law()))
    };
    let parts = chapters.iter().map(|entries| {
        let title = entries[0].chapter;
        structure(&format!("{title}."), &upper_camel_case(title), entries.iter().map(axiom))
    });
    let titles = chapters.iter().map(|entries| entries[0].chapter);
    let fields = titles.map(|title| field(&format!("{title}."), title, &upper_camel_case(title)));
    let all = structure(&format!("All {} axioms.", axioms.len()), "All", fields);
    format!("{HEADER}{}{all}\nend Axioms\n", parts.format(""))
}

#[test]
fn lean_has_the_axioms_of_the_checker() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/proofs/Axioms/Statements.lean");
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, statements()).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap() == statements();
    assert!(is_current, "{path} is out of date; UPDATE_DOCS=1 rewrites it");
}

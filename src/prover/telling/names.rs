//! Names for the variables that the search brought in, which must differ from all that are in view.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::evident::simplified;
use crate::term::{Function, Proposition, Shape, Symbol, Term, Variable};

const GREEK: [&str; 12] = ["δ", "η", "ξ", "γ", "μ", "ν", "ρ", "σ", "τ", "ζ", "β", "θ"];
const LATIN: [&str; 8] = ["m", "n", "k", "j", "i", "p", "q", "r"];

#[derive(Clone, Default)]
pub struct Names {
    taken: Vec<Arc<str>>,
    /// The chosen variables and the abbreviated terms, with what is printed for them.
    shown: FxHashMap<Term, Term>,
}

impl Names {
    pub fn reserve(&mut self, name: &Arc<str>) {
        self.taken.push(name.clone());
    }

    /// The variable's own name without primes if that is free, and else a letter of its alphabet.
    pub fn fresh(&self, variable: &Variable) -> Variable {
        let is_taken = |name: &str| self.taken.iter().any(|own| **own == *name);
        let own = variable.name.trim_end_matches('\'');
        let letters: &[&str] = if own.is_ascii() { &LATIN } else { &GREEK };
        let free = [own].into_iter().chain(letters.iter().copied()).find(|it| !is_taken(it));
        free.map_or_else(
            || variable.primed(is_taken),
            |name| Variable { index: variable.index, name: name.into() },
        )
    }

    /// Brings a chosen variable into view, and gives the name that it has from now on.
    pub fn bring_in(&mut self, variable: &Variable) -> Variable {
        let new = self.fresh(variable);
        self.reserve(&new.name);
        self.shown.insert(variable.chosen(), new.chosen());
        new
    }

    /// Gives a term a letter, which is that of the variable if there is one and it is free.
    pub fn abbreviate(&mut self, term: &Term, variable: Option<&Variable>) -> Arc<str> {
        let is_latin = term.subterms().filter_map(Term::as_chosen).all(|it| it.name.is_ascii());
        let usual = Variable::named(if is_latin { "k" } else { "δ" });
        let new = self.fresh(variable.unwrap_or(&usual));
        self.reserve(&new.name);
        self.shown.insert(term.clone(), new.chosen());
        new.name
    }

    pub fn is_abbreviated(&self, term: &Term) -> bool {
        self.shown.contains_key(term)
    }

    pub fn term(&self, term: &Term) -> Term {
        match (self.shown.get(term), term.shape()) {
            (Some(shown), _) => shown.clone(),
            (None, Shape::Apply(symbol, parts)) => symbol.of(parts.iter().map(|it| self.term(it))),
            (None, _) => term.clone(),
        }
    }

    pub fn proposition(&self, proposition: &Proposition) -> Proposition {
        match proposition {
            Proposition::Compare(..) => proposition.map_terms(&|term| self.term(term)),
            Proposition::And(_) | Proposition::Or(_) => {
                proposition.map_parts(|part| self.proposition(part))
            }
            Proposition::Forall(variable, body) | Proposition::Exists(variable, body) => {
                let (new, mut inner) = (self.fresh(variable), self.clone());
                inner.reserve(&new.name);
                let body = inner.proposition(&body.substitute(variable, &new.bound())).into();
                match proposition {
                    Proposition::Forall(..) => Proposition::Forall(new, body),
                    _ => Proposition::Exists(new, body),
                }
            }
        }
    }
}

/// Whether a book would give it a letter, as it does a difference, a quotient or a remainder.
pub fn deserves_a_name(term: &Term) -> bool {
    use Function::{Div, LeftSub, Log, Mod, Pred};
    matches!(term.symbol(), Some(Symbol::Call(LeftSub | Div | Mod | Pred | Log)))
        && term.is_ground()
        && simplified(term) == *term
}

//! The laws and lemmas that are available at one point: those that come before it.

use std::sync::Arc;

use itertools::Itertools;

use super::lemmas::{Lemmas, Record};
use super::library::{Entry, Status, library, named};
use super::relevance::{Features, of_the_library};
use crate::language::syntax::Label;
use crate::language::{Error, nearest};
use crate::logic::Law;
use crate::proof::{Argument, Standing, message};
use crate::term::Proposition;

#[derive(Clone, Copy)]
pub struct Theory<'a> {
    /// At most so many entries of the library are available.
    entries: usize,
    /// The claims of the session, and how many of them are available.
    lemmas: Option<(&'a Lemmas, usize)>,
    /// The weakest standing of a theorem about the game that the search may use.
    pub weakest: Standing,
}

/// What a label names, and the theory in which that was proved.
pub enum Cited<'a> {
    Claim(&'a Record, Theory<'a>),
    Law(&'static Entry),
}

impl<'a> Theory<'a> {
    /// The whole library, and no lemma.
    pub const LIBRARY: Self = Self { entries: usize::MAX, lemmas: None, weakest: Standing::Notes };

    pub fn of_session(lemmas: &'a Lemmas) -> Self {
        Self { lemmas: Some((lemmas, lemmas.len())), ..Self::LIBRARY }
    }

    /// What the library's proof of a law may cite.
    pub fn before(entry: &Entry) -> Self {
        Self { entries: entry.place, ..Self::LIBRARY }
    }

    pub fn is_inside_the_library(self) -> bool {
        self.entries != usize::MAX
    }

    pub fn entries(self) -> &'static [Entry] {
        library().get(..self.entries).unwrap_or(library())
    }

    pub fn has(self, law: &Arc<Law>) -> bool {
        let is_lemma = |(lemmas, count): (&Lemmas, usize)| {
            (0..count).rev().filter_map(|place| lemmas.law(place)).any(|own| Arc::ptr_eq(own, law))
        };
        self.entries().iter().any(|entry| entry.is(law)) || self.lemmas.is_some_and(is_lemma)
    }

    /// The laws that `using` names with this label. A claim's label hides a law's name.
    pub fn laws(self, label: &Label) -> Result<Vec<Arc<Law>>, Error> {
        if let Some((lemmas, place)) = self.claim(label) {
            let message =
                message!("the claim {} was not proved, so it cannot be used", label.span.quote());
            return Ok(vec![
                lemmas.law(place).ok_or_else(|| Error::new(&label.span, message))?.clone(),
            ]);
        }
        let entries = named(&label.text).filter(|entry| entry.place < self.entries).collect_vec();
        // The search always has the theorems about boards that the checker states itself.
        let is_theorem = || {
            crate::solver::rules().iter().any(|rule| rule.name.eq_ignore_ascii_case(&label.text))
        };
        if entries.is_empty() && !is_theorem() {
            return Err(self.missing(label));
        }
        Ok(entries.into_iter().map(|entry| entry.law().clone()).collect())
    }

    /// What `explain` shows for this label.
    pub fn cited(self, label: &Label) -> Result<Cited<'a>, Error> {
        if let Some((lemmas, place)) = self.claim(label) {
            let message = message!("the claim {} failed, so it has no proof", label.span.quote());
            let record = lemmas.record(place).ok_or_else(|| Error::new(&label.span, message))?;
            return Ok(Cited::Claim(record, Self { lemmas: Some((lemmas, place)), ..self }));
        }
        let mut entries = named(&label.text).filter(|entry| entry.status != Status::Game);
        entries.next().map(Cited::Law).ok_or_else(|| self.missing(label))
    }

    fn claim(self, label: &Label) -> Option<(&'a Lemmas, usize)> {
        let (lemmas, count) = self.lemmas?;
        Some((lemmas, lemmas.find(&label.text, count)?))
    }

    fn missing(self, label: &Label) -> Error {
        const MOST_LABELS: usize = 200;
        let labels =
            self.lemmas.iter().flat_map(|(lemmas, _)| lemmas.labels()).take(MOST_LABELS + 1);
        let labels = Some(labels.sorted().collect_vec()).filter(|all| all.len() <= MOST_LABELS);
        let names = self.entries().iter().map(|entry| entry.rule.name);
        let help = nearest(&label.text, labels.into_iter().flatten().chain(names)).map_or_else(
            || message!("a claim gets its label as in `claim \"Lemma 1\": …`, and `help laws` lists the laws"),
            |near| message!("did you mean {}?", Argument::code(&format!("\"{near}\""))),
        );
        let message =
            message!("no earlier claim or law of arithmetic is called {}", label.span.quote());
        Error::new(&label.span, message).help(help)
    }

    /// The few laws and lemmas that most resemble the goal and pass the test, the closest first.
    pub fn resembling<'p>(
        self,
        goal: impl IntoIterator<Item = &'p Proposition>,
        is_allowed: impl Fn(&Law) -> bool,
    ) -> Vec<Arc<Law>> {
        const LEAST_LIKENESS: f64 = 0.15;
        let goal = Features::of(goal);
        let closest = |laws: &mut dyn Iterator<Item = (&Arc<Law>, &Features)>, most| {
            let laws = laws.filter(|(law, _)| is_allowed(law));
            let laws = laws.map(|(law, features)| (features.likeness(&goal), law.clone()));
            let laws = laws.filter(|&(likeness, _)| likeness >= LEAST_LIKENESS);
            laws.sorted_by(|a, b| b.0.total_cmp(&a.0)).take(most).collect_vec()
        };
        let laws = |is_basic| {
            let entries = self.entries().iter().zip(of_the_library());
            let entries = entries
                .filter(move |(it, _)| it.is_basic() == is_basic && it.status != Status::Game);
            entries.map(|(entry, features)| (entry.law(), features))
        };
        let mut lemmas = self.lemmas.iter().flat_map(|(lemmas, count)| lemmas.near(&goal, *count));
        let all =
            [closest(&mut lemmas, 6), closest(&mut laws(false), 8), closest(&mut laws(true), 2)];
        all.into_iter().kmerge_by(|a, b| a.0 > b.0).map(|(_, law)| law).collect()
    }
}

//! The claims of a session that later ones may use.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::relevance::{Feature, Features};
use crate::language::names::Names;
use crate::language::syntax::{Assertion, Expr};
use crate::logic::Law;
use crate::ordinal::Ordinal;
use crate::proof::{Basis, Rule, Standing, rule};
use crate::term::Proposition;

pub static LEMMA: Rule = rule! {
    name: "Lemma",
    statement: "A claim that was proved earlier holds here too. Whatever uses it rests on what it rests on.",
    source: Rule::PLAIN_REASONING,
    standing: Standing::Elementary,
    example: "claim \"small\": forall n < ω: n < 2^n",
};

#[derive(Default)]
pub struct Lemmas {
    claims: Vec<Claim>,
    /// The places of the claims with each label, in rising order.
    labels: HashMap<String, Vec<usize>>,
    /// The places of the lemmas with each feature, in rising order.
    index: FxHashMap<Feature, Vec<usize>>,
    /// A lemma that repeats one of these is not indexed.
    bodies: FxHashSet<(Proposition, Basis)>,
    weight: u64,
}

struct Claim {
    /// Present if the claim was proved.
    law: Option<Arc<Law>>,
    features: Features,
    record: Option<Record>,
}

/// What it takes to judge a labelled claim again, so that its proof need not be kept.
pub struct Record {
    pub assertion: Arc<Assertion>,
    /// False for `refute`.
    pub expected: bool,
    /// The names that it mentions, as they were.
    pub names: Names,
}

impl Lemmas {
    /// Keeps a claim if it has a label, or says something new.
    pub fn add(&mut self, label: Option<&str>, law: Option<Law>, record: Option<Record>) {
        const BYTES_PER_TERM: usize = 150;
        let place = self.claims.len();
        let is_new = |law: &&Law| self.bodies.insert((law.body().clone(), law.basis()));
        let features = law.as_ref().filter(is_new).map(|law| Features::of([law.body()]));
        let features = features.unwrap_or_default();
        match label {
            Some(label) => self.labels.entry(label.to_owned()).or_default().push(place),
            None if features.iter().next().is_none() => return,
            None => {}
        }
        for feature in features.iter() {
            self.index.entry(feature).or_default().push(place);
        }
        let terms = law.iter().flat_map(|law| law.body().subterms());
        let values = terms.map(|term| term.as_constant().map_or(0, Ordinal::weight));
        self.weight += values.map(|value| value + BYTES_PER_TERM as u64).sum::<u64>();
        self.weight += record.as_ref().map_or(0, Record::weight);
        self.claims.push(Claim { law: law.map(Arc::new), features, record });
    }

    /// Roughly the bytes that they hold.
    pub fn weight(&self) -> u64 {
        self.weight
    }

    pub(super) fn len(&self) -> usize {
        self.claims.len()
    }

    /// The place of the last claim with this label, among the first `count`.
    pub(super) fn find(&self, label: &str, count: usize) -> Option<usize> {
        self.labels.get(label)?.iter().rfind(|&&place| place < count).copied()
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.labels.keys().map(String::as_str)
    }

    pub(super) fn law(&self, place: usize) -> Option<&Arc<Law>> {
        self.claims[place].law.as_ref()
    }

    pub(super) fn record(&self, place: usize) -> Option<&Record> {
        self.claims[place].record.as_ref()
    }

    /// Of the first `count` claims, some that share a feature with the goal, the latest first. Only the
    /// last few with each feature are looked at, so the work does not grow with the session.
    pub(super) fn near(
        &self,
        goal: &Features,
        count: usize,
    ) -> impl Iterator<Item = (&Arc<Law>, &Features)> {
        const FOR_EACH_FEATURE: usize = 40;
        let latest = goal.iter().filter_map(|it| self.index.get(&it)).flat_map(|places| {
            places[..places.partition_point(|&place| place < count)]
                .iter()
                .rev()
                .take(FOR_EACH_FEATURE)
        });
        let claims = latest.sorted().rev().dedup().map(|&place| &self.claims[place]);
        claims.filter_map(|claim| Some((claim.law.as_ref()?, &claim.features)))
    }
}

impl Record {
    fn weight(&self) -> u64 {
        let parts = self.assertion.expressions().flat_map(Expr::descendants).count();
        let text = self.assertion.proposition.span.source.text.len();
        (parts * size_of::<Expr>() + text) as u64 + self.names.weight()
    }
}

//! The lines of a proof, gathered into the inferences that a reader would count as single steps.

use std::collections::BTreeSet;
use std::ops::Index;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::budget::with_stack;
use crate::laws::rule_of;
use crate::logic::{Established, Law, Line, Reason};
use crate::proof::{Derivation, Rule};
use crate::prover::steps::outline::Role;
use crate::term::{Proposition, Term, Variable};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(usize);

#[derive(Clone)]
pub struct Inference {
    pub claim: Proposition,
    pub ground: Ground,
    pub premises: Vec<Id>,
}

#[derive(Clone)]
pub enum Ground {
    /// It was known before this part of the proof.
    Known(Role),
    /// It is a denial or a case of this part.
    Assumed,
    Logic,
    Law(Arc<Law>),
    /// A theorem about the game.
    Theorem(&'static Rule),
    /// The first premise is a "for all", which is used at these values.
    Instance(Vec<(Variable, Term)>),
    /// The premises show that these values are witnesses.
    Witness(Vec<(Variable, Term)>),
    /// The premise says that there is such an ordinal, and this is its name.
    Choice(Variable),
    /// Nothing below the chosen ordinal has its property.
    Least(Variable),
    Chain,
    Trichotomy,
    Congruence,
    /// With the rules that the answers about the game came from.
    Evaluation(Vec<&'static Rule>),
    Arithmetic,
    /// The first premise is the disjunction of these cases, and the others show the claim in each.
    Cases(Vec<Id>),
    /// The premise was shown under these suppositions.
    Supposing(Vec<Id>),
    /// The premise was shown of an arbitrary ordinal.
    General(Variable),
}

impl Ground {
    /// Whether it names or supposes something, and so is more than one sentence.
    pub fn has_scope(&self) -> bool {
        matches!(self, Self::Choice(_) | Self::Cases(_) | Self::Supposing(_) | Self::General(_))
    }
}

/// The inferences of one gap in a proof.
pub struct Graph<'a> {
    proof: &'a Established,
    roles: &'a FxHashMap<usize, Role>,
    inferences: Vec<Inference>,
    of_lines: FxHashMap<usize, Id>,
    /// The checker tells assumptions apart only by what they say.
    assumptions: FxHashMap<Proposition, Id>,
    choices: FxHashMap<Variable, Id>,
}

impl Index<Id> for Graph<'_> {
    type Output = Inference;

    fn index(&self, Id(at): Id) -> &Inference {
        &self.inferences[at]
    }
}

impl<'a> Graph<'a> {
    pub fn new(proof: &'a Established, roles: &'a FxHashMap<usize, Role>) -> Self {
        let (inferences, of_lines, assumptions, choices) = Default::default();
        Self { proof, roles, inferences, of_lines, assumptions, choices }
    }

    pub fn add(&mut self, claim: Proposition, ground: Ground, premises: Vec<Id>) -> Id {
        self.inferences.push(Inference { claim, ground, premises });
        Id(self.inferences.len() - 1)
    }

    pub fn replace(&mut self, Id(at): Id, inference: Inference) {
        self.inferences[at] = inference;
    }

    /// Makes a line a starting point, whatever it came from.
    pub fn start_at(&mut self, line: usize, ground: Ground) -> Id {
        let id = self.add(self.line(line).proposition.clone(), ground, Vec::new());
        self.of_lines.insert(line, id);
        id
    }

    /// The one assumption that a whole proof has not discharged, if it needed that.
    pub fn open_assumption(&self) -> Option<Id> {
        self.assumptions.values().next().copied()
    }

    /// The inference that names this variable, if it is in this gap.
    pub fn choice(&self, variable: &Variable) -> Option<Id> {
        self.choices.get(variable).copied()
    }

    /// An inference with all that it rests on, short of what lies behind a `stop`.
    pub fn cone(&self, root: Id, stop: impl Fn(Id) -> bool) -> BTreeSet<Id> {
        let (mut cone, mut waiting) = (BTreeSet::new(), vec![root]);
        while let Some(next) = waiting.pop() {
            if cone.insert(next) && !stop(next) {
                waiting.extend(&self[next].premises);
            }
        }
        cone
    }

    pub fn uses(&self, root: Id, premise: Id) -> bool {
        self.cone(root, |_| false).contains(&premise)
    }

    /// Whether the proof uses that a chosen ordinal is the least of its kind.
    pub fn is_least(&self, variable: &Variable) -> bool {
        self.inferences.iter().any(|it| matches!(&it.ground, Ground::Least(own) if own == variable))
    }

    /// The inference that ends in a line.
    pub fn at(&mut self, line: usize) -> Id {
        if let Some(&id) = self.of_lines.get(&line) {
            return id;
        }
        let id = with_stack(|| self.gather(line));
        self.of_lines.insert(line, id);
        id
    }

    fn line(&self, at: usize) -> &'a Line {
        &self.proof.lines()[at]
    }

    fn is_start(&self, line: usize) -> bool {
        let is_start = |&id: &Id| matches!(self[id].ground, Ground::Known(_) | Ground::Assumed);
        self.roles.contains_key(&line) || self.of_lines.get(&line).is_some_and(is_start)
    }

    fn all_at(&mut self, lines: &[usize]) -> Vec<Id> {
        lines.iter().map(|&line| self.at(line)).collect()
    }

    fn assumption(&mut self, claim: &Proposition) -> Id {
        let known = self.assumptions.get(claim).copied();
        let id = known.unwrap_or_else(|| self.add(claim.clone(), Ground::Assumed, Vec::new()));
        self.assumptions.insert(claim.clone(), id);
        id
    }

    /// Gathers a line that is reached under an assumption of its own.
    fn under(&mut self, assumed: &Proposition, line: usize) -> (Id, Id) {
        let outer = self.assumptions.remove(assumed);
        let result = (self.assumption(assumed), self.at(line));
        self.assumptions.remove(assumed);
        self.assumptions.extend(outer.map(|outer| (assumed.clone(), outer)));
        result
    }

    fn gather(&mut self, at: usize) -> Id {
        let Line { proposition: claim, reason, premises } = self.line(at);
        if let Some(role) = self.roles.get(&at) {
            return self.add(claim.clone(), Ground::Known(role.clone()), Vec::new());
        }
        let ground = match reason {
            Reason::Assumption => return self.assumption(claim),
            Reason::Connectives | Reason::Instance(_) | Reason::Law(..) | Reason::Theorem(_) => {
                return self.part(at);
            }
            Reason::Choice(name) => {
                let (holds, source) = (claim.conjuncts()[0].clone(), self.all_at(premises));
                let id = self.add(holds, Ground::Choice(name.clone()), source);
                self.choices.insert(name.clone(), id);
                return id;
            }
            Reason::Cases => {
                let disjunction = self.at(premises[0]);
                let cases = self.line(premises[0]).proposition.disjuncts().iter();
                let cases = cases.zip(&premises[1..]).map(|(case, &end)| self.under(case, end));
                let (cases, mut ends): (_, Vec<_>) = cases.unzip();
                ends.insert(0, disjunction);
                return self.add(claim.clone(), Ground::Cases(cases), ends);
            }
            Reason::Contradiction => {
                let (denial, end) = self.under(&claim.negation(), premises[0]);
                return self.add(claim.clone(), Ground::Supposing(vec![denial]), vec![end]);
            }
            Reason::ExcludedMiddle => Ground::Logic,
            // It only turns a comparison round, or weakens it.
            Reason::Chain if let [only] = premises[..] => return self.at(only),
            Reason::Chain => Ground::Chain,
            Reason::Trichotomy => Ground::Trichotomy,
            Reason::Congruence => Ground::Congruence,
            Reason::Arithmetic(_) => Ground::Arithmetic,
            Reason::Evaluation => Ground::Evaluation(
                self.proof.evidence(at).steps().iter().map(Derivation::rule).collect(),
            ),
        };
        let premises = self.all_at(premises);
        self.add(claim.clone(), ground, premises)
    }

    /// A line that is a part of another. If that is a law or an instance, the whole use of it is one step.
    fn part(&mut self, at: usize) -> Id {
        let Line { proposition: claim, premises, .. } = self.line(at);
        let (source, mut given) = self.source(at);
        let ground = match &self.line(source).reason {
            _ if self.is_start(source) => None,
            Reason::Law(law, _) => Some(Ground::Law(law.clone())),
            Reason::Theorem(theorem) => Some(Ground::Theorem(rule_of(theorem))),
            Reason::Instance(_) => Some(Ground::Instance(self.values(source, &mut given))),
            Reason::Choice(name) if source == premises[0] => {
                let choice = self.at(source);
                if self[choice].claim == *claim {
                    return choice;
                }
                let is_least = self.line(source).proposition.conjuncts()[1] == *claim;
                is_least.then(|| Ground::Least(name.clone()))
            }
            _ => None,
        };
        let premises = self.all_at(if ground.is_some() { &given } else { premises });
        self.add(claim.clone(), ground.unwrap_or(Ground::Logic), premises)
    }

    /// The line that this one is a part of, and those that ruled the other parts out.
    fn source(&self, mut at: usize) -> (usize, Vec<usize>) {
        let mut given = Vec::new();
        while let Line { reason: Reason::Connectives, premises, .. } = self.line(at)
            && !self.is_start(at)
        {
            given.splice(..0, premises[1..].iter().copied());
            at = premises[0];
        }
        (at, given)
    }

    /// The values of a run of instances. The outermost "for all" and the conditions go before the `given`.
    fn values(&self, mut instance: usize, given: &mut Vec<usize>) -> Vec<(Variable, Term)> {
        let mut values = Vec::new();
        while let Line { reason: Reason::Instance(term), premises, .. } = self.line(instance)
            && let Proposition::Forall(variable, _) = &self.line(premises[0]).proposition
        {
            values.push((variable.clone(), term.clone()));
            let (source, conditions) = self.source(premises[0]);
            if self.is_start(source) || !matches!(self.line(source).reason, Reason::Instance(_)) {
                given.insert(0, premises[0]);
                break;
            }
            given.splice(..0, conditions);
            instance = source;
        }
        values.into_iter().rev().collect_vec()
    }
}

//! A proof in steps, told in the order and in the notation of its author.

use std::sync::Arc;

use itertools::Itertools;

use super::evident::{are_alike, includes, is_evident};
use super::graph::{Graph, Ground, Id};
use super::names::Names;
use super::narrator::{Narrator, Thesis};
use super::words::{range, written};
use crate::budget::with_stack;
use crate::language::builtins::Builtin;
use crate::language::syntax::{Comparison, Expr, Form};
use crate::ordinal::Relation;
use crate::proof::exposition::{Choice, Grounds, Link, Passage};
use crate::proof::{Math, Message, message};
use crate::prover::steps::Structured;
use crate::prover::steps::outline::{Gap, Part, Role};
use crate::prover::steps::thesis::{Structure, negation, structure};
use crate::term::{Family, Function, Proposition, Symbol, Term};

/// An author's step that needs more laws than this is worked through.
const MOST_CITED: usize = 4;

#[derive(Clone)]
pub struct Teller<'a> {
    proof: &'a Structured,
    /// What the whole proof shows.
    claim: &'a Expr,
    /// Whether an author has chosen the size of the steps, so that each needs only its reasons.
    is_brief: bool,
    names: Names,
    last: Option<Proposition>,
    /// What was supposed for a contradiction.
    denied: Option<Proposition>,
}

impl<'a> Teller<'a> {
    pub fn new(proof: &'a Structured, claim: &'a Expr, is_brief: bool) -> Self {
        Self { proof, claim, is_brief, names: Names::default(), last: None, denied: None }
    }

    pub fn tell(mut self, parts: &[Part]) -> Vec<Passage> {
        let mut passages = Vec::new();
        for (place, part) in parts.iter().enumerate() {
            if let Part::Converse = part {
                let rest = match &parts[place + 1..] {
                    [Part::Direction(proof), ..] => proof,
                    rest => rest,
                };
                let proof = Self { last: None, ..self }.tell(rest);
                passages.push(Passage::Direction { is_converse: true, proof });
                break;
            }
            with_stack(|| self.part(part, &mut passages));
        }
        passages
    }

    fn inner(&self) -> Self {
        Self { denied: None, ..self.clone() }
    }

    fn part(&mut self, part: &Part, passages: &mut Vec<Passage>) {
        let line = match part {
            Part::Fix(binder, is_least) => {
                self.names.reserve(&binder.name);
                match passages.last_mut() {
                    Some(Passage::Let(ranges)) => ranges.push(range(binder)),
                    _ => passages.push(Passage::Let(vec![range(binder)])),
                }
                if self.proof.places.contains_key(is_least) {
                    passages.push(Passage::Induction(binder.name.clone()));
                }
                None
            }
            Part::Hypothesis(hypothesis, line) => {
                match passages.last_mut() {
                    Some(Passage::Suppose(all)) => all.push(written(hypothesis)),
                    _ => passages.push(Passage::Suppose(vec![written(hypothesis)])),
                }
                Some(line)
            }
            Part::Induction(variable) => {
                return passages.push(Passage::Induction(variable.clone()));
            }
            Part::Suppose(supposed, line, gap) => {
                let (mut narrator, id) = self.open(gap);
                let grounds = narrator.briefly(id);
                if !grounds.cited.is_empty() {
                    let proof = vec![Passage::Assert(written(&gap.thesis), grounds)];
                    passages.push(Passage::Case(written(&negation(supposed)), proof));
                }
                passages.push(Passage::Deny(vec![written(supposed)]));
                self.denied = self.says(*line).cloned();
                Some(line)
            }
            Part::Have(statement, line, parts) => {
                passages.extend(self.have(statement, self.inner().tell(parts)));
                Some(line)
            }
            Part::Obtain { statement, is_least, line, proof } => {
                self.obtain(statement, *is_least, proof, passages);
                Some(line)
            }
            Part::Take(witnesses, gaps) => {
                self.take(witnesses, gaps, passages);
                None
            }
            Part::Direction(parts) => {
                passages.push(Passage::Direction {
                    is_converse: false,
                    proof: self.inner().tell(parts),
                });
                None
            }
            Part::Chain(gaps) => return passages.push(self.chain(gaps)),
            Part::Case { condition, predecessor, line, proof } => {
                let mut case = Self { last: self.says(*line).cloned(), ..self.clone() };
                if let Some(name) = predecessor {
                    case.names.reserve(name);
                }
                passages.push(Passage::Case(written(condition), case.tell(proof)));
                None
            }
            Part::Rest(thesis, parts) => {
                let rest = self.clone().tell(parts);
                let grounds = self.in_one_breath(&rest).filter(|_| rest.len() > 1);
                let grounds = grounds.map(|it| Grounds { follows: true, ..it });
                return passages
                    .extend(grounds.map_or(rest, |it| vec![Passage::Assert(written(thesis), it)]));
            }
            Part::Close(gap) => return self.finish(gap, passages),
            Part::Converse => None,
        };
        self.last = line.and_then(|&line| self.says(line)).cloned();
    }

    fn says(&self, line: usize) -> Option<&'a Proposition> {
        Some(&self.proof.proof.lines()[*self.proof.places.get(&line)?].proposition)
    }

    /// A narrator at a gap, and the inference that fills it.
    fn open(&self, gap: &Gap) -> (Narrator<'a>, Id) {
        let [denial, end] = [gap.denial, gap.end].map(|line| self.proof.places[&line]);
        let mut graph = Graph::new(&self.proof.proof, &self.proof.roles);
        let is_supposed =
            self.denied.as_ref().zip(self.says(gap.denial)).is_some_and(|(a, b)| are_alike(a, b));
        let denial = graph.start_at(
            denial,
            if is_supposed { Ground::Known(Role::Supposed) } else { Ground::Assumed },
        );
        let end = graph.at(end);
        let id = if is_supposed { end } else { graph.refutation(end, denial) };
        (Narrator::new(graph, self.names.clone(), self.last.clone()), id)
    }

    /// The end of a proof. It goes unsaid if the passages before it have left nothing to show.
    fn finish(&self, gap: &Gap, passages: &mut Vec<Passage>) {
        let (narrator, id) = self.open(gap);
        let (claim, support) = (&narrator.graph[id].claim, narrator.summary(id));
        match passages.last() {
            Some(Passage::Calculation(..))
                if self.last.as_ref().is_some_and(|it| is_chain_for(it, claim)) => {}
            _ if !support.cited.is_empty() => passages.extend(self.close(gap, false)),
            Some(Passage::Case(..)) => {
                let sides = claim.comparisons().into_iter().flat_map(|(a, _, b)| [a, b]);
                let mut sides = sides.filter(|it| it.as_constant().is_none());
                let is_known =
                    |side| support.facts.iter().flat_map(Proposition::subterms).contains(side);
                // If nothing is known of its terms, the cases have left no room.
                let is_left = !claim.is_false()
                    && (sides.clone().all(is_known) || sides.any(Term::is_property));
                passages.extend(
                    is_left.then(|| Passage::Assert(written(&gap.thesis), Grounds::default())),
                );
            }
            Some(Passage::Assert(..) | Passage::Claim(..)) if narrator.was_last(claim) => {}
            _ => passages.extend(self.close(gap, false)),
        }
    }

    /// The passages that fill a gap. If it is `incidental`, its witnesses are of no interest.
    fn close(&self, gap: &Gap, is_incidental: bool) -> Vec<Passage> {
        let (mut narrator, id) = self.open(gap);
        let (graph, words) = (&narrator.graph, written(&gap.thesis));
        let (root, cone, cited) =
            (&graph[id], graph.cone(id, |_| false), narrator.summary(id).cited.len());
        let has_witness = cone.iter().any(|&it| {
            matches!(&graph[it].ground, Ground::Witness(values)
                if values.iter().any(|(_, term)| term.as_chosen().is_none()))
        });
        let has_bookkeeping = cone.iter().any(|&it| is_bookkeeping(&graph[it].claim, self.claim));
        let is_short = match (&root.ground, &root.claim) {
            _ if has_bookkeeping => true,
            _ if self.is_brief => cited <= MOST_CITED,
            // An indirect use of one law is still just a use of that law.
            (Ground::Supposing(_), Proposition::Compare(..)) => cited <= 1 && cone.len() < 16,
            (Ground::Chain, _) => false,
            (_, Proposition::Or(_)) => {
                cited == 0 && !cone.iter().any(|&it| matches!(graph[it].ground, Ground::Law(_)))
            }
            _ => cited == 0 && narrator.is_immediate(id),
        };
        if is_short && (is_incidental || !has_witness) {
            let (is_absurd, is_list) = (root.claim.is_false(), root.claim.conjuncts().len() > 1);
            let is_about_cells = !is_absurd
                && !root.claim.subterms().filter_map(Term::symbol).any(Symbol::is_about_the_game);
            let mut grounds = narrator.briefly(id);
            if is_list || has_bookkeeping {
                grounds.since.clear();
            }
            if has_bookkeeping && is_about_cells && calls(self.claim, Builtin::Bite) {
                grounds.cited = vec![message!(
                    "a bite removes just the cells that are at or beyond it in every coordinate"
                )];
            }
            return vec![if is_absurd {
                Passage::Contradiction(grounds)
            } else {
                Passage::Assert(words, grounds)
            }];
        }
        let thesis = self.says(gap.denial).map(|it| Thesis { claim: it.negation(), words });
        narrator.in_full(id, thesis.as_ref())
    }

    /// The grounds of some passages, if an author has let them be one step.
    fn in_one_breath(&self, passages: &[Passage]) -> Option<Grounds> {
        let cited = citations(passages).filter(|it| self.is_brief && it.len() <= MOST_CITED)?;
        Some(Grounds { cited, ..Grounds::default() })
    }

    /// A statement with its proof, which stands apart unless it is only a run of assertions.
    fn have(&self, statement: &Expr, mut proof: Vec<Passage>) -> Vec<Passage> {
        let words = written(statement);
        let is_flat =
            proof.iter().all(|it| matches!(it, Passage::Assert(..) | Passage::Calculation(..)));
        match self.in_one_breath(&proof) {
            Some(grounds) if proof.len() > 1 || !is_flat => vec![Passage::Assert(words, grounds)],
            _ if is_flat => {
                let is_said = match proof.last() {
                    Some(Passage::Assert(last, _)) => last.to_string() == words.to_string(),
                    _ => matches!(statement.ungrouped().form, Form::Compare(..)),
                };
                if !is_said && self.is_brief {
                    proof.push(Passage::Assert(
                        words,
                        Grounds { follows: true, ..Grounds::default() },
                    ));
                }
                proof
            }
            _ => vec![Passage::Claim(words, proof)],
        }
    }

    fn obtain(
        &mut self,
        statement: &Expr,
        is_least: bool,
        parts: &[Part],
        passages: &mut Vec<Passage>,
    ) {
        let Form::Quantified(whole) = &statement.form else {
            unreachable!("the parser makes it so")
        };
        let proof = match parts {
            [Part::Close(gap)] => self.inner().close(gap, true),
            _ => self.inner().tell(parts),
        };
        for binder in &whole.binders {
            self.names.reserve(&binder.name);
        }
        let equations = match structure(&whole.body) {
            Structure::And(parts) => parts,
            _ => std::slice::from_ref(&whole.body),
        };
        let definitions: Option<Vec<_>> = equations.iter().map(definition).collect();
        if let Some(definitions) = definitions
            && definitions.iter().map(|it| &it.0).eq(whole.binders.iter().map(|it| &it.name))
        {
            return passages.push(Passage::Put(definitions));
        }
        let mut proof = self.have(statement, proof);
        let grounds = match proof.pop_if(|it| matches!(it, Passage::Assert(..))) {
            Some(Passage::Assert(_, grounds)) => Some(grounds),
            _ => None,
        };
        let is_supposed = |it: &Message| it.to_string() == written(statement).to_string();
        let is_repeat =
            matches!(passages.last(), Some(Passage::Suppose(all)) if all.iter().any(is_supposed));
        let grounds = grounds.filter(|_| !is_repeat || !proof.is_empty());
        let (names, property) = (whole.binders.iter().map(range).collect(), written(&whole.body));
        passages.extend(proof);
        passages.push(Passage::Choose(Choice { names, property, is_least, grounds }));
    }

    fn take(&mut self, witnesses: &[(Arc<str>, Expr)], gaps: &[Gap], passages: &mut Vec<Passage>) {
        let value =
            |(name, value): &(Arc<str>, Expr)| (name.clone(), Arc::new(value.clone()) as Math);
        passages.push(Passage::Take(witnesses.iter().map(value).collect()));
        for (name, _) in witnesses {
            self.names.reserve(name);
        }
        for gap in gaps {
            let (narrator, id) = self.open(gap);
            if !narrator.is_immediate(id) && !narrator.is_checked_in_silence(id) {
                passages.extend(self.have(&gap.thesis, self.inner().close(gap, true)));
            }
        }
    }

    fn chain(&self, gaps: &[Gap]) -> Passage {
        let sides = |gap: &Gap| match &gap.thesis.form {
            Form::Compare(signs, sides) => (sides[0].clone(), signs[0], sides[1].clone()),
            _ => unreachable!("a link is a comparison"),
        };
        let link = |gap: &Gap| {
            let (mut narrator, id) = Self { last: None, ..self.inner() }.open(gap);
            let is_routine = |it| narrator.is_routine(it) || narrator.is_hypothetical(it);
            let is_plain = is_evident(&narrator.graph[id].claim)
                && narrator.graph.cone(id, |_| false).into_iter().all(is_routine);
            let grounds = if is_plain { Grounds::default() } else { narrator.briefly(id) };
            let (_, sign, term) = sides(gap);
            Link { sign: Arc::new(sign), term: Arc::new(term), grounds }
        };
        Passage::Calculation(Arc::new(sides(&gaps[0]).0), gaps.iter().map(link).collect())
    }
}

/// Whether some comparisons in a row lead from one side of the claim to the other, and show it.
fn is_chain_for(links: &Proposition, claim: &Proposition) -> bool {
    let (links, Some(claim)) = (links.comparisons(), claim.conjuncts().last()) else {
        return false;
    };
    // The conditions for the operations to be defined stand between the links.
    (0..links.len()).any(|first| {
        let (start, mut relation, mut reached) = links[first];
        for &(from, step, to) in &links[first + 1..] {
            if from == reached {
                (relation, reached) = (relation.then(step), to);
            }
        }
        includes(&Proposition::Compare(start.clone(), relation, reached.clone()), claim)
    })
}

/// Whether it shows how the calculator takes a board apart into boxes, which no reader wants to see.
fn is_bookkeeping(claim: &Proposition, thesis: &Expr) -> bool {
    claim.subterms().any(|term| match term.symbol() {
        Some(Symbol::Call(Function::Min)) => !calls(thesis, Builtin::Min),
        Some(Symbol::Ask(_, Family::Boards(_))) => term.arguments().contains(&0.into()),
        _ => false,
    })
}

fn calls(expr: &Expr, function: Builtin) -> bool {
    expr.descendants()
        .any(|it| matches!(&it.form, Form::Call(callee, _) if callee.builtin() == Some(function)))
}

/// The name and the value in an equation such as `γ = degree(α)`, unless the value has that name in it.
fn definition(equation: &Expr) -> Option<(Arc<str>, Math)> {
    let Form::Compare(signs, sides) = &equation.ungrouped().form else { return None };
    let (Form::Name(name), [Comparison::Order(Relation::EQUAL)]) = (&sides[0].form, &signs[..])
    else {
        return None;
    };
    (!sides[1].mentions(|it| it == name))
        .then(|| (name.as_str().into(), Arc::new(sides[1].clone()) as Math))
}

/// All that some passages cite, if they only take a statement apart and assert its parts.
fn citations(passages: &[Passage]) -> Option<Vec<Message>> {
    let own = passages.iter().map(|passage| match passage {
        Passage::Let(_) | Passage::Suppose(_) => Some(Vec::new()),
        Passage::Assert(_, grounds) | Passage::Contradiction(grounds) => {
            Some(grounds.cited.clone())
        }
        Passage::Direction { proof, .. } => citations(proof),
        _ => None,
    });
    let all: Vec<_> = own.collect::<Option<_>>()?;
    Some(all.into_iter().flatten().unique_by(ToString::to_string).collect())
}

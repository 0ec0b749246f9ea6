//! Turning a refutation into a direct argument.
//!
//! If a denial is used only once, one path leads from it to the contradiction. Each step on that path
//! holds also as its contrapositive, so the path can be walked backwards, from what is known to the thesis.

use itertools::Itertools;

use super::graph::{Graph, Ground, Id, Inference};
use crate::budget::{poll, with_stack};
use crate::ordinal::Relation;
use crate::term::{Proposition, Term};

impl Graph<'_> {
    /// An inference of the negation of `denial`, given that `end` is falsehood. If `end` does not need the
    /// denial, it is an inference of falsehood.
    pub fn refutation(&mut self, end: Id, denial: Id) -> Id {
        with_stack(|| self.directly(end, denial)).unwrap_or_else(|| {
            self.add(self[denial].claim.negation(), Ground::Supposing(vec![denial]), vec![end])
        })
    }

    fn directly(&mut self, end: Id, denial: Id) -> Option<Id> {
        poll(0).ok()?;
        let thesis = self[denial].claim.negation();
        if end == denial {
            return Some(self.add(thesis, Ground::Logic, Vec::new()));
        }
        let cone = self.cone(end, |_| false).into_iter();
        let users = cone.filter(|&id| self[id].premises.contains(&denial)).collect_vec();
        let is_part = |&id: &Id| matches!(self[id], Inference { ground: Ground::Logic, ref premises, .. } if premises.len() == 1);
        match (self[denial].claim.clone(), &users[..]) {
            (_, []) => Some(end),
            (Proposition::And(_), _) if users.iter().all(is_part) => {
                Some(self.one_of(end, thesis, users))
            }
            (Proposition::Exists(..), &[user]) if let Ground::Choice(name) = &self[user].ground => {
                let (ground, shown) = (Ground::General(name.clone()), self.refutation(end, user));
                Some(self.add(thesis, ground, vec![shown]))
            }
            _ if self.drop_absurd_cases(end, denial) => self.directly(end, denial),
            _ if let Inference { ground: Ground::Cases(_), premises, .. } = &self[end]
                && !self.uses(premises[0], denial) =>
            {
                let Inference { ground, mut premises, .. } = self[end].clone();
                for branch in &mut premises[1..] {
                    *branch = self.refutation(*branch, denial);
                }
                Some(self.add(thesis, ground, premises))
            }
            (_, &[user]) if self.can_turn(user, denial) => {
                let opposite = match self[denial].claim {
                    _ if user == end => None,
                    Proposition::Compare(..) => Some(with_stack(|| self.directly(end, user))?),
                    _ => Some(self.refutation(end, user)),
                };
                Some(self.turned(user, denial, opposite))
            }
            _ => None,
        }
    }

    /// The thesis is that one of these fails. So it is enough to suppose all but one, and to refute that.
    fn one_of(&mut self, end: Id, thesis: Proposition, mut parts: Vec<Id>) -> Id {
        let whole = self[self[parts[0]].premises[0]].claim.clone();
        parts.sort_by_key(|&id| whole.conjuncts().iter().position(|it| *it == self[id].claim));
        let mut places = (0..parts.len()).rev();
        let direct = places.find_map(|place| Some((place, self.directly(end, parts[place])?)));
        let shown = direct.map_or(end, |(place, shown)| {
            parts.remove(place);
            shown
        });
        let ground = if parts.is_empty() { Ground::Logic } else { Ground::Supposing(parts) };
        self.add(thesis, ground, vec![shown])
    }

    /// If at most one of the cases at `end` needs the denial, this rules the others out beforehand, so that
    /// no cases are left.
    fn drop_absurd_cases(&mut self, end: Id, denial: Id) -> bool {
        let Inference { claim, ground: Ground::Cases(cases), premises } = self[end].clone() else {
            return false;
        };
        let branches = cases.into_iter().zip(premises[1..].iter().copied());
        let (open, absurd): (Vec<_>, Vec<_>) = branches.partition(|&(_, it)| self.uses(it, denial));
        let Ok(open) = open.into_iter().at_most_one() else { return false };
        let ruled_out = absurd.into_iter().map(|(case, branch)| self.refutation(branch, case));
        let premises = [premises[0]].into_iter().chain(ruled_out).collect();
        let (id, claim) = open.map_or((end, claim), |(case, _)| (case, self[case].claim.clone()));
        self.replace(id, Inference { claim, ground: Ground::Logic, premises });
        if let Some((_, branch)) = open {
            self.replace(end, self[branch].clone());
        }
        true
    }

    /// Whether the contrapositive of a step reads as well as the step.
    fn can_turn(&self, user: Id, denial: Id) -> bool {
        let Inference { claim, ground, premises } = &self[user];
        let is_equation = matches!(self[denial].claim, Proposition::Compare(_, Relation::EQUAL, _));
        premises.iter().filter(|&&id| id == denial).count() == 1
            && match ground {
                _ if ground.has_scope() => false,
                // To put equals for equals is to suppose that they are equal.
                Ground::Congruence => claim.subterms().next().is_some_and(Term::is_property),
                Ground::Law(_) if is_equation => {
                    claim.is_false() || matches!(claim, Proposition::Compare(..))
                }
                _ => true,
            }
    }

    /// The contrapositive of a step: `premise` fails, since the other premises hold and, as `opposite`
    /// shows, the conclusion fails. A conclusion that is falsehood needs no opposite.
    pub fn turned(&mut self, step: Id, premise: Id, opposite: Option<Id>) -> Id {
        let Inference { ground, premises, .. } = self[step].clone();
        let place = premises.iter().position(|&id| id == premise).unwrap_or_default();
        let (before, after) = (premises[..place].iter(), premises[place + 1..].iter());
        let mut claim = self[premise].claim.negation();
        if let Ground::Chain = ground {
            // The links and the opposite make up a cycle, which now begins where the premise did.
            let links = before.rev().chain(&opposite).chain(after.rev()).copied().collect();
            if let Proposition::Compare(a, relation, b) = &claim
                && self.start_of_link(step, place) == Some(b)
            {
                claim = Proposition::Compare(b.clone(), relation.reverse(), a.clone());
            }
            return self.add(claim, ground, links);
        }
        let premises = before.chain(after).chain(&opposite).copied().collect_vec();
        let ground = match ground {
            Ground::Instance(values) if place == 0 => Ground::Witness(values),
            Ground::Trichotomy if premises.len() == 1 => Ground::Chain,
            Ground::Congruence => Ground::Logic,
            ground => ground,
        };
        self.add(claim, ground, premises)
    }

    /// The term at which a link of a chain is entered.
    fn start_of_link(&self, chain: Id, place: usize) -> Option<&Term> {
        let (start, ..) = self[chain].claim.as_comparison()?;
        self[chain].premises[..place].iter().try_fold(start, |reached, &link| {
            let (a, _, b) = self[link].claim.as_comparison()?;
            Some(if a == reached { b } else { a })
        })
    }
}

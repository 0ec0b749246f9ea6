//! Classes, `sup`, `min` and `max`, which are read as quantifiers over their members.

use std::mem;

use super::ClaimReader;
use super::meaning::{Case, Class, Meaning};
use super::truth::Reading;
use crate::budget::with_stack;
use crate::language::builtins::Extreme;
use crate::language::syntax::{Comprehension, Domain};
use crate::ordinal::Relation;
use crate::term::{Proposition, Term, Variable};

/// What is said of an ordinal.
type Property<'p, R> = &'p dyn Fn(&mut R, Term) -> Reading;

impl ClaimReader<'_> {
    pub(super) fn class(&mut self, set: &Comprehension, case: &mut Case) -> Meaning {
        let class = Class::Built(set.clone(), self.view()).into();
        let is_defined = self.for_members(&class, &|_, _| Reading::always());
        case.conditions.extend(Some(is_defined.showing(true).clone()).filter(|it| !is_trivial(it)));
        class
    }

    /// Says that every member of a class has the property.
    pub(super) fn for_members(&mut self, set: &Meaning, property: Property<'_, Self>) -> Reading {
        let class = match set {
            _ if self.step().is_none() => return Reading::nothing(),
            Meaning::Class(class) => class,
            Meaning::Set(members) => {
                let each = members.iter().map(|it| {
                    it.ordinal().map_or_else(Reading::nothing, |it| property(self, it.clone()))
                });
                return each.fold(Reading::always(), Reading::both);
            }
            _ => {
                return self
                    .for_every("k", &|this, k| this.contains(set, &k).implies(property(this, k)));
            }
        };
        with_stack(|| match &**class {
            Class::Built(set, view) => {
                let outer = self.view();
                let at_value = |this: &mut Self| {
                    this.by_cases(|this, case| {
                        let member = this.operand(&set.values[0], case)?.ordinal()?.clone();
                        Some(this.inside(outer.clone(), |this| property(this, member)))
                    })
                };
                let at_instance = |this: &mut Self| this.condition(set).implies(at_value(this));
                self.inside(view.clone(), |this| this.for_all(&set.binders, &at_instance))
            }
            Class::Union(a, b) => self.for_members(a, property).both(self.for_members(b, property)),
            Class::Intersection(a, b) => {
                self.for_members(a, &|this, it| this.contains(b, &it).implies(property(this, it)))
            }
            Class::Difference(a, b) => self.for_members(a, &|this, it| {
                this.contains(b, &it).negation().implies(property(this, it))
            }),
        })
    }

    fn for_some_member(&mut self, set: &Meaning, property: Property<'_, Self>) -> Reading {
        self.for_members(set, &|this, member| property(this, member).negation()).negation()
    }

    fn for_every(&mut self, name: &str, property: Property<'_, Self>) -> Reading {
        let variable = self.fresh(name);
        let reading = property(self, variable.bound());
        self.indices = variable.index;
        reading.for_all(&variable)
    }

    fn fresh(&mut self, name: &str) -> Variable {
        let variable = Variable { index: self.indices, name: name.into() };
        self.indices += 1;
        variable.primed(|name| self.variables.iter().any(|(own, _)| **own == *name))
    }

    fn condition(&mut self, set: &Comprehension) -> Reading {
        set.condition.as_ref().map_or_else(Reading::always, |it| self.proposition(it))
    }

    pub(super) fn contains(&mut self, set: &Meaning, term: &Term) -> Reading {
        let member = Meaning::Ordinal(term.clone());
        let Meaning::Class(class) = set else {
            return set.holds(&member).unwrap_or_else(Reading::nothing);
        };
        with_stack(|| match &**class {
            Class::Built(set, view) if let Some(binder) = set.filtered() => {
                self.inside(view.clone(), |this| {
                    let is_in_range = this.by_cases(|this, case| match &binder.domain {
                        Domain::Ordinals(bounds) => this.within(term, bounds, case),
                        Domain::Set(range) => {
                            this.operand(range, case).map(|it| this.contains(&it, term))
                        }
                    });
                    is_in_range.and(this.with(&binder.name, member, |this| this.condition(set)))
                })
            }
            Class::Built(..) => self.for_some_member(set, &|_, own| Reading::of(term.equals(&own))),
            Class::Union(a, b) => self.contains(a, term).negation().implies(self.contains(b, term)),
            Class::Intersection(a, b) => self.contains(a, term).and(self.contains(b, term)),
            Class::Difference(a, b) => {
                self.contains(a, term).and(self.contains(b, term).negation())
            }
        })
    }

    /// A comparison of two classes, or one in which a side is an extreme.
    pub(super) fn compare(
        &mut self,
        a: &Meaning,
        relation: Relation,
        b: &Meaning,
    ) -> Option<Reading> {
        if relation == Relation::UNEQUAL {
            return self.compare(a, Relation::EQUAL, b).map(Reading::negation);
        }
        if relation == Relation::EQUAL && a.is_class() && b.is_class() {
            let mut within =
                |part, whole| self.for_members(part, &|this, it| this.contains(whole, &it));
            return Some(within(a, b).both(within(b, a)));
        }
        let order = self.order(a, relation, b)?;
        let defined = order.clone().provided(vec![self.has_a_value(a), self.has_a_value(b)]);
        // A term that has the defining property shows that the extreme exists.
        let is_shown = relation == Relation::EQUAL && a.ordinal().or(b.ordinal()).is_some();
        let truth = if is_shown { &order } else { &defined }.showing(true).clone();
        Some(Reading::new(truth, defined.showing(false).clone()))
    }

    /// A comparison of terms or extremes, for where they exist.
    pub(super) fn order(
        &mut self,
        a: &Meaning,
        relation: Relation,
        b: &Meaning,
    ) -> Option<Reading> {
        use Meaning::{Extreme as Of, Ordinal};
        Some(match (a, relation, b) {
            (Ordinal(a), _, Ordinal(b)) => Reading::of(a.is(relation, b)),
            (Ordinal(_), Relation::EQUAL, Of(..)) => self.order(b, relation, a)?,
            (Of(Extreme::Min, set), Relation::EQUAL, Ordinal(term)) => {
                self.contains(set, term).both(self.at_most(b, a))
            }
            (Of(Extreme::Max, set), Relation::EQUAL, Ordinal(term)) => {
                self.contains(set, term).both(self.at_most(a, b))
            }
            (Ordinal(_) | Of(..), _, Ordinal(_) | Of(..)) => match relation {
                Relation::AT_MOST => self.at_most(a, b),
                Relation::AT_LEAST => self.at_most(b, a),
                Relation::EQUAL => self.at_most(a, b).both(self.at_most(b, a)),
                _ => self.order(a, !relation, b)?.negation(),
            },
            _ => return None,
        })
    }

    fn at_most(&mut self, a: &Meaning, b: &Meaning) -> Reading {
        use Meaning::{Extreme as Of, Ordinal};
        let below_b = |this: &mut Self, member| this.at_most(&Ordinal(member), b);
        let above_a = |this: &mut Self, member| this.at_most(a, &Ordinal(member));
        match (a, b) {
            (Ordinal(a), Ordinal(b)) => Reading::of(a.is_at_most(b)),
            (Of(Extreme::Sup | Extreme::Max, set), _) => self.for_members(set, &below_b),
            (_, Of(Extreme::Min, set)) => self.for_members(set, &above_a),
            (Of(Extreme::Min, set), _) => self.for_some_member(set, &below_b),
            (_, Of(Extreme::Max, set)) => self.for_some_member(set, &above_a),
            (Ordinal(term), Of(Extreme::Sup, set)) => self.for_every("ξ", &|this, smaller| {
                let exceeds =
                    |_: &mut Self, member| Reading::of(smaller.is(Relation::LESS, &member));
                Reading::of(smaller.is(Relation::LESS, term))
                    .implies(this.for_some_member(set, &exceeds))
            }),
            _ => Reading::nothing(),
        }
    }

    /// What implies that an extreme exists. Anything else does.
    pub(super) fn has_a_value(&mut self, meaning: &Meaning) -> Proposition {
        let Meaning::Extreme(extreme, set) = meaning else { return Proposition::truth(true) };
        let is_bound = |this: &mut Self, it| this.at_most(meaning, &Meaning::Ordinal(it));
        let exists = match extreme {
            Extreme::Min => self.for_some_member(set, &|_, _| Reading::always()),
            Extreme::Max => self.for_some_member(set, &is_bound),
            Extreme::Sup if self.is_a_set(set) => Reading::always(),
            Extreme::Sup => {
                self.for_every("σ", &|this, it| is_bound(this, it).negation()).negation()
            }
        };
        exists.showing(true).clone()
    }

    /// Whether its variables are bounded. The axiom of replacement then says that its members are.
    fn is_a_set(&mut self, set: &Meaning) -> bool {
        let Meaning::Class(class) = set else { return true };
        match &**class {
            Class::Union(a, b) => self.is_a_set(a) && self.is_a_set(b),
            Class::Intersection(a, b) => self.is_a_set(a) || self.is_a_set(b),
            Class::Difference(a, _) => self.is_a_set(a),
            Class::Built(set, view) => self.inside(view.clone(), |this| {
                let (indices, mut case) = (this.indices, Case::default());
                let are_bounded = set.binders.iter().all(|binder| {
                    let is_bounded = match &binder.domain {
                        Domain::Ordinals(bounds) => {
                            bounds.iter().any(|(it, _)| !it.allows(Relation::GREATER))
                        }
                        Domain::Set(range) => {
                            this.operand(range, &mut case).is_some_and(|it| this.is_a_set(&it))
                        }
                    };
                    let own = Meaning::Ordinal(this.fresh(&binder.name).bound());
                    this.variables.push((binder.name.clone(), own));
                    is_bounded
                });
                this.indices = indices;
                are_bounded && case.next_case().is_none()
            }),
        }
    }

    /// A variable for an extreme, which the rest of the case knows by its defining property.
    pub(super) fn described(&mut self, extreme: &Meaning, case: &mut Case) -> Option<Meaning> {
        case.conditions.push(self.has_a_value(extreme));
        let variable = self.fresh("σ");
        let own = Meaning::Ordinal(variable.bound());
        let property = self.order(extreme, Relation::EQUAL, &own)?.showing(false).negation();
        case.descriptions.push((mem::take(&mut case.conditions), variable, property));
        Some(own)
    }
}

/// Whether it says, under whatever quantifiers, only what is true by its form.
fn is_trivial(proposition: &Proposition) -> bool {
    match proposition {
        Proposition::And(parts) => parts.iter().all(is_trivial),
        Proposition::Or(parts) => parts.iter().any(is_trivial),
        Proposition::Forall(_, body) | Proposition::Exists(_, body) => is_trivial(body),
        Proposition::Compare(..) => false,
    }
}

use super::{THEOREMS, exhaustion, rules};
use crate::budget::Budget;
use crate::position::{Complex, Face};
use crate::proof::{Answer, Moves, message};
use crate::search::takeaway::Grundy;
use crate::search::takeaway::plain::{Plain, for_each_sample};
use crate::theorems::complex::{Aim, ComplexOracle, Goal};
use crate::theorems::theorem::Oracle;

/// Answers every question by plain search, so that each theorem is tested alone.
struct RuleBook<'a>(&'a mut Plain, Budget);

impl Oracle<Complex> for RuleBook<'_> {
    fn budget(&self) -> &Budget {
        &self.1
    }

    fn trusts_citations(&self) -> bool {
        false
    }

    fn grundy(&mut self, complex: &Complex) -> Answer<Grundy> {
        Ok(exhaustion::RULE.proves(self.0.value(complex), message!("")))
    }
}

impl ComplexOracle for RuleBook<'_> {
    fn aim(&mut self, complex: &Complex, goal: Goal) -> Answer<Aim> {
        Ok(self.grundy(complex)?.map(|value| {
            if value <= goal.value {
                Aim::Value(value)
            } else {
                Aim::Bite(self.0.moves_to(complex, goal.value).pop())
            }
        }))
    }

    fn bites_to(&mut self, complex: &Complex, value: Grundy) -> Answer<Moves<Face>> {
        Ok(exhaustion::RULE.proves(Moves::all(self.0.moves_to(complex, value)), message!("")))
    }
}

#[test]
fn each_theorem_agrees_with_plain_search() {
    let (mut used, mut rng) = (std::collections::BTreeSet::new(), fastrand::Rng::with_seed(1));
    for_each_sample(|complex, plain| {
        let value = plain.value(complex);
        let goals = [0, rng.usize(1..5)].map(|goal| (goal, plain.moves_to(complex, goal)));
        let referee = &mut RuleBook(plain, Budget::default());
        for (theorem, _) in THEOREMS {
            if let Ok(found) = theorem.grundy(complex, referee) {
                assert_eq!(found.value, value, "{complex}");
            }
            for &(goal, ref bites) in &goals {
                if let Ok(found) = theorem.bites_to(complex, goal, referee) {
                    assert_eq!(&found.value.found, bites, "{complex}");
                }
                let Ok(aim) =
                    theorem.aim(complex, Goal { value: goal, needs_name: false }, referee)
                else {
                    continue;
                };
                used.insert(aim.derivation.rule().name);
                match aim.value {
                    Aim::Value(found) => assert!(found == value && value <= goal, "{complex}"),
                    Aim::Bite(Some(bite)) => assert!(bites.contains(&bite), "{complex}"),
                    Aim::Bite(None) => assert!(!bites.is_empty(), "{complex}"),
                }
            }
        }
    });
    let unused: Vec<_> =
        rules().map(|rule| rule.name).filter(|name| !used.contains(name)).collect();
    assert_eq!(unused, ["Seven points", "Triples on seven points", exhaustion::RULE.name]);
}

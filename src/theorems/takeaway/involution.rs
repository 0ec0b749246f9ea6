//! Mirror play.

use itertools::Itertools;

use super::binary_star;
use crate::position::Complex;
use crate::proof::{Answer, Message, Proved, Rule, Standing, message, rule};
use crate::search::takeaway::Grundy;
use crate::theorems::attempt::{Attempt, NoAnswer, require};
use crate::theorems::complex::{Aim, ComplexOracle, ComplexTheorem, Goal};
use crate::theorems::sources::GIVEN_HERE;
use crate::theorems::theorem::Theorem;
use crate::theorems::words::{blame, face, leaving, name, some};

pub static RULE: Rule = rule! {
    name: "Involution",
    statement: "If swapping some pairs of vertices maps a complex to itself, and no such pair \
        spans an edge, then deleting every vertex that \
        it moves keeps the Grundy value. A bite through a moved vertex is answered by its mirror \
        image, which is still there, so only the bites of fixed faces count.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "wheel(100)",
};

/// Seconds to look for symmetries, for each face or node of a diagram that is read.
const SECONDS_PER_ITEM: f64 = 1e-6;

pub struct InvolutionTheorem;

/// A smaller complex with the same value.
struct Reduction {
    rule: &'static Rule,
    why: Message,
    rest: Complex,
}

impl Reduction {
    fn of(complex: &Complex, oracle: &dyn ComplexOracle) -> Result<Self, NoAnswer> {
        // In a skeleton with edges, any two vertices span one.
        require(complex.as_skeleton().is_none_or(|(_, k)| k < 2))?;
        oracle.budget().spend(
            SECONDS_PER_ITEM * (complex.nodes() as u64 + complex.size().min(1 << 15)) as f64,
        )?;
        let involutions = complex.involutions();
        require(!involutions.is_empty())?;
        let (rule, (pairs, clause)) = match binary_star::among(&involutions) {
            Some(stars) => (&binary_star::RULE, stars),
            None => (&RULE, {
                let pairs = involutions.concat();
                let swaps = some(pairs.iter().map(|&[x, y]| message!("{} with {}", x, y)));
                (
                    pairs,
                    message!("swapping {} is a symmetry, and no such pair spans an edge", swaps),
                )
            }),
        };
        let rest = complex.without(&pairs.into_iter().flatten().sorted().collect_vec())?;
        let why =
            message!("in {}, {}, so it has the value of {}", name(complex), clause, name(&rest));
        Ok(Self { rule, why, rest })
    }

    fn carry<T>(self, answer: Answer<T>, outcome: impl FnOnce(&T) -> Message) -> Attempt<T> {
        let Proved { value, derivation } = answer.map_err(|unknown| blame(&self.rest, unknown))?;
        let about = message!("{}, {}", self.why, outcome(&value));
        Ok(self.rule.proves(value, about).using(derivation))
    }
}

impl Theorem<Complex> for InvolutionTheorem {
    fn grundy(&self, complex: &Complex, oracle: &mut dyn ComplexOracle) -> Attempt<Grundy> {
        let reduction = Reduction::of(complex, oracle)?;
        let value = oracle.grundy(&reduction.rest);
        reduction.carry(value, |&value| message!("which is {}", value))
    }
}

impl ComplexTheorem for InvolutionTheorem {
    /// A bite of what is left keeps the symmetry, so it does the same in the whole.
    fn aim(&self, complex: &Complex, goal: Goal, oracle: &mut dyn ComplexOracle) -> Attempt<Aim> {
        let reduction = Reduction::of(complex, oracle)?;
        let aim = oracle.aim(&reduction.rest, goal);
        reduction.carry(aim, |aim| match aim {
            Aim::Value(value) => message!("which is {}", *value),
            Aim::Bite(Some(bite)) => {
                message!("where biting {} leaves {}", face(bite), leaving(goal.value))
            }
            Aim::Bite(None) => message!("where some bite leaves {}", leaving(goal.value)),
        })
    }
}

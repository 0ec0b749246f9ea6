//! Valid proofs, changed at random. Whatever the checker still accepts must be true.

use std::mem::discriminant;

use fastrand::Rng;
use itertools::Itertools;

use super::game::one_of_each_rule;
use super::{
    GRID, find_proof, holds, is_in_the_library, map_comparisons, prove_in_steps, reading,
    with_context,
};
use crate::language::context::Context;
use crate::laws::{Theory, library, named};
use crate::logic::{Boxes, GameTheorem, Line, Polynomial, Reason, check};
use crate::ordinal::Relation;
use crate::prover::search::Effort;
use crate::term::{Proposition, Shape, Term};

/// Between them their proofs use every rule.
const CLAIMS: &[&str] = &[
    "forall α ≥ 1, β ≥ 1: α·β ≥ β and α+β > α",
    "forall α, β ≥ α: exists γ: α+γ = β",
    "forall 1 ≤ n < ω: exists m < n: m+1 = n",
    "forall α ≥ 2, β > 0: α^β ≠ 1",
    "forall α, β: max(α, β) ≥ min(β, α)",
    "forall 2 ≤ n < ω: n^ω = ω",
    "forall 1 ≤ m < ω, n < ω: 2·m+n ≥ n+m+1",
    "forall n < ω: mod(2·n+1, 2) = 1",
    "forall n < ω: n < 2^n",
    "forall α ≥ 2: winner(α×α) = first",
    "forall n < ω: winner([n+1, n]) = second",
    "forall 2 ≤ n < ω: winner([n, n, 2]) = first or winner([n, n, 1]) = first",
    "forall 2 ≤ n < ω: grundy([n, 2, 2]) ≠ grundy([n, 2, 1])",
    "forall α ≥ 2: winner([α, 2, 2]) = first implies (exists i, j: (i, j) in moves([α, 2, 2]))",
    "forall 2 ≤ n < ω: grundy([n, 2, 2]) > 1 implies \
        (exists i, j: (i, j) in legal([n, 2, 2]) and grundy(bite([n, 2, 2], (i, j))) = 1)",
    "forall 1 ≤ m < ω, 1 ≤ n < ω: size(1×m ∪ n×1)+1 = m+n",
    "forall 1 ≤ n < ω: size([n+1, n]) = 2·n+1",
    "forall 1 ≤ n < ω: 2·(count(positions(2×n))+1) = (n+1)·(n+2)",
];

/// Laws whose proofs in steps have a contradiction, cases, a witness and an induction.
const LAWS: &[&str] = &["A greater first term", "The kind of a sum"];

const RELATIONS: [Relation; 6] = [
    Relation::LESS,
    Relation::AT_MOST,
    Relation::EQUAL,
    Relation::UNEQUAL,
    Relation::AT_LEAST,
    Relation::GREATER,
];

fn valid_proofs(context: &mut Context<'_>) -> Vec<(Proposition, Vec<Line>)> {
    let prove = |claim: &&str| {
        let goal = reading(claim).showing(true).clone();
        let lines = find_proof(&goal, Effort::Full, context).expect(claim);
        assert!(check(&goal, lines.clone(), &is_in_the_library, context).is_ok(), "{claim}");
        (goal, lines)
    };
    let in_steps = |name: &&str| {
        let entry = named(name).next().unwrap();
        let lines =
            prove_in_steps(Theory::before(entry), &entry.assertion().unwrap(), 60.0).unwrap();
        (lines[0].proposition.negation(), lines)
    };
    CLAIMS.iter().map(prove).chain(LAWS.iter().map(in_steps)).collect()
}

#[test]
fn the_proofs_that_are_changed_use_every_rule() {
    // A new rule does not compile here until it has a place.
    let place = |line: &Line| match line.reason {
        Reason::Assumption => 0,
        Reason::Connectives => 1,
        Reason::ExcludedMiddle => 2,
        Reason::Cases => 3,
        Reason::Contradiction => 4,
        Reason::Instance(_) => 5,
        Reason::Choice(_) => 6,
        Reason::Law(..) => 7,
        Reason::Theorem(_) => 8,
        Reason::Chain => 9,
        Reason::Trichotomy => 10,
        Reason::Congruence => 11,
        Reason::Evaluation => 12,
        Reason::Arithmetic(_) => 13,
    };
    let proofs = with_context(valid_proofs);
    let used = proofs.iter().flat_map(|(_, lines)| lines).map(place).sorted().dedup();
    assert_eq!(used.collect_vec(), (0..14).collect_vec());
}

struct Mutator {
    rng: Rng,
    /// Those of the proof at hand.
    terms: Vec<Term>,
}

impl Mutator {
    fn new(seed: u64, lines: &[Line]) -> Self {
        let terms = lines
            .iter()
            .flat_map(|line| line.proposition.subterms())
            .filter(|term| term.is_ground());
        Self { rng: Rng::with_seed(seed), terms: terms.unique().cloned().collect() }
    }

    fn term(&mut self) -> Term {
        self.terms[self.rng.usize(..self.terms.len())].clone()
    }

    fn relation(&mut self) -> Relation {
        RELATIONS[self.rng.usize(..6)]
    }

    /// Alters a relation or a term, or skips a side condition.
    fn spoil(&mut self, proposition: &Proposition) -> Proposition {
        match proposition {
            Proposition::Or(sides) if sides.len() > 1 && self.rng.bool() => {
                let skipped = self.rng.usize(..sides.len());
                Proposition::any([&sides[..skipped], &sides[skipped + 1..]].concat())
            }
            _ => map_comparisons(proposition, &mut |a, relation, b| match self.rng.u8(..5) {
                0 => Proposition::Compare(self.term(), relation, b.clone()),
                1 => Proposition::Compare(a.clone(), relation, self.term()),
                2 | 3 => Proposition::Compare(a.clone(), self.relation(), b.clone()),
                _ => Proposition::Compare(a.clone(), relation, b.clone()),
            }),
        }
    }

    fn swap_one(&mut self, terms: &mut [Term]) {
        terms[self.rng.usize(..terms.len())] = self.term();
    }

    fn reshape(&mut self, board: &mut Boxes) {
        let mut sides = board.iter().flatten().cloned().collect_vec();
        self.swap_one(&mut sides);
        *board = Boxes::from_sides(board.dimension(), &sides).unwrap();
    }

    /// Alters a side, a cell or a value that a theorem speaks of.
    fn misapply(&mut self, theorem: &mut GameTheorem) {
        use GameTheorem::{
            BoxPositions, BoxSize, ListSize, LowerValue, OneBite, Symmetry, UnionSize, WinningMove,
        };
        match (self.rng.u8(..3), theorem) {
            (0, OneBite { cell: terms, .. })
            | (_, BoxSize { sides: terms } | ListSize { rows: terms }) => self.swap_one(terms),
            (0, LowerValue { value: term, .. } | BoxPositions { length: term, .. }) => {
                *term = self.term();
            }
            (_, BoxPositions { base, .. }) => base[0] = self.rng.u64(..4),
            (1, OneBite { option: board, .. } | UnionSize { second: board, .. })
            | (
                _,
                OneBite { board, .. }
                | WinningMove { board }
                | LowerValue { board, .. }
                | UnionSize { first: board, .. }
                | Symmetry { board, .. },
            ) => self.reshape(board),
            _ => {}
        }
    }

    /// Drops a case or a premise, swaps a witness, or alters a law, a theorem, an instance or a weight.
    fn tamper(&mut self, line: &mut Line, earlier: usize) {
        let premise = self.rng.usize(..line.premises.len().max(1));
        match (self.rng.u8(..6), &mut line.reason) {
            (0, _) if !line.premises.is_empty() => drop(line.premises.remove(premise)),
            (1, _) if !line.premises.is_empty() => {
                line.premises[premise] = self.rng.usize(..=earlier);
            }
            (2, Reason::Law(law, _)) => *law = self.rng.choice(library()).unwrap().law().clone(),
            (3 | 4, Reason::Law(_, terms)) => *self.rng.choice(terms).unwrap() = self.term(),
            (2..5, Reason::Theorem(theorem)) => self.misapply(theorem),
            (2..5, Reason::Instance(term)) => *term = self.term(),
            (2..5, Reason::Choice(name)) => name.index = self.rng.usize(..3),
            (2..5, Reason::Arithmetic(weights)) if !weights.is_empty() => {
                *self.rng.choice(weights).unwrap() = Polynomial::constant(self.rng.i8(-2..3));
            }
            _ => line.proposition = self.spoil(&line.proposition),
        }
    }
}

#[test]
fn the_proofs_use_each_rule_of_the_game() {
    let lines = with_context(valid_proofs).into_iter().flat_map(|(_, lines)| lines);
    let used = lines.filter_map(|line| match line.reason {
        Reason::Theorem(theorem) => Some(theorem),
        _ => None,
    });
    let used = used.map(|theorem| discriminant(&theorem)).collect_vec();
    for (index, rule) in one_of_each_rule().iter().enumerate() {
        assert!(used.contains(&discriminant(rule)), "no proof uses rule {index}");
    }
}

/// The claim is made false by changing one comparison, and the proof is changed to match.
#[test]
fn no_proof_of_a_false_claim_is_accepted() {
    let mut refused = 0;
    with_context(|context| {
        for ((goal, lines), seed) in valid_proofs(context).iter().cartesian_product(0..12) {
            let mut mutator = Mutator::new(seed, lines);
            let (a, old, b) = mutator.rng.choice(goal.comparisons()).unwrap();
            let (sides, new) = ((a.to_string(), b.to_string()), mutator.relation());
            let mut change = |a: &Term, relation, b: &Term| {
                let is_target = (a.to_string(), b.to_string()) == sides;
                let changed = [(old, new), (!old, !new)]
                    .into_iter()
                    .find(|&(from, _)| is_target && from == relation);
                Proposition::Compare(a.clone(), changed.map_or(relation, |(_, to)| to), b.clone())
            };
            let goal = map_comparisons(goal, &mut change);
            if holds(&goal, context) != Some(false) {
                continue;
            }
            let matched = lines.iter().map(|line| Line {
                proposition: map_comparisons(&line.proposition, &mut change),
                ..line.clone()
            });
            let mut lines = matched.collect_vec();
            // The mutator works on the line that the checker objects to, and keeps what gets it further.
            let refusal = |lines: &[Line], context: &mut Context<'_>| {
                let checked = check(&goal, lines.to_vec(), &is_in_the_library, context);
                checked
                    .err()
                    .unwrap_or_else(|| {
                        panic!("seed {seed} proves {}", crate::proof::message!("{}", &goal))
                    })
                    .0
            };
            let mut reached = refusal(&lines, context);
            for _ in 0..40 {
                let mut attempt = lines.clone();
                mutator.tamper(&mut attempt[reached], reached);
                let further = refusal(&attempt, context);
                refused += 1;
                if further > reached {
                    (lines, reached) = (attempt, further);
                }
            }
        }
    });
    assert!(refused > 1_000, "only {refused} false proofs were tried");
}

/// One line is changed, and set in a proof that its premises imply it.
#[test]
fn no_rule_leads_from_true_premises_to_a_false_line() {
    let (mut accepted, mut refused) = (0, 0);
    with_context(|context| {
        for ((_, lines), seed) in valid_proofs(context).iter().cartesian_product(0..400) {
            let mut mutator = Mutator::new(seed, lines);
            let at = mutator.rng.usize(..lines.len());
            let mut line = lines[at].clone();
            mutator.tamper(&mut line, at);
            if matches!(line.reason, Reason::Assumption | Reason::Cases | Reason::Choice(_)) {
                continue;
            }
            let given = line
                .premises
                .iter()
                .map(|&premise| lines[premise].proposition.clone())
                .collect_vec();
            let (goal, proof) = on_its_own(line, &given);
            if check(&goal, proof, &is_in_the_library, context).is_err() {
                refused += 1;
                continue;
            }
            accepted += 1;
            for _ in 0..20 {
                let values: [usize; 8] = std::array::from_fn(|_| mutator.rng.usize(..10));
                let value = |leaf: &Shape| match leaf {
                    Shape::Chosen(name) => Some(GRID[values[name.index % 8]].clone().into()),
                    _ => None,
                };
                let instance = map_comparisons(&goal, &mut |a, relation, b| {
                    a.map_leaves(&value).is(relation, &b.map_leaves(&value))
                });
                assert_ne!(
                    holds(&instance, context),
                    Some(false),
                    "seed {seed}: {}",
                    crate::proof::message!("{}", &goal)
                );
            }
        }
    });
    assert!(accepted > 100 && refused > 1_000, "{accepted} accepted, {refused} refused");
}

/// "The premises imply the line", with a proof that has no other substance than the line's own rule.
fn on_its_own(line: Line, given: &[Proposition]) -> (Proposition, Vec<Line>) {
    let denied = line.proposition.negation();
    let parts = [given, denied.conjuncts()].concat();
    let (denial, last) = (Proposition::And(parts.clone().into()), parts.len() + 1);
    let part = |proposition| Line { proposition, reason: Reason::Connectives, premises: vec![0] };
    let mut proof = vec![Line {
        proposition: denial.clone(),
        reason: Reason::Assumption,
        premises: Vec::new(),
    }];
    proof.extend(parts.into_iter().map(part));
    proof.push(Line { premises: (1..=given.len()).collect(), ..line });
    proof.push(Line {
        premises: [last].into_iter().chain(given.len() + 1..last).collect(),
        ..part(Proposition::truth(false))
    });
    (denial.negation(), proof)
}

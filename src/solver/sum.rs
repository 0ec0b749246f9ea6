//! The order of attack on a sum: mirroring, the values that are quick to find, and then only those
//! others that the question needs.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::inquiry::Inquiry;
use super::kinds::Solve;
use super::options::first_of;
use crate::ordinal::Ordinal;
use crate::position::{Move, PosetGame, Position, Sum};
use crate::proof::{
    Answer, Derivation, Evidence, Message, Moves, Player, Proved, Unknown, Verdict, message,
};
use crate::theorems::sums::{self, Pairing};
use crate::theorems::{one_bite, words};

/// The step budget within which a summand's value is found without asking whether it is needed.
const QUICK_SECONDS: f64 = 0.05;
const MOST_STEPS: usize = 100;

impl Solve for Sum<Position> {
    fn verdict(&self, inquiry: &mut Inquiry<'_>) -> Answer<Verdict<Move>> {
        let mut valuation = Valuation::new(self, inquiry);
        let verdict = valuation.verdict(inquiry)?;
        if !verdict.value.lacks_move() {
            return Ok(verdict);
        }
        let bite = inquiry.under(inquiry.budget.for_short_search(), |it| valuation.lowering(it));
        Ok(bite.map_or(verdict, |bite| bite.map(Verdict::by)))
    }

    fn winner(&self, inquiry: &mut Inquiry<'_>) -> Answer<Player> {
        Ok(Valuation::new(self, inquiry).verdict(inquiry)?.map(|verdict| verdict.winner()))
    }

    fn grundy(&self, inquiry: &mut Inquiry<'_>) -> Answer<Ordinal> {
        let mut valuation = Valuation::new(self, inquiry);
        let value = valuation.whole_value(inquiry)?;
        Ok(Proved { value, derivation: valuation.step(None) })
    }

    fn moves_to(&self, value: &Ordinal, inquiry: &mut Inquiry<'_>) -> Answer<Moves> {
        debug_assert!(value.is_zero(), "only a summand is asked for another, and none is a sum");
        let mut valuation = Valuation::new(self, inquiry);
        let verdict = valuation.verdict(inquiry)?;
        valuation.winning_moves(verdict, inquiry)
    }

    fn move_to(&self, value: &Ordinal, inquiry: &mut Inquiry<'_>) -> Answer<Move> {
        let mut valuation = Valuation::new(self, inquiry);
        let verdict = valuation.verdict(inquiry)?;
        if let Verdict::First(Some(bite)) = verdict.value {
            return Ok(Proved { value: bite, derivation: verdict.derivation });
        }
        valuation.lowering(inquiry).or_else(|why| {
            // A bite may also raise the value of its summand, or be made in one that cancels.
            let moves = valuation.winning_moves(verdict, inquiry);
            moves.and_then(|moves| first_of(moves, value)).or(Err(why))
        })
    }
}

/// What is known of the summands, each by its number.
struct Valuation<'a> {
    summands: &'a [Position],
    pairing: Pairing,
    values: BTreeMap<usize, Result<Ordinal, Unknown>>,
    evidence: Evidence,
}

impl<'a> Valuation<'a> {
    fn new(sum: &'a Sum<Position>, inquiry: &mut Inquiry<'_>) -> Self {
        let (pairing, values, evidence) = (Pairing::of(sum), BTreeMap::new(), Evidence::default());
        let mut this = Self { summands: sum.summands(), pairing, values, evidence };
        for number in this.open() {
            let quick = inquiry.budget.with_step_budget(QUICK_SECONDS);
            if inquiry.under(quick, |inquiry| this.value(number, inquiry)).is_err() {
                this.values.remove(&number);
            }
        }
        this
    }

    fn summand(&self, number: usize) -> &'a Position {
        &self.summands[number - 1]
    }

    fn cite<T>(&mut self, Proved { value, derivation }: Proved<T>) -> T {
        self.evidence.add(derivation);
        self.evidence.truncate(MOST_STEPS);
        value
    }

    fn value(&mut self, number: usize, inquiry: &mut Inquiry<'_>) -> Result<Ordinal, Unknown> {
        if let Some(tried) = self.values.get(&number) {
            return tried.clone();
        }
        let summand = self.summand(number);
        // The winner is within reach more often than the value.
        let value = inquiry.value(summand).or_else(|why| {
            match inquiry.without_move_search(|inquiry| inquiry.winner(summand)) {
                Ok(Proved { value: Player::Second, derivation }) => {
                    Ok(one_bite::value_zero(summand, derivation))
                }
                Err(stop) if stop.is_final() => Err(stop),
                _ => Err(why.reworded(|it| {
                    message!("it needs the value of summand {}, and {}", number, it)
                })),
            }
        });
        let value = value.map(|value| self.cite(value));
        self.values.entry(number).or_insert(value).clone()
    }

    /// The summands that do not cancel, with the values that are known.
    fn known(&self) -> impl Iterator<Item = (usize, &Ordinal)> {
        let singles = self.pairing.singles.iter();
        singles.filter_map(|&number| Some((number, self.values.get(&number)?.as_ref().ok()?)))
    }

    /// Those that do not cancel, and whose values are not known.
    fn open(&self) -> Vec<usize> {
        let is_open = |number: &usize| !matches!(self.values.get(number), Some(Ok(_)));
        self.pairing.singles.iter().copied().filter(is_open).collect()
    }

    fn total(&self) -> Ordinal {
        self.known().fold(Ordinal::ZERO, |total, (_, value)| total.nim_sum(value))
    }

    fn verdict(&mut self, inquiry: &mut Inquiry<'_>) -> Answer<Verdict<Move>> {
        let (mut untried, mut obstacle) = (self.open().into_iter(), None);
        loop {
            match (&self.open()[..], self.total().is_zero()) {
                ([], is_p) => {
                    return Ok(Proved {
                        value: Verdict::second_if(is_p),
                        derivation: self.step(None),
                    });
                }
                (&[only], true) => return self.verdict_of(only, inquiry),
                _ if let Some(bite) = self.mirroring() => return Ok(bite.map(Verdict::by)),
                (open, _) if self.is_outweighed(open) => {
                    let about =
                        message!("the others are finite, so their values cannot cancel that");
                    return Ok(Proved {
                        value: Verdict::First(None),
                        derivation: self.step(Some(about)),
                    });
                }
                _ => {}
            }
            match untried.next().map(|number| self.value(number, inquiry)) {
                Some(Err(stop)) if stop.is_final() => return Err(stop),
                Some(tried) => obstacle = obstacle.or(tried.err()),
                None => break,
            }
        }
        // That a value is an open problem does not make the winner one.
        let obstacle = obstacle.expect("a summand is still open").not_open();
        let [only] = self.open()[..] else { return Err(obstacle) };
        let bite = self.bite(only, &self.total(), inquiry);
        bite.map(|bite| bite.map(Verdict::by))
            .map_err(|why| if why.is_final() { why } else { obstacle })
    }

    /// Whether the known values have an infinite nim-sum, while these summands are finite.
    fn is_outweighed(&self, open: &[usize]) -> bool {
        !self.total().is_finite() && open.iter().all(|&number| self.summand(number).is_finite())
    }

    /// The nim-sum of all the summands.
    fn whole_value(&mut self, inquiry: &mut Inquiry<'_>) -> Result<Ordinal, Unknown> {
        self.open().into_iter().try_for_each(|number| self.value(number, inquiry).map(drop))?;
        Ok(self.total())
    }

    /// The verdict of one summand, where the others cancel.
    fn verdict_of(&self, number: usize, inquiry: &mut Inquiry<'_>) -> Answer<Verdict<Move>> {
        let summand = self.summand(number);
        let about = message!("it comes down to summand {}, {}", number, words::position(summand));
        let Proved { value, derivation } = inquiry
            .verdict(summand)
            .map_err(|why| why.reworded(|reason| message!("{}, and {}", about.clone(), reason)))?;
        let derivation = self.step(Some(message!("so {}", about))).using([derivation]);
        Ok(Proved { value: value.map(|bite| bite.in_summand(number)), derivation })
    }

    /// A bite that lets two summands cancel, where all the others do so already.
    fn mirroring(&self) -> Option<Proved<Move>> {
        const MOST_TRIES: usize = 8;
        let (open, total) = (self.open(), self.total());
        (open.len() <= 2).then_some(())?;
        let others_cancel = |pair: &[usize; 2]| {
            let own = pair.iter().filter_map(|number| self.values.get(number)?.as_ref().ok());
            open.iter().all(|number| pair.contains(number))
                && own.fold(Ordinal::ZERO, |sum, value| sum.nim_sum(value)) == total
        };
        let pairs = self.pairing.singles.iter().copied().array_combinations().filter(others_cancel);
        pairs.take(MOST_TRIES).find_map(|[a, b]| self.mirror(a, b).or_else(|| self.mirror(b, a)))
    }

    /// The bite that makes one summand a copy of another.
    fn mirror(&self, number: usize, model: usize) -> Option<Proved<Move>> {
        let mut images = sums::images(self.summand(model));
        let bite = images.find_map(|it| self.summand(number).move_leaving(&it))?.in_summand(number);
        let about = message!("biting {} lets the summands {} and {} cancel", &bite, number, model);
        let derivation = self.step(Some(about)).using([sums::cancel([number, model])]);
        Some(Proved { value: bite, derivation })
    }

    /// A winning move, where the verdict is for the first player and names none.
    fn lowering(&mut self, inquiry: &mut Inquiry<'_>) -> Answer<Move> {
        if let ([only], true) = (&self.open()[..], self.total().is_zero()) {
            return self.bite(*only, &Ordinal::ZERO, inquiry);
        }
        let total = self.whole_value(inquiry).map_err(Unknown::not_open)?;
        let lowered = |(number, value): (_, &Ordinal)| {
            Some((number, value.nim_sum(&total))).filter(|(_, wanted)| wanted < value)
        };
        let tries = self.known().filter_map(lowered).map(|(it, to)| self.bite(it, &to, inquiry));
        let bite = tries.find_or_last(Result::is_ok).expect("as in Nim, some value can be lowered");
        bite.or_else(|why| self.mirroring().ok_or(why))
    }

    /// A bite that gives a summand the nim-sum of the others, which is `wanted`.
    fn bite(&self, number: usize, wanted: &Ordinal, inquiry: &mut Inquiry<'_>) -> Answer<Move> {
        let found = inquiry.move_to(self.summand(number), wanted);
        let Proved { value: bite, derivation } = found.map_err(|why| {
            why.reworded(|it| {
                message!("summand {} must get the value {}, and {}", number, wanted, it)
            })
        })?;
        let text = "biting {} gives summand {} the value {}, which makes the nim-sum 0";
        let derivation = self.step(Some(message!(text, &bite, number, wanted))).using([derivation]);
        Ok(Proved { value: bite.in_summand(number), derivation })
    }

    fn winning_moves(
        &mut self,
        verdict: Proved<Verdict<Move>>,
        inquiry: &mut Inquiry<'_>,
    ) -> Answer<Moves> {
        if verdict.value.is_p() {
            return Ok(verdict.map(|_| Moves::all(Vec::new())));
        }
        let (mut found, mut incomplete) = (Vec::new(), None);
        for number in 1..=self.summands.len() {
            let moves = self.moves_in(number, inquiry);
            let moves = moves.unwrap_or_else(|why| Moves {
                found: Vec::new(),
                incomplete: Some(why.not_open()),
            });
            found.extend(moves.found.into_iter().map(|bite| bite.in_summand(number)));
            incomplete = moves
                .incomplete
                .clone()
                .filter(Unknown::is_final)
                .or(incomplete)
                .or(moves.incomplete);
        }
        if verdict.value.clone().into_move().is_some_and(|bite| !found.contains(&bite)) {
            found.extend(self.cite(verdict).into_move());
        }
        let about =
            message!("a bite wins exactly if it gives its summand the nim-sum of the others");
        match incomplete {
            Some(why) if found.is_empty() => Err(why),
            _ => Ok(Proved {
                value: Moves { incomplete, ..Moves::all(found) },
                derivation: self.step(Some(about)),
            }),
        }
    }

    /// The winning moves in one summand.
    fn moves_in(&mut self, number: usize, inquiry: &mut Inquiry<'_>) -> Result<Moves, Unknown> {
        let summand = self.summand(number);
        if summand.is_over() {
            return Ok(Moves::all(Vec::new()));
        }
        let twin = self.pairing.pairs.iter().find(|pair| pair.contains(&number));
        let others = self.pairing.singles.iter().filter(|&&other| other != number);
        let mut wanted = Ordinal::ZERO;
        for other in others.chain(twin.map(|[first, _]| first)).copied().collect_vec() {
            wanted = wanted.nim_sum(&self.value(other, inquiry)?);
        }
        Ok(self.cite(inquiry.bites_leaving(summand, &wanted)?))
    }

    /// The step that tells what is known of the summands, and then a conclusion.
    fn step(&self, conclusion: Option<Message>) -> Derivation {
        let (numbers, values): (Vec<_>, Vec<_>) = self.known().unzip();
        let subject = match numbers[..] {
            [only] => message!("summand {} has", only),
            _ if numbers.len() == self.summands.len() => message!("the summands have"),
            _ => message!(
                "the summands {} have",
                words::few(numbers.iter().map(|&it| message!("{}", it)).collect())
            ),
        };
        let values = (!values.is_empty())
            .then(|| message!("{} {}", subject, sums::arithmetic(&values, &self.total())));
        let mirrored = self.pairing.pairs.iter().take(MOST_STEPS).map(|&pair| sums::cancel(pair));
        match (&self.pairing.pairs[..], values.into_iter().chain(conclusion).collect_vec()) {
            (&[pair], clauses) if clauses.is_empty() => sums::cancel(pair),
            (_, clauses) => {
                let about = Message::list("; ", self.pairing.describe().into_iter().chain(clauses));
                sums::RULE.step(about).using(mirrored).resting_on(&self.evidence)
            }
        }
    }
}

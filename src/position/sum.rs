//! Games side by side.

use std::fmt;
use std::sync::Arc;

use super::game::PosetGame;
use super::moves::{IllegalMove, Move};
use crate::budget::Stop;
use crate::formula::{Printer, Spell, bracketed_if, separated};

/// The most summands of a sum.
pub const MAX_SUMMANDS: usize = 1_000;

/// The sum of positions, in which a move is made in one of them. Clones are cheap.
///
/// A summand keeps its place when it has no move left, so each keeps its number through a game.
///
/// ```
/// use ordinal_chomp::Position;
///
/// let Position::Sum(sum) = "(2×ω) + (subsets(3) + [2])".parse()? else { panic!() };
/// assert_eq!(sum.summands()[2], "1×2".parse()?);
/// # Ok::<(), ordinal_chomp::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sum<P>(pub(super) Arc<Vec<P>>);

impl<P> Sum<P> {
    /// They are at least two, and none is a sum.
    #[must_use]
    pub fn summands(&self) -> &[P] {
        &self.0
    }

    /// The summands with their numbers.
    pub(crate) fn numbered(&self) -> impl Iterator<Item = (usize, &P)> {
        (1..).zip(self.summands())
    }

    pub(crate) fn summand(&self, number: usize) -> Result<&P, IllegalMove> {
        self.0.get(number.wrapping_sub(1)).ok_or(IllegalMove::MissingSummand(self.0.len()))
    }
}

impl<P: PosetGame> PosetGame for Sum<P> {
    fn try_legal_moves(&self, most: usize) -> Result<Option<Vec<Move>>, Stop> {
        let mut moves = Vec::new();
        for (number, summand) in self.numbered() {
            let Some(own) = summand.try_legal_moves(most - moves.len())? else { return Ok(None) };
            moves.extend(own.into_iter().map(|bite| bite.in_summand(number)));
        }
        Ok(Some(moves))
    }

    fn allows(&self, bite: &Move) -> bool {
        let Move::InSummand(number, bite) = bite else { return false };
        self.summand(*number).is_ok_and(|summand| summand.allows(bite))
    }

    fn takes(&self, bite: &Move, other: &Move) -> bool {
        let Move::InSummand(number, bite) = bite else { return false };
        let takes = |other| self.summand(*number).is_ok_and(|summand| summand.takes(bite, other));
        other.within(*number).is_some_and(takes)
    }

    fn after(&self, bite: &Move) -> Result<Self, IllegalMove> {
        let Move::InSummand(number, bite) = bite else { return Err(IllegalMove::NotInASummand) };
        let (rest, mut summands) = (self.summand(*number)?.after(bite)?, self.0.to_vec());
        summands[number - 1] = rest;
        Ok(Self(summands.into()))
    }

    fn small_bites(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(self.numbered().flat_map(|(number, summand)| {
            summand.small_bites().take(4).map(move |bite| bite.in_summand(number))
        }))
    }

    fn weight(&self) -> u64 {
        self.0.iter().map(|summand| size_of::<P>() as u64 + summand.weight()).sum()
    }

    fn print_cost(&self) -> u64 {
        self.0.iter().map(|summand| 5 + summand.print_cost()).sum()
    }

    fn prepare_to_print(&self) -> Result<(), Stop> {
        self.0.iter().try_for_each(P::prepare_to_print)
    }

    fn is_finite(&self) -> bool {
        self.0.iter().all(P::is_finite)
    }
}

impl<P: PosetGame> Spell for Sum<P> {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        let summands = || self.0.iter().map(|it| bracketed_if(it.needs_brackets(), it));
        separated(" + ", summands).print(printer)
    }
}

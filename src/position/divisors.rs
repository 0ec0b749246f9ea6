//! Schuh's game of divisors, which is Chomp on the exponents of the primes.

use std::fmt;
use std::iter::zip;
use std::sync::Arc;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::board::{Board, BoardError, Cell};
use super::game::PosetGame;
use super::moves::{IllegalMove, Move};
use crate::budget::{Stop, poll};
use crate::formula::{Element, Inline, Printer, Sign, Spell, Tier, formula, separated};
use crate::ordinal::{Ordinal, divide_out};

/// From here on, a number is written as a product of primes.
const SHORT: u64 = 10_000_000;

/// The divisors other than 1 of some numbers. A move takes one and its multiples. Clones are cheap.
///
/// ```
/// use ordinal_chomp::Position;
///
/// let Position::Divisors(divisors) = "bite(divisors(72), 12)".parse()? else { panic!() };
/// assert_eq!(divisors.board().to_string(), "[3, 3, 1, 1]");
/// # Ok::<(), ordinal_chomp::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Divisors(Arc<Exponents>);

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Exponents {
    /// The numbers that have no multiple left, from the least, each with its exponents.
    corners: Vec<(Ordinal, Cell)>,
    /// The primes that are left, from the least.
    primes: Vec<BigUint>,
    /// An axis for each prime, and further ones if a board needs them.
    board: Board,
}

impl Divisors {
    /// Those of the number that has these prime factors, with these exponents.
    pub(crate) fn new(mut factors: Vec<(BigUint, BigUint)>) -> Result<Self, BoardError> {
        factors.sort();
        let sides = factors.iter().map(|(_, exponent)| Ordinal::natural(exponent + 1u8));
        let board = Board::from_sides(sides.pad_using(2, |_| Ordinal::one()))?;
        Self::of_board(&factors.into_iter().map(|(prime, _)| prime).collect_vec(), &board)
    }

    fn of_board(axes: &[BigUint], board: &Board) -> Result<Self, BoardError> {
        let left = zip(axes, board.extents()).filter(|(_, extent)| *extent > 1);
        let primes = left.map(|(prime, _)| prime.clone()).collect_vec();
        let board = rearranged(board, axes, &primes)?;
        let cells =
            board.boxes().iter().map(|it| Cell::new(it.iter().filter_map(Ordinal::predecessor)));
        let corners = cells.map(|cell| (product(&primes, &cell), cell)).sorted().collect();
        Ok(Self(Arc::new(Exponents { corners, primes, board })))
    }

    /// The same game as a board, whose coordinates are the exponents of the primes from the least.
    #[must_use]
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    pub(crate) fn primes(&self) -> &[BigUint] {
        &self.0.primes
    }

    /// The number that a cell of the [board](Self::board) stands for.
    pub(crate) fn number(&self, cell: &Cell) -> Move {
        Move::Number(product(self.primes(), cell))
    }

    fn cell(&self, bite: &Move) -> Result<Cell, IllegalMove> {
        let Move::Number(number) = bite else { return Err(IllegalMove::NotANumber) };
        if *number == 1 {
            return Err(IllegalMove::One);
        }
        let rest = number.to_natural().filter(|_| !number.is_zero());
        let mut rest = rest.ok_or(IllegalMove::MissingNumber)?;
        let exponents = self.primes().iter().map(|prime| divide_out(&mut rest, prime).into());
        let cell = Cell::new(exponents.pad_using(2, |_| Ordinal::ZERO));
        let is_left = rest.is_one() && self.board().contains(&cell);
        is_left.then_some(cell).ok_or(IllegalMove::MissingNumber)
    }

    /// The divisors whose board an operation makes of the boards of two, such as their union.
    pub(crate) fn combine(
        &self,
        other: &Self,
        operation: fn(&Board, &Board) -> Result<Board, BoardError>,
    ) -> Result<Self, BoardError> {
        let primes = self.primes().iter().merge(other.primes()).dedup().cloned().collect_vec();
        Self::of_board(&primes, &operation(&self.over(&primes)?, &other.over(&primes)?)?)
    }

    fn corners(&self) -> impl Iterator<Item = &Ordinal> {
        self.0.corners.iter().map(|(number, _)| number)
    }

    fn over(&self, primes: &[BigUint]) -> Result<Board, BoardError> {
        rearranged(self.board(), self.primes(), primes)
    }
}

/// A board whose axes were those of the `old` primes, with those of the `new`.
fn rearranged(board: &Board, old: &[BigUint], new: &[BigUint]) -> Result<Board, BoardError> {
    let axes = new.iter().map(|prime| old.binary_search(prime).ok()).pad_using(2, |_| None);
    let side =
        |sides: &[Ordinal], axis: Option<usize>| axis.map_or(1.into(), |it| sides[it].clone());
    let boxes = board.boxes().iter().map(|own| axes.clone().map(|it| side(own, it)).collect());
    Board::from_boxes(boxes.collect())
}

fn product(primes: &[BigUint], exponents: &Cell) -> Ordinal {
    let power = |(prime, exponent): (&BigUint, &Ordinal)| {
        prime.pow(exponent.to_u64().expect("it is the exponent of a divisor") as u32)
    };
    Ordinal::natural(zip(primes, exponents.iter()).map(power).product())
}

impl PosetGame for Divisors {
    fn try_legal_moves(&self, most: usize) -> Result<Option<Vec<Move>>, Stop> {
        let Some(count) = self.board().count_cells(most + 1) else { return Ok(None) };
        // On average a divisor has half the digits of its corner.
        let longest = self.corners().map(Ordinal::weight).max().unwrap_or(0);
        poll(count as u64 * (200 + longest / 2))?;
        let cells = self.board().cells(count).unwrap_or_default();
        let numbers = cells.iter().skip(1).map(|cell| poll(0).map(|()| self.number(cell)));
        numbers.process_results(|numbers| Some(numbers.sorted().collect()))
    }

    fn allows(&self, bite: &Move) -> bool {
        self.cell(bite).is_ok()
    }

    fn takes(&self, bite: &Move, other: &Move) -> bool {
        let (Move::Number(divisor), Move::Number(multiple)) = (bite, other) else { return false };
        (multiple.finite_part() % divisor.finite_part()).is_zero()
    }

    fn after(&self, bite: &Move) -> Result<Self, IllegalMove> {
        Ok(Self::of_board(self.primes(), &self.board().bite(&self.cell(bite)?)?)?)
    }

    fn small_bites(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(self.corners().cloned().map(Move::Number))
    }

    fn weight(&self) -> u64 {
        self.board().weight() + 2 * self.corners().map(Ordinal::weight).sum::<u64>()
    }

    fn print_cost(&self) -> u64 {
        self.corners().map(|corner| 13 + corner.print_cost()).sum()
    }

    fn needs_brackets(&self) -> bool {
        self.0.corners.len() > 1
    }

    fn least_outside(&self, rest: &Self) -> Option<Move> {
        let Move::Cell(cell) = self.board().move_leaving(&rest.over(self.primes()).ok()?)? else {
            return None;
        };
        Some(self.number(&cell))
    }
}

impl Spell for Divisors {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        let call = |(number, exponents): &(Ordinal, Cell), printer: &mut dyn Printer| {
            if *number < SHORT {
                return printer.row(&[&"divisors(", number, &")"]);
            }
            let powers = || {
                let factors = zip(self.primes(), exponents.iter()).filter(|(_, it)| !it.is_zero());
                factors.map(|(prime, exponent)| {
                    formula(move |printer| {
                        printer.plain(prime)?;
                        if *exponent == 1 {
                            Ok(())
                        } else {
                            printer.write(Element::Script(Tier::UPPER, exponent, Inline::Bare))
                        }
                    })
                })
            };
            printer.row(&[&"divisors(", &separated(Sign::DOT, powers), &")"])
        };
        let calls = || self.0.corners.iter().map(|corner| formula(move |it| call(corner, it)));
        separated(Sign::UNION, calls).print(printer)
    }
}

//! Any finite partial order on natural numbers.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use super::game::PosetGame;
use super::moves::{IllegalMove, Move};
use super::order::{MAX_ELEMENTS, Order};
use crate::budget::Stop;
use crate::formula::{Printer, Sign, Spell, formula, separated};
use crate::ordinal::Ordinal;

/// A finite partial order on natural numbers. Clones are cheap.
///
/// ```
/// use ordinal_chomp::Position;
///
/// let Position::Poset(chain) = "poset(1..3, {(1, 2), (2, 3), (1, 3)})".parse()? else { panic!() };
/// assert_eq!(chain.numbers().len(), 3);
/// assert_eq!(chain.covers().count(), 2);
/// # Ok::<(), ordinal_chomp::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Poset(Arc<Labelled>);

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Labelled {
    /// In rising order. The order is among their indices.
    numbers: Vec<Ordinal>,
    order: Order,
    print_cost: u64,
}

/// Why some pairs make no poset.
pub enum PosetError {
    /// A pair has this number, which is no element.
    Missing(Ordinal),
    /// Each of these lies below the other.
    Cycle([Ordinal; 2]),
}

impl Poset {
    /// The order that the `pairs` generate. The `numbers` rise, and are at most [`MAX_ELEMENTS`].
    pub(crate) fn new(numbers: Vec<Ordinal>, pairs: &[[Ordinal; 2]]) -> Result<Self, PosetError> {
        debug_assert!(numbers.len() <= MAX_ELEMENTS && numbers.is_sorted());
        let index = |n: &Ordinal| numbers.binary_search(n).or(Err(PosetError::Missing(n.clone())));
        let pairs: Vec<_> = pairs.iter().map(|[a, b]| Ok([index(a)?, index(b)?])).try_collect()?;
        let order = Order::generated(numbers.len(), &pairs)
            .map_err(|cycle| PosetError::Cycle(cycle.map(|index| numbers[index].clone())))?;
        Ok(Self::labelled(numbers, order))
    }

    fn labelled(numbers: Vec<Ordinal>, order: Order) -> Self {
        let cost = |index: usize| 3 + numbers[index].print_cost();
        let pairs = order.edges(0..order.len()).map(|(a, b)| cost(a) + cost(b));
        let print_cost = (0..order.len()).map(cost).chain(pairs).sum();
        Self(Arc::new(Labelled { numbers, order, print_cost }))
    }

    /// Its elements, from the least number.
    #[must_use]
    pub fn numbers(&self) -> &[Ordinal] {
        &self.0.numbers
    }

    /// Each pair of elements of which the first lies below the second, with none between.
    pub fn covers(&self) -> impl Iterator<Item = (&Ordinal, &Ordinal)> {
        let Labelled { numbers, order, .. } = &*self.0;
        order.edges(0..order.len()).map(|(a, b)| (&numbers[a], &numbers[b]))
    }

    fn index(&self, bite: &Move) -> Result<usize, IllegalMove> {
        let Move::Number(number) = bite else { return Err(IllegalMove::NotANumber) };
        self.numbers().binary_search(number).or(Err(IllegalMove::MissingNumber))
    }
}

impl PosetGame for Poset {
    fn try_legal_moves(&self, most: usize) -> Result<Option<Vec<Move>>, Stop> {
        let numbers = Some(self.numbers()).filter(|numbers| numbers.len() <= most);
        Ok(numbers.map(|numbers| numbers.iter().cloned().map(Move::Number).collect()))
    }

    fn allows(&self, bite: &Move) -> bool {
        self.index(bite).is_ok()
    }

    fn takes(&self, bite: &Move, other: &Move) -> bool {
        matches!((self.index(bite), self.index(other)), (Ok(a), Ok(b)) if self.0.order.is_at_most(a, b))
    }

    fn after(&self, bite: &Move) -> Result<Self, IllegalMove> {
        let Labelled { numbers, order, .. } = &*self.0;
        let left = (order.elements() - order.up(self.index(bite)?)).members().collect_vec();
        let numbers = left.iter().map(|&index| numbers[index].clone()).collect();
        Ok(Self::labelled(
            numbers,
            Order::new(left.len(), |a, b| order.is_at_most(left[a], left[b])),
        ))
    }

    fn small_bites(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        let Labelled { numbers, order, .. } = &*self.0;
        let by_size = (0..order.len()).sorted_by_key(|&index| order.up(index).len());
        Box::new(by_size.map(|index| Move::Number(numbers[index].clone())))
    }

    fn weight(&self) -> u64 {
        self.numbers().iter().map(|number| 256 + number.weight()).sum()
    }

    fn print_cost(&self) -> u64 {
        self.0.print_cost
    }

    /// It looks each move up once, and not for each pair.
    fn order_of(&self, moves: &[Move]) -> Order {
        let indices = moves.iter().flat_map(|bite| self.index(bite)).collect_vec();
        Order::new(indices.len(), |a, b| self.0.order.is_at_most(indices[a], indices[b]))
    }
}

impl Spell for Poset {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        let is_range = || self.numbers().iter().tuple_windows().all(|(a, b)| a.successor() == *b);
        let numbers = formula(|printer| match self.numbers() {
            [first, _, _, .., last] if is_range() => printer.row(&[first, &Sign::UP_TO, last]),
            numbers => separated(", ", || numbers).print(printer),
        });
        let pair = |(a, b)| formula(move |printer| printer.row(&[&"(", &a, &", ", &b, &")"]));
        let pairs = separated(", ", || self.covers().map(pair));
        printer.row(&[&"poset({", &numbers, &"}, {", &pairs, &"})"])
    }
}

//! Any small poset game, played straight from its rules. It shares nothing with the fast searches,
//! which the tests compare with it.

use itertools::Itertools;
use rustc_hash::FxHashMap;

/// A set of the elements, with one bit for each.
pub type Position = u128;

/// A memoised mex, with no symmetry and no reduction.
pub struct PlainSolver<E> {
    elements: Vec<E>,
    /// For each element, what a move there leaves.
    spared: Vec<Position>,
    /// The elements that may not be taken.
    poison: Position,
    values: FxHashMap<Position, usize>,
}

impl<E: Clone> PlainSolver<E> {
    /// The game in which a move at one element `removes` another. `None` if the elements are too many.
    pub fn new(
        elements: Vec<E>,
        poison: Position,
        removes: impl Fn(&E, &E) -> bool,
    ) -> Option<Self> {
        (elements.len() <= Position::BITS as usize).then_some(())?;
        let mut game = Self { elements, spared: Vec::new(), poison, values: FxHashMap::default() };
        let spared = |bite| game.select(|other| !removes(bite, other));
        game.spared = game.elements.iter().map(spared).collect();
        Some(game)
    }

    pub fn select(&self, keep: impl Fn(&E) -> bool) -> Position {
        self.elements.iter().positions(keep).map(|k| 1 << k).sum()
    }

    pub fn whole(&self) -> Position {
        self.select(|_| true)
    }

    pub fn elements(&self, position: Position) -> impl Iterator<Item = &E> {
        self.indices(position).map(|k| &self.elements[k])
    }

    fn indices(&self, position: Position) -> impl Iterator<Item = usize> + use<E> {
        (0..self.elements.len()).filter(move |k| position >> k & 1 == 1)
    }

    /// Every position, unless there are more than `most`.
    pub fn positions(&self, most: usize) -> Option<Vec<Position>> {
        let mut positions = vec![self.poison];
        let below = |k: usize| -> Position {
            let removers = self.indices(!(1 << k)).filter(|&j| self.spared[j] >> k & 1 == 0);
            removers.map(|j| 1 << j).sum()
        };
        for k in self.indices(!self.poison).sorted_by_cached_key(|&k| below(k).count_ones()) {
            let needed = below(k);
            let grown = positions.iter().filter(|&&p| p & needed == needed).map(|p| p | 1 << k);
            positions.extend(grown.collect_vec());
            if positions.len() > most {
                return None;
            }
        }
        Some(positions)
    }

    pub fn grundy(&mut self, position: Position) -> usize {
        if let Some(&value) = self.values.get(&position) {
            return value;
        }
        let moves = self.indices(position & !self.poison);
        let seen = moves.fold(0_u128, |seen, k| seen | 1 << self.grundy(position & self.spared[k]));
        self.values.insert(position, seen.trailing_ones() as usize);
        seen.trailing_ones() as usize
    }

    /// The moves that leave this value, in the order of the elements.
    pub fn moves_to(&mut self, position: Position, value: usize) -> Vec<E> {
        let moves = self.indices(position & !self.poison);
        let moves = moves.filter(|&k| self.grundy(position & self.spared[k]) == value);
        moves.collect_vec().into_iter().map(|k| self.elements[k].clone()).collect()
    }
}

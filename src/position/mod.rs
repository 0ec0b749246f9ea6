//! Positions of the game: boards and simplicial complexes.

pub mod complex;

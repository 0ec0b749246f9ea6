//! A symbolic calculator for Chomp on ordinal boards and simplicial complexes.

mod budget;
mod position;
mod search;

//! Exhaustive search of simplicial complexes.

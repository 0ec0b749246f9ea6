//! Simplicial complexes, the positions of Subset Takeaway.

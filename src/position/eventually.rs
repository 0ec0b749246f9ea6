//! How the P-positions of a family of boards go on for ever.

/// The P-positions with a first line p, a second line q and a given side, for all large finite q.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Eventually {
    /// Cutting everything at this length gives a P-position, so none has q that long and p longer.
    Cut(u64),
    /// For q ≥ `start`, just those with p − q = `offsets[(q − start) % offsets.len()]`. No earlier
    /// start and no shorter list would do, and from the start on the two lines hold the side up.
    Periodic { start: u64, offsets: Vec<u64> },
}

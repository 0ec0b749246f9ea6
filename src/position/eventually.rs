//! How the P-positions of a family of boards go on for ever.

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};

/// The P-positions with a first line p, a second line q and a given side, for all large finite q.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Eventually {
    /// Cutting everything at this length gives a P-position, so none has q that long and p longer.
    Cut(u64),
    /// For q ≥ `start`, just those with p − q = `offsets[(q − start) % offsets.len()]`. No earlier
    /// start and no shorter list would do, and from the start on the two lines hold the side up.
    Periodic { start: u64, offsets: Vec<u64> },
}

impl Eventually {
    /// The least period of p − q, or 0 if the P-positions end.
    pub fn period(&self) -> u64 {
        match self {
            Self::Cut(_) => 0,
            Self::Periodic { offsets, .. } => offsets.len() as u64,
        }
    }

    /// The p that makes a P-position, unless `q` comes before the cut or the start. If it is less
    /// than `q`, it cuts the second line as well.
    pub fn first_line(&self, q: &BigUint) -> Option<BigUint> {
        match *self {
            Self::Cut(cut) => (*q >= cut.into()).then(|| cut.into()),
            Self::Periodic { start, ref offsets } if *q >= start.into() => {
                Some(q + offsets[((q - start) % offsets.len()).to_usize()?])
            }
            Self::Periodic { .. } => None,
        }
    }
}

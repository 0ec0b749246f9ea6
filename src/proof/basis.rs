//! What a result rests on, in a few words.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// How far a result can be trusted, from the strongest to the weakest.
///
/// ```
/// use ordinal_chomp::Standing;
///
/// assert_eq!(Standing::Computed.max(Standing::Notes).to_string(), "notes");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Standing {
    /// The reason is short, and the rule's statement gives it.
    Elementary,
    /// Found by this program's own search.
    Computed,
    /// A theorem that is proved in Lean, under the names in [`Rule::lean`](crate::Rule::lean). It is
    /// the theorem that is verified, and not this program.
    Formal,
    /// A theorem from the refereed literature.
    Published,
    /// From Huddleston and Shurman's "Transfinite Chomp", known only through the research notes at
    /// <https://github.com/calr3/transfinite-chomp-wxwxw>, and not proved in Lean. No rule has it
    /// at present.
    HuddlestonShurman,
    /// The result of a search that is not repeated here: someone else's, or one that takes an hour.
    Cited,
    /// Unrefereed: from those research notes, or from a preprint. The rule's source says whether
    /// it is proved there or only checked on samples.
    Notes,
}

impl Standing {
    /// What a result of this standing rests on.
    pub(crate) fn phrase(self) -> &'static str {
        match self {
            Self::Elementary => "elementary reasoning",
            Self::Computed => "this program's search",
            Self::Formal => "a theorem proved in Lean",
            Self::Published => "a published theorem",
            Self::HuddlestonShurman => "Huddleston and Shurman",
            Self::Cited => "a cited search",
            Self::Notes => "unrefereed notes",
        }
    }
}

impl Display for Standing {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Elementary => "elementary",
            Self::Computed => "computed",
            Self::Formal => "formal",
            Self::Published => "published",
            Self::HuddlestonShurman => "HS",
            Self::Cited => "cited",
            Self::Notes => "notes",
        })
    }
}

/// The weakest standing among some steps, and the searches among them, which a weaker standing would
/// hide. It prints as the phrase that follows "rests on".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Basis {
    pub standing: Standing,
    /// Whether this program had to search.
    pub searched: bool,
    /// Whether a cited search is taken on trust.
    pub cited: bool,
}

impl Basis {
    /// The basis of one step of this standing.
    pub const fn of(standing: Standing) -> Self {
        let (searched, cited) =
            (matches!(standing, Standing::Computed), matches!(standing, Standing::Cited));
        Self { standing, searched, cited }
    }

    /// The basis of a result which needs both.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self {
            standing: self.standing.max(other.standing),
            searched: self.searched || other.searched,
            cited: self.cited || other.cited,
        }
    }

    /// The basis of a result which needs all of these parts, where `None` rests on nothing.
    pub fn all(parts: impl IntoIterator<Item = Option<Self>>) -> Option<Self> {
        parts.into_iter().flatten().reduce(Self::and)
    }
}

impl Display for Basis {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let searches =
            [self.cited.then_some(Standing::Cited), self.searched.then_some(Standing::Computed)];
        let standings = [self.standing].into_iter().chain(searches.into_iter().flatten()).dedup();
        standings.map(Standing::phrase).format(" and ").fmt(f)
    }
}

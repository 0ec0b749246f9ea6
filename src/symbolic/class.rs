//! The ordinals over which one variable ranges.

use crate::ordinal::Ordinal;

/// Every ordinal is of exactly one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Zero,
    Successor,
    Limit,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Zero, Self::Successor, Self::Limit];

    pub fn of(ordinal: &Ordinal) -> Self {
        match ordinal {
            _ if ordinal.is_zero() => Self::Zero,
            _ if ordinal.is_successor() => Self::Successor,
            _ => Self::Limit,
        }
    }
}

/// The ordinals from `low` up to but without `high`, perhaps of one kind only.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Class {
    pub low: Ordinal,
    pub high: Option<Ordinal>,
    pub kind: Option<Kind>,
}

impl Class {
    /// The members of both, or `None` if there are none. Its `low` is a member.
    pub fn meet(&self, other: &Self) -> Option<Self> {
        if self.kind.zip(other.kind).is_some_and(|(a, b)| a != b) {
            return None;
        }
        let high = [&self.high, &other.high].into_iter().flatten().min().cloned();
        let mut class = Self { low: Ordinal::ZERO, high, kind: self.kind.or(other.kind) };
        class.low = class.first_from((&self.low).max(&other.low))?;
        // Between neighbouring limits there are only successors.
        let next_limit = class.low.limit_part() + Ordinal::omega();
        if class.low.is_successor() && class.high.as_ref().is_some_and(|high| *high <= next_limit) {
            class.kind = Some(Kind::Successor);
        }
        Some(class)
    }

    /// The least member that is at least `start`.
    pub fn first_from(&self, start: &Ordinal) -> Option<Ordinal> {
        let start = start.max(&self.low);
        let first = match self.kind {
            Some(kind) if kind != Kind::of(start) => match kind {
                Kind::Zero => return None,
                Kind::Successor => start.successor(),
                Kind::Limit => start + &Ordinal::omega(),
            },
            _ => start.clone(),
        };
        self.high.as_ref().is_none_or(|high| first < *high).then_some(first)
    }

    /// Its members, in order. Only the first ω of them are ever reached.
    pub fn members(&self) -> impl Iterator<Item = Ordinal> {
        std::iter::successors(self.first_from(&self.low), |last| self.first_from(&last.successor()))
    }
}

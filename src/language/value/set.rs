//! Finite sets. A range of numbers is kept by its ends, however long it is.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use itertools::{Either, Itertools};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use rpds::RedBlackTreeSetSync;

use super::{Kind, Value};
use crate::budget::{Stop, poll};
use crate::formula::{Element, Printer, Sign, Spell, separated};
use crate::language::MAX_DEPTH;
use crate::ordinal::Ordinal;
use crate::position::Face;

#[derive(Clone, Debug)]
pub struct Set(Arc<Contents>);

#[derive(Debug)]
struct Contents {
    members: Storage,
    /// Known even for some empty sets, such as the moves of a P-position.
    member_kind: Option<Arc<Kind>>,
    /// A member that was written twice, which a face does not allow.
    repeated: Option<Value>,
    /// Whether it is a move in a complex, and not merely numbers.
    is_face: bool,
    weight: u64,
    print_cost: u64,
}

#[derive(Debug)]
enum Storage {
    /// Sorted and distinct.
    Listed(Vec<Value>),
    /// A persistent tree, for a long list with a few changes. It shares the rest with its original.
    Edited(RedBlackTreeSetSync<Value>),
    /// Not empty.
    Range(Range<BigUint>),
}

#[derive(Debug, thiserror::Error)]
pub enum SetError {
    #[error("a set holds one kind of value, but this mixes {} with {}", .0.name(), .1.name())]
    Mixed(Kind, Kind),
    #[error("a class cannot be a member of a set")]
    Class,
    #[error(
        "too large: the limit for a set other than a range is 1,000,000 members and 24 MiB of text"
    )]
    TooLarge,
    #[error("nested too deeply: the limit is {MAX_DEPTH} levels")]
    TooDeep,
    #[error("the calculation was stopped")]
    Stopped(Stop),
}

impl Set {
    /// A range up to this long is written member by member.
    const SHORT: u64 = 10;
    pub const MAX_MEMBERS: usize = 1_000_000;
    pub const MAX_WEIGHT: u64 = 128 << 20;
    pub const MAX_PRINT_COST: u64 = 24 << 20;

    /// The set of these values, which are all of `member_kind` if that is given.
    pub fn new(
        values: impl IntoIterator<Item = Value>,
        mut member_kind: Option<Kind>,
    ) -> Result<Self, SetError> {
        let (mut members, mut weight, mut print_cost) = (Vec::new(), 0, 0);
        for value in values {
            member_kind = Some(merge(member_kind.as_ref(), &value.kind())?);
            let before = weight;
            weight += value.weight();
            print_cost += value.print_cost();
            Self::check_size(members.len() + 1, weight, print_cost)?;
            Self::poll_growth(before, weight, members.len())?;
            members.push(value);
        }
        if member_kind.as_ref().is_some_and(|kind| kind.depth() >= MAX_DEPTH) {
            return Err(SetError::TooDeep);
        }
        if member_kind == Some(Kind::Class) {
            return Err(SetError::Class);
        }
        members.sort_unstable();
        let repeated = members.iter().tuple_windows().find(|(a, b)| a == b).map(|(a, _)| a.clone());
        members.dedup();
        let (members, member_kind) = (Storage::Listed(members), member_kind.map(Arc::new));
        Ok(Self(Arc::new(Contents {
            members,
            member_kind,
            repeated,
            is_face: false,
            weight,
            print_cost,
        })))
    }

    fn check_size(members: usize, weight: u64, print_cost: u64) -> Result<(), SetError> {
        let fits = members <= Self::MAX_MEMBERS
            && weight <= Self::MAX_WEIGHT
            && print_cost <= Self::MAX_PRINT_COST;
        if fits { Ok(()) } else { Err(SetError::TooLarge) }
    }

    /// Polls the budget each time that the weight of a growing set passes a multiple of 64 KiB.
    fn poll_growth(before: u64, after: u64, members: usize) -> Result<(), SetError> {
        if before >> 16 == after >> 16 {
            return Ok(());
        }
        poll((members * size_of::<Value>()) as u64).map_err(SetError::Stopped)
    }

    /// Whether `few` is so small that editing this set is quicker than building another.
    fn is_much_larger_than(&self, few: &Self) -> bool {
        self.as_range().is_none() && self.len() / 64 > few.len()
    }

    /// This set with the members of `few` made present, or absent.
    fn edited(&self, few: &Self, present: bool, kind: Option<Kind>) -> Result<Self, SetError> {
        let (mut tree, mut weight, mut print_cost) =
            (self.tree()?, self.weight(), self.print_cost());
        for member in few.iter() {
            if !present && tree.remove_mut(&member) {
                weight = weight.saturating_sub(member.weight());
                print_cost = print_cost.saturating_sub(member.print_cost());
            } else if present && !tree.contains(&member) {
                weight += member.weight();
                print_cost += member.print_cost();
                tree.insert_mut(member);
            }
        }
        Self::check_size(tree.size(), weight, print_cost)?;
        let (members, member_kind) = (Storage::Edited(tree), kind.map(Arc::new));
        Ok(Self(Arc::new(Contents {
            members,
            member_kind,
            repeated: None,
            is_face: false,
            weight,
            print_cost,
        })))
    }

    fn tree(&self) -> Result<RedBlackTreeSetSync<Value>, SetError> {
        if let Storage::Edited(tree) = &self.0.members {
            return Ok(tree.clone());
        }
        let mut tree = RedBlackTreeSetSync::new_sync();
        for member in self.iter() {
            tree.insert_mut(member);
            if tree.size() % 1024 == 0 {
                poll(0).map_err(SetError::Stopped)?;
            }
        }
        Ok(tree)
    }

    /// The numbers from `start` up to but without `end`.
    pub fn range(start: BigUint, end: BigUint) -> Self {
        if start >= end {
            return Self::of_ordinals(Storage::Listed(Vec::new()), false, 0, 0);
        }
        let weight = (start.bits() + end.bits()) / 8 + 100;
        let print_cost = Self::SHORT * Ordinal::natural(end.clone()).print_cost();
        Self::of_ordinals(Storage::Range(start..end), false, weight, print_cost)
    }

    pub fn of_face(face: &Face) -> Self {
        let vertices =
            face.vertices().iter().map(|&vertex| Ordinal::from(vertex).into()).collect_vec();
        let weight = vertices.iter().map(Value::weight).sum();
        let print_cost = vertices.iter().map(Value::print_cost).sum();
        Self::of_ordinals(Storage::Listed(vertices), true, weight, print_cost)
    }

    fn of_ordinals(members: Storage, is_face: bool, weight: u64, print_cost: u64) -> Self {
        let member_kind = Some(Kind::Ordinal.into());
        Self(Arc::new(Contents {
            members,
            member_kind,
            repeated: None,
            is_face,
            weight,
            print_cost,
        }))
    }

    pub fn kind(&self) -> Kind {
        Kind::Set(self.0.member_kind.clone())
    }

    pub fn member_kind(&self) -> Option<&Kind> {
        self.0.member_kind.as_deref()
    }

    pub fn is_face(&self) -> bool {
        self.0.is_face
    }

    pub fn repeated(&self) -> Option<&Value> {
        self.0.repeated.as_ref()
    }

    pub fn weight(&self) -> u64 {
        self.0.weight
    }

    pub fn print_cost(&self) -> u64 {
        self.0.print_cost
    }

    /// The work of writing every member, even of a range.
    pub fn listing_cost(&self) -> u64 {
        match self.as_range() {
            Some(_) => (self.print_cost() / Self::SHORT).saturating_mul(self.len()),
            None => self.print_cost(),
        }
    }

    pub fn as_range(&self) -> Option<&Range<BigUint>> {
        match &self.0.members {
            Storage::Range(range) => Some(range),
            Storage::Listed(_) | Storage::Edited(_) => None,
        }
    }

    pub fn count(&self) -> BigUint {
        match &self.0.members {
            Storage::Listed(members) => members.len().into(),
            Storage::Edited(members) => members.size().into(),
            Storage::Range(range) => &range.end - &range.start,
        }
    }

    /// The count, or the greatest machine number if it is greater.
    pub fn len(&self) -> u64 {
        self.count().to_u64().unwrap_or(u64::MAX)
    }

    pub fn is_empty(&self) -> bool {
        self.count().is_zero()
    }

    /// The members, least first.
    pub fn iter(&self) -> impl Iterator<Item = Value> {
        match &self.0.members {
            Storage::Listed(members) => Either::Left(Either::Left(members.iter().cloned())),
            Storage::Edited(members) => Either::Left(Either::Right(members.iter().cloned())),
            Storage::Range(range) => Either::Right(numbers(range.clone())),
        }
    }

    /// As [`iter`](Self::iter), without the borrow.
    pub fn into_members(self) -> Box<dyn Iterator<Item = Value>> {
        match &self.0.members {
            Storage::Listed(members) => Box::new((0..members.len()).filter_map(move |index| {
                let Storage::Listed(members) = &self.0.members else { return None };
                Some(members[index].clone())
            })),
            Storage::Edited(_) => Box::new(self.iter().collect_vec().into_iter()),
            Storage::Range(range) => Box::new(numbers(range.clone())),
        }
    }

    /// Up to so many members from the end, greatest first.
    pub fn greatest(&self, most: u64) -> Vec<Value> {
        match &self.0.members {
            Storage::Listed(members) => members.iter().rev().take(most as usize).cloned().collect(),
            Storage::Edited(members) => members.iter().rev().take(most as usize).cloned().collect(),
            Storage::Range(range) => (1..=most.min(self.len()))
                .map(|back| Ordinal::natural(&range.end - back).into())
                .collect(),
        }
    }

    pub fn contains(&self, value: &Value) -> bool {
        match (&self.0.members, value) {
            (Storage::Listed(members), _) => members.binary_search(value).is_ok(),
            (Storage::Edited(members), _) => members.contains(value),
            (Storage::Range(range), Value::Ordinal(n)) => {
                n.to_natural().is_some_and(|n| range.contains(&n))
            }
            (Storage::Range(_), _) => false,
        }
    }

    pub fn union(&self, other: &Self) -> Result<Self, SetError> {
        let kind = self.common_kind(other)?;
        match (self.as_range(), other.as_range()) {
            (Some(a), Some(b)) if a.start <= b.end && b.start <= a.end => {
                Ok(Self::range((&a.start).min(&b.start).clone(), (&a.end).max(&b.end).clone()))
            }
            (Some(_), _) if other.is_empty() => Ok(self.clone()),
            (_, Some(_)) if self.is_empty() => Ok(other.clone()),
            _ if self.is_much_larger_than(other) => self.edited(other, true, kind),
            _ if other.is_much_larger_than(self) => other.edited(self, true, kind),
            _ => Self::new(self.iter().merge(other.iter()).dedup(), kind),
        }
    }

    pub fn intersection(&self, other: &Self) -> Result<Self, SetError> {
        let kind = self.common_kind(other)?;
        match (self.as_range(), other.as_range()) {
            (Some(a), Some(b)) => {
                Ok(Self::range((&a.start).max(&b.start).clone(), (&a.end).min(&b.end).clone()))
            }
            (Some(_), None) => other.intersection(self),
            (None, None) if self.len() > other.len() => other.intersection(self),
            (None, _) => Self::new(self.iter().filter(|member| other.contains(member)), kind),
        }
    }

    pub fn difference(&self, other: &Self) -> Result<Self, SetError> {
        let kind = self.common_kind(other)?;
        if let (Some(a), Some(b)) = (self.as_range(), other.as_range()) {
            let below = Self::range(a.start.clone(), (&a.end).min(&b.start).clone());
            return below.union(&Self::range((&a.start).max(&b.end).clone(), a.end.clone()));
        }
        if self.is_much_larger_than(other) {
            return self.edited(other, false, kind);
        }
        Self::new(self.iter().filter(|member| !other.contains(member)), kind)
    }

    fn common_kind(&self, other: &Self) -> Result<Option<Kind>, SetError> {
        match other.member_kind() {
            Some(kind) => merge(self.member_kind(), kind).map(Some),
            None => Ok(self.member_kind().cloned()),
        }
    }
}

fn numbers(Range { start, end }: Range<BigUint>) -> impl Iterator<Item = Value> {
    let next = move |n: &BigUint| Some(n + 1u8).filter(|n| *n < end);
    std::iter::successors(Some(start), next).map(|n| Ordinal::natural(n).into())
}

fn merge(so_far: Option<&Kind>, kind: &Kind) -> Result<Kind, SetError> {
    let so_far = so_far.unwrap_or(kind);
    so_far.with(kind).ok_or_else(|| SetError::Mixed(so_far.clone(), kind.clone()))
}

impl Ord for Set {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self.as_range(), other.as_range()) {
            (Some(a), Some(b)) => (&a.start, &a.end).cmp(&(&b.start, &b.end)),
            _ => self.iter().cmp(other.iter()),
        }
    }
}

impl PartialOrd for Set {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Set {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Set {}

impl Spell for Set {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        match self.as_range() {
            Some(range) if self.len() > Self::SHORT => {
                let last = &range.end - 1u8;
                printer.row(&[
                    &"{",
                    &Element::Plain(&range.start),
                    &Sign::UP_TO,
                    &Element::Plain(&last),
                    &"}",
                ])
            }
            _ => printer.row(&[&"{", &separated(", ", || self.iter()), &"}"]),
        }
    }
}

//! Checking a certificate, with nothing but the rules of the game.
//!
//! A certificate is a set K of boards in which every move from a member has a reply that leads to a
//! member. Whoever moves from one can be answered until only the poison is left, so all are
//! P-positions. This module shares no code with the positions, the theorems or the searches.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet, FxHasher};
use serde_json::Value;

use crate::budget::{Budget, Progress, StepCounter, Stop};

/// What a sound certificate shows.
#[derive(Debug)]
pub struct Certified {
    /// As in the header.
    pub position: Value,
    pub first_player_wins: bool,
    pub members: usize,
}

/// Why a file was not accepted. Lines count from 1.
#[derive(Debug, PartialEq)]
pub enum CheckError {
    /// The file is not in the format of a certificate.
    Malformed {
        line: usize,
        cause: String,
    },
    /// The certificate does not prove what its header says.
    Unsound {
        line: usize,
        cause: String,
    },
    Stopped(Stop),
}

impl From<Stop> for CheckError {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// A stack of at most this height is quicker to try cell by cell than to look up.
const SHORT: u64 = 16;

/// The place of a stack of cells, such as a row: its coordinates on all the other axes.
type Foot = Vec<usize>;

/// A board, as the height of each stack that is not empty.
type Stacks = BTreeMap<Foot, u64>;

/// Takes a certificate line by line.
#[derive(Default)]
pub struct Checker {
    lines: usize,
    claim: Option<Certified>,
    /// How deep the list of every board is nested.
    depth: usize,
    /// The axis that trades places with the last, so that the stacks are few and long.
    long_axis: Option<usize>,
    /// A number for each foot that any board has, in the order in which they were met.
    feet: BTreeMap<Foot, usize>,
    /// The line of each board, and its height at each foot. The first is the header's position.
    boards: Vec<(usize, Vec<u64>)>,
}

impl Checker {
    pub fn read(&mut self, text: &str, budget: &Budget) -> Result<(), CheckError> {
        self.lines += 1;
        if text.trim().is_empty() {
            return Ok(());
        }
        budget.reserve(100 * text.len() as u64 + 8 * self.feet.len() as u64)?;
        let json = serde_json::from_str(text).map_err(|_| "it is not JSON");
        let stacks = match self.claim {
            None => json.and_then(|json| self.header(&json)).map_err(|it| ("a header", it)),
            Some(_) => json.and_then(|json| self.board(&json)).map_err(|it| ("a board", it)),
        };
        let cause = |(wanted, why)| format!("this is not {wanted}: {why}");
        let stacks = stacks
            .map_err(|fault| CheckError::Malformed { line: self.lines, cause: cause(fault) })?;
        let stacks = match self.long_axis {
            Some(axis) => restack(&stacks, axis, budget)?,
            None => stacks,
        };
        let mut heights = vec![0; self.feet.len()];
        for (foot, height) in stacks {
            let new = self.feet.len();
            let index = *self.feet.entry(foot).or_insert(new);
            heights.resize(self.feet.len(), 0);
            heights[index] = height;
        }
        self.boards.push((self.lines, heights));
        Ok(())
    }

    fn header(&mut self, json: &Value) -> Result<Stacks, &'static str> {
        if json["certificate"].as_u64() != Some(1) {
            return Err(r#"it must have "certificate":1, which is the only version"#);
        }
        let first_player_wins = match json["winner"].as_str() {
            Some("first") => true,
            Some("second") => false,
            _ => return Err(r#"its "winner" must be "first" or "second""#),
        };
        let position = json["position"].clone();
        self.depth = std::iter::successors(position.get(0), |inner| inner.get(0)).count();
        if self.depth == 0 {
            return Err(r#"its "position" must be a list of lengths"#);
        }
        let stacks = self.board(&position)?;
        let extent = |&axis: &usize| stacks.keys().map(|foot| foot[axis] as u64 + 1).max();
        let height = stacks.values().copied().max();
        self.long_axis = (0..self.depth).max_by_key(extent).filter(|axis| extent(axis) > height);
        self.claim = Some(Certified { position, first_player_wins, members: 0 });
        Ok(stacks)
    }

    fn board(&self, json: &Value) -> Result<Stacks, &'static str> {
        let mut stacks = Stacks::new();
        gather(json, &mut Vec::new(), self.depth, &mut stacks)?;
        if stacks.is_empty() {
            return Err("it is empty");
        }
        for ((foot, height), axis) in stacks.iter().cartesian_product(0..self.depth) {
            let mut before = foot.clone();
            before[axis] = before[axis].saturating_sub(1);
            if stacks.get(&before) < Some(height) {
                return Err("its lengths rise");
            }
        }
        Ok(stacks)
    }

    /// Judges all that it has read. The header's fault comes first, and then those of the lines in order.
    pub fn finish(mut self, budget: &Budget) -> Result<Certified, CheckError> {
        let empty = || CheckError::Malformed { line: 1, cause: "there is no header".to_owned() };
        let claim = self.claim.ok_or_else(empty)?;
        budget.reserve((self.boards.len() * (8 * self.feet.len() + 40)) as u64)?;
        for (_, heights) in &mut self.boards {
            heights.resize(self.feet.len(), 0);
        }
        let ((header, position), lines) = self.boards.split_first().expect("a header has a board");
        let feet = self.feet.iter().sorted_by_key(|&(_, index)| index).map(|(foot, _)| foot);
        let feet = feet.collect_vec();
        let members = lines.iter().map(|(_, heights)| &heights[..]).collect();
        let steps = &mut StepCounter::prepaid(budget);
        let (referee, scratch) = (Referee::new(&feet, members, steps)?, &mut position.clone());

        let (is_reached, cause) = if claim.first_player_wins {
            (
                referee.reply(position, 0, scratch, steps)?.is_some(),
                "the header has the first player win, but no move leads to a member",
            )
        } else {
            (
                referee.members.contains(&position[..]),
                "the header has the second player win, but its position is no member",
            )
        };
        if !is_reached {
            return Err(CheckError::Unsound { line: *header, cause: cause.to_owned() });
        }
        for ((line, member), done) in lines.iter().zip(1..) {
            if let Some((stack, level)) = referee.unanswered_bite(member, steps)? {
                let mut cell = feet[stack].iter().map(|&at| at as u64).chain([level]).collect_vec();
                cell.swap(self.long_axis.unwrap_or(self.depth), self.depth);
                let cell = cell.iter().format(", ");
                let cause = format!("after the bite ({cell}), no reply leads to a member");
                return Err(CheckError::Unsound { line: *line, cause });
            }
            budget.report(Progress { unit: "boards", done, total: Some(lines.len() as u64) });
        }
        Ok(Certified { members: referee.members.len(), ..claim })
    }
}

/// Collects the stacks that are not empty, from a list that is `depth` deep.
fn gather(
    json: &Value,
    foot: &mut Foot,
    depth: usize,
    stacks: &mut Stacks,
) -> Result<(), &'static str> {
    match json {
        Value::Array(entries) if foot.len() < depth => {
            for (index, entry) in entries.iter().enumerate() {
                foot.push(index);
                gather(entry, foot, depth, stacks)?;
                foot.pop();
            }
        }
        Value::Number(number) if foot.len() == depth => {
            let height = number.as_u64().ok_or("a length is a natural number below 2^64")?;
            stacks.extend((height > 0).then(|| (foot.clone(), height)));
        }
        Value::Array(_) | Value::Number(_) => return Err("it is not as deep as the position"),
        _ => return Err("it holds something other than lists and numbers"),
    }
    Ok(())
}

/// The mirror image of a board, in which `axis` and the last axis have traded places.
fn restack(stacks: &Stacks, axis: usize, budget: &Budget) -> Result<Stacks, Stop> {
    let mut mirrored = Stacks::new();
    for (foot, &height) in stacks {
        // The cells that end a line along the axis are those with no cell beyond them.
        let mut foot = foot.clone();
        foot[axis] += 1;
        let (length, beyond) = (foot[axis] as u64, stacks.get(&foot).copied().unwrap_or(0));
        for level in beyond..height {
            budget.reserve(0)?;
            foot[axis] = level as usize;
            mirrored.insert(foot.clone(), length);
        }
    }
    Ok(mirrored)
}

/// The rules of the game, and the set K. A stack is given by the number of its foot, and the poison
/// is at the bottom of stack 0.
struct Referee<'a> {
    /// For each stack, those that a bite of it cuts.
    cut_with: Vec<Vec<usize>>,
    members: FxHashSet<&'a [u64]>,
    /// For each stack that is too long to try cell by cell, the heights that the members have there,
    /// by their [`fingerprint`]. This only suggests replies, so it cannot make a wrong one pass.
    hints: Vec<Option<FxHashMap<u64, Vec<u64>>>>,
}

impl<'a> Referee<'a> {
    fn new(
        feet: &[&Foot],
        members: FxHashSet<&'a [u64]>,
        steps: &mut StepCounter,
    ) -> Result<Self, Stop> {
        let mut referee = Self { cut_with: Vec::new(), members, hints: Vec::new() };
        for (stack, foot) in feet.iter().enumerate() {
            let is_beyond = |other: &&Foot| foot.iter().zip(*other).all(|(a, b)| a <= b);
            let cut = feet.iter().positions(is_beyond).collect_vec();
            steps.tick(feet.len() + referee.members.len())?;
            let is_long = referee.members.iter().any(|it| it[stack] > SHORT);
            let mut hints = is_long.then(FxHashMap::<_, Vec<_>>::default);
            if let Some(hints) = &mut hints {
                steps.budget.reserve(100 * referee.members.len() as u64)?;
                for member in &referee.members {
                    steps.tick(feet.len())?;
                    let level = member[stack];
                    hints.entry(fingerprint(member, &cut, level)).or_default().push(level);
                }
            }
            referee.cut_with.push(cut);
            referee.hints.push(hints);
        }
        Ok(referee)
    }

    /// The levels at which a stack may be bitten.
    fn levels(board: &[u64], stack: usize) -> Range<u64> {
        u64::from(stack == 0)..board[stack]
    }

    /// Makes `rest` what a bite leaves of `board`. They must agree where the bite does not reach.
    fn bite(&self, board: &[u64], stack: usize, level: u64, rest: &mut [u64]) {
        for &other in &self.cut_with[stack] {
            rest[other] = board[other].min(level);
        }
    }

    /// The stack and the level of the first bite that has no reply.
    fn unanswered_bite(
        &self,
        board: &[u64],
        steps: &mut StepCounter,
    ) -> Result<Option<(usize, u64)>, Stop> {
        let (mut rest, mut scratch, mut likely) = (board.to_vec(), board.to_vec(), 0);
        for stack in (0..board.len()).filter(|&stack| board[stack] > 0) {
            rest.copy_from_slice(board);
            for level in Self::levels(board, stack) {
                self.bite(board, stack, level, &mut rest);
                // Neighbouring bites tend to have neighbouring replies.
                match self.reply(&rest, likely, &mut scratch, steps)? {
                    Some(stack) => likely = stack,
                    None => return Ok(Some((stack, level))),
                }
            }
        }
        Ok(None)
    }

    /// A stack in which some bite leads to a member. It looks from the stack `first` on.
    fn reply(
        &self,
        board: &[u64],
        first: usize,
        scratch: &mut [u64],
        steps: &mut StepCounter,
    ) -> Result<Option<usize>, Stop> {
        for stack in (first..board.len()).chain(0..first).filter(|&stack| board[stack] > 0) {
            let (legal, cut) = (Self::levels(board, stack), &self.cut_with[stack]);
            steps.tick(board.len() * SHORT as usize)?;
            scratch.copy_from_slice(board);
            let mut wins = |level: u64| {
                self.bite(board, stack, level, scratch);
                self.members.contains(&*scratch)
            };
            let Some(hints) = &self.hints[stack] else {
                // No member is long here, so no higher bite can lead to one.
                if legal.take(SHORT as usize + 1).any(wins) {
                    return Ok(Some(stack));
                }
                continue;
            };
            let heights = cut.iter().map(|&other| board[other]).dedup();
            for height in heights {
                let levels = hints.get(&fingerprint(board, cut, height)).map_or(&[][..], |it| it);
                steps.tick(board.len() * (1 + levels.len()))?;
                if levels.iter().any(|level| legal.contains(level) && wins(*level)) {
                    return Ok(Some(stack));
                }
            }
        }
        Ok(None)
    }
}

/// A hash of the board that ignores how high the `cut` stacks are, if they reach `level`.
///
/// A bite at that level does not change it, and it is the same for all levels between the heights of
/// two such stacks. So one look-up stands for all the bites between those heights.
fn fingerprint(board: &[u64], cut: &[usize], level: u64) -> u64 {
    let (mut hasher, mut cut) = (FxHasher::default(), cut.iter().peekable());
    for (stack, &height) in board.iter().enumerate() {
        let is_ignored = cut.next_if_eq(&&stack).is_some() && height >= level;
        if is_ignored { u64::MAX } else { height }.hash(&mut hasher);
    }
    hasher.finish()
}

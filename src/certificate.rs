//! Checking a certificate, with nothing but the rules of the game.
//!
//! A certificate is a set K of boards in which every move from a member has a reply that leads to a
//! member. Whoever moves from one can be answered until only the poison is left, so all are
//! P-positions. This module shares no code with the positions, the theorems or the searches.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde_json::Value;

use crate::budget::{Budget, Progress, Stop};

/// What a sound certificate shows.
#[derive(Debug)]
pub struct Certified {
    /// As in the header.
    pub position: Value,
    pub first_player_wins: bool,
    pub members: usize,
}

/// Each line counts from 1.
#[derive(Debug, PartialEq)]
pub enum Flaw {
    /// It is no certificate.
    Malformed {
        line: usize,
        cause: String,
    },
    /// It is one, and does not prove what it says.
    Unsound {
        line: usize,
        cause: String,
    },
    Stopped(Stop),
}

impl From<Stop> for Flaw {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// The place of a stack of cells, such as a row: its indices in the nested list.
type StackIndex = Vec<usize>;

/// A board, as the height of its stack at each foot that any board has.
type StackHeights = Vec<u64>;

/// Takes a certificate line by line.
#[derive(Default)]
pub struct Checker {
    lines: usize,
    claim: Option<Certified>,
    depth: usize,
    /// The index of each foot in [`StackHeights`], in the order in which they were met.
    feet: BTreeMap<StackIndex, usize>,
    /// Each with its line. The first is the position of the header.
    boards: Vec<(usize, StackHeights)>,
}

impl Checker {
    pub fn read(&mut self, text: &str, budget: &Budget) -> Result<(), Flaw> {
        self.lines += 1;
        if text.trim().is_empty() {
            return Ok(());
        }
        budget.reserve(100 * text.len() as u64 + 8 * self.feet.len() as u64)?;
        let json = serde_json::from_str(text).map_err(|_| "it is not JSON");
        let read = match self.claim {
            None => json.and_then(|json| self.header(&json)).map_err(|it| ("a header", it)),
            Some(_) => json.and_then(|json| self.board(&json)).map_err(|it| ("a board", it)),
        };
        let cause = |(wanted, why)| format!("this is not {wanted}: {why}");
        read.map_err(|fault| Flaw::Malformed { line: self.lines, cause: cause(fault) })
    }

    fn header(&mut self, json: &Value) -> Result<(), &'static str> {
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
        self.board(&position)?;
        self.claim = Some(Certified { position, first_player_wins, members: 0 });
        Ok(())
    }

    fn board(&mut self, json: &Value) -> Result<(), &'static str> {
        let mut stacks = BTreeMap::new();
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

    /// Judges all that it has read. The header's fault comes first, and then those of the lines in order.
    pub fn finish(mut self, budget: &Budget) -> Result<Certified, Flaw> {
        let empty = || Flaw::Malformed { line: 1, cause: "there is no header".to_owned() };
        let claim = self.claim.ok_or_else(empty)?;
        budget.reserve((self.boards.len() * (8 * self.feet.len() + 40)) as u64)?;
        for (_, heights) in &mut self.boards {
            heights.resize(self.feet.len(), 0);
        }
        let ((header, position), lines) = self.boards.split_first().expect("a header has a board");
        let feet = self.feet.iter().sorted_by_key(|&(_, index)| index).map(|(foot, _)| foot);
        let members = lines.iter().map(|(_, heights)| &heights[..]).collect();
        let mut game = Referee { feet: feet.collect(), members, budget, steps: 0 };

        let (is_reached, cause) = if claim.first_player_wins {
            (
                game.has_reply(position)?,
                "the header has the first player win, but no move leads to a member",
            )
        } else {
            (
                game.members.contains(&position[..]),
                "the header has the second player win, but its position is no member",
            )
        };
        if !is_reached {
            return Err(Flaw::Unsound { line: *header, cause: cause.to_owned() });
        }
        for ((line, member), done) in lines.iter().zip(1..) {
            let is_unanswered = |game: &mut Referee, option: &[u64]| Ok(!game.has_reply(option)?);
            if let Some(cell) = game.find_move(member, is_unanswered)? {
                let cell = cell.iter().format(", ");
                let cause = format!("after the bite ({cell}), no reply leads to a member");
                return Err(Flaw::Unsound { line: *line, cause });
            }
            budget.report(Progress { unit: "boards", done, total: Some(lines.len() as u64) });
        }
        Ok(Certified { members: game.members.len(), ..claim })
    }
}

/// Collects the stacks that are not empty, from a list that is `depth` deep.
fn gather(
    json: &Value,
    foot: &mut StackIndex,
    depth: usize,
    stacks: &mut BTreeMap<StackIndex, u64>,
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

/// The rules of the game, and the set K.
struct Referee<'a> {
    feet: Vec<&'a StackIndex>,
    members: FxHashSet<&'a [u64]>,
    budget: &'a Budget,
    /// Since the last look at the budget.
    steps: usize,
}

impl Referee<'_> {
    fn has_reply(&mut self, board: &[u64]) -> Result<bool, Stop> {
        Ok(self.find_move(board, |game, option| Ok(game.members.contains(option)))?.is_some())
    }

    /// The first cell whose bite leaves a board that is wanted.
    fn find_move(
        &mut self,
        board: &[u64],
        mut is_wanted: impl FnMut(&mut Self, &[u64]) -> Result<bool, Stop>,
    ) -> Result<Option<Vec<u64>>, Stop> {
        let (mut option, mut bitten) = (board.to_vec(), Vec::new());
        for stack in (0..board.len()).filter(|&stack| board[stack] > 0) {
            let foot = self.feet[stack];
            let is_beyond = |&other: &usize| foot.iter().zip(self.feet[other]).all(|(a, b)| a <= b);
            bitten.clear();
            bitten.extend((0..board.len()).filter(is_beyond));
            let poison = u64::from(foot.iter().all(|&at| at == 0));
            option.copy_from_slice(board);
            for level in poison..board[stack] {
                for &other in &bitten {
                    option[other] = board[other].min(level);
                }
                if is_wanted(self, &option)? {
                    return Ok(Some(foot.iter().map(|&at| at as u64).chain([level]).collect()));
                }
                self.steps += board.len();
                if self.steps > 1 << 18 {
                    self.steps = 0;
                    self.budget.check()?;
                }
            }
        }
        Ok(None)
    }
}

//! The strategy behind the theorem on products, which goes on when the board is a product no more.

use itertools::Itertools;

use super::attempt::{Attempt, NoAnswer, named_move, require};
use super::board::{BoardOracle, BoardTheorem};
use super::sources::GIVEN_HERE;
use super::theorem::Theorem;
use crate::budget::poll;
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Proved, Rule, Standing, Verdict, message, rule};

pub static RULE: Rule = rule! {
    name: "Pairing",
    statement: "Choose two axes, and slice the board into plane sections along them. Let every \
        section be $2×ω$ or $[n+1, n]$ for a finite $n$, or let every one be two equal arms. Then \
        the board has the winner of its floor, where both coordinates are 0. For $(1, n)$ pairs \
        with $(0, n+1)$, or $(n, 0)$ with $(0, n)$, and a bite off the floor is answered by its \
        partner, which keeps the floor and leaves sections of the same kind.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "bite(2×ω×3×3, (0, 0, 1, 1), (1, 4, 1, 0))",
};

/// The work grows with the square of this.
const MOST_BOXES: usize = 100;

pub struct Pairing;

/// One of the two lines of a section whose cells are paired in order: it runs along `axis`, from the
/// cell that is one step along `start`.
#[derive(Clone, Copy)]
pub struct PairedLine {
    pub axis: usize,
    pub start: usize,
}

/// Boxes whose axes are those of the floor, and then the place along a line.
type LineCells = Vec<Vec<Ordinal>>;

#[derive(Clone, Copy)]
struct Pairs([PairedLine; 2]);

impl Pairs {
    /// The ways in which two lines hold all of each section but its first cell.
    fn of(board: &Board) -> impl Iterator<Item = Self> {
        let planes = (0..board.dimension()).cartesian_product(0..board.dimension());
        planes.filter(|(a, b)| a != b).filter_map(|(a, b)| {
            let are_arms = board.boxes().iter().all(|sides| sides[a] == 1 || sides[b] == 1);
            let is_staircase = board.extent(a) == 2 && board.extent(b) <= Ordinal::omega();
            let axis = if are_arms && a < b { a } else { is_staircase.then_some(b)? };
            Some(Self([PairedLine { axis: b, start: b }, PairedLine { axis, start: a }]))
        })
    }

    fn is_floor(self, axis: usize) -> bool {
        self.0.iter().all(|line| line.start != axis)
    }

    /// The cells of this line in all sections.
    fn cells_on(self, board: &Board, PairedLine { axis, start }: PairedLine) -> LineCells {
        let part = |sides: &Vec<Ordinal>| {
            let beyond = Ordinal::one().left_sub(&sides[start]).filter(|rest| !rest.is_zero())?;
            let length = if axis == start { beyond } else { sides[axis].clone() };
            let floor = (0..sides.len()).filter(|&axis| self.is_floor(axis));
            Some(floor.map(|axis| sides[axis].clone()).chain([length]).collect())
        };
        board.boxes().iter().filter_map(part).collect()
    }

    /// The greatest cell below all that have no partner, on the first line that has any such.
    fn unpaired(self, board: &Board) -> Option<Cell> {
        let lines = self.0.map(|line| self.cells_on(board, line));
        let (line, mut at) =
            (0..2).find_map(|i| Some((self.0[i], excess(&lines[i], &lines[1 - i])?)))?;
        let along = at.pop()?;
        let mut floor = at.into_iter();
        let cell = (0..board.dimension()).map(|axis| {
            let start = Ordinal::from(u64::from(axis == line.start));
            match axis {
                _ if self.is_floor(axis) => floor.next().unwrap_or_default(),
                _ if axis == line.axis => &start + &along,
                _ => start,
            }
        });
        Some(Cell::new(cell))
    }

    fn floor(self, board: &Board) -> Result<Board, NoAnswer> {
        let step = |line: PairedLine| Cell::on_axis(board.dimension(), line.start, Ordinal::one());
        let bite =
            |rest: Board, step| if rest.contains(&step) { rest.bite(&step) } else { Ok(rest) };
        Ok(self.0.map(step).into_iter().try_fold(board.clone(), bite)?)
    }

    /// `judge` gives the verdict on the floor.
    fn verdict(
        self,
        board: &Board,
        judge: impl FnOnce(&Board) -> Attempt<Verdict<Cell>>,
    ) -> Attempt<Verdict<Cell>> {
        let reply = self.unpaired(board);
        if let Some(reply) = &reply {
            require(self.unpaired(&board.bite(reply)?).is_none())?;
        }
        let floor = self.floor(board)?;
        let Proved { value: on_floor, derivation } = match judge(&floor) {
            Err(NoAnswer::Unknown(unknown)) if !unknown.is_final() => {
                return Err(NoAnswer::Inapplicable);
            }
            attempt => attempt?,
        };
        let about = message!("every cell off the floor {} has its partner", &floor);
        let (verdict, about) = match (reply, on_floor) {
            (None, on_floor) => (on_floor, about),
            (Some(_), Verdict::First(_)) => return Err(NoAnswer::Inapplicable),
            (Some(reply), Verdict::Second) => {
                let about = message!("after a bite at {}, {}", &reply, about);
                (Verdict::by(reply), about)
            }
        };
        Ok(RULE.proves(verdict, about).using(derivation))
    }
}

/// The two lines and the floor, if there are cells off the floor and each has its partner.
pub fn perfect(board: &Board) -> Option<([PairedLine; 2], Board)> {
    let is_perfect = |pairs: &Pairs| {
        let is_flat = pairs.0.iter().all(|line| board.extent(line.start) == 1);
        !is_flat && pairs.unpaired(board).is_none()
    };
    let may_go_on = |_: &Pairs| board.boxes().len() <= MOST_BOXES && poll(0).is_ok();
    let pairs = Pairs::of(board).take_while(may_go_on).find(is_perfect)?;
    Some((pairs.0, pairs.floor(board).ok()?))
}

/// On each axis, the least coordinate of any cell that is in `more` and not in `fewer`.
fn excess(more: &LineCells, fewer: &LineCells) -> Option<Vec<Ordinal>> {
    let covered = |sides: &[Ordinal], axis: usize| {
        let is_as_wide =
            |other: &&Vec<Ordinal>| (0..sides.len()).all(|i| i == axis || sides[i] <= other[i]);
        fewer.iter().filter(is_as_wide).map(|other| other[axis].clone()).max().unwrap_or_default()
    };
    let outside = more.iter().filter(|sides| covered(sides, 0) < sides[0]).collect_vec();
    let least = |axis| outside.iter().map(|sides| covered(sides, axis)).min();
    (0..more.first()?.len()).map(least).collect()
}

/// The verdict by the first way of pairing the board that gives one.
fn by_any_pairs(
    board: &Board,
    mut judge: impl FnMut(&Board) -> Attempt<Verdict<Cell>>,
) -> Attempt<Verdict<Cell>> {
    require(board.dimension() > 2 && board.boxes().len() <= MOST_BOXES)?;
    let mut attempts = Pairs::of(board).map(|pairs| {
        poll(0)?;
        pairs.verdict(board, &mut judge)
    });
    attempts
        .find(|attempt| !matches!(attempt, Err(NoAnswer::Inapplicable)))
        .unwrap_or(Err(NoAnswer::Inapplicable))
}

impl Theorem<Board> for Pairing {
    fn winner(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        by_any_pairs(board, |floor| Ok(oracle.winner(floor)?))
    }

    fn winning_move(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Cell> {
        let with_move = |bite: Option<Cell>| bite.map_or(Verdict::Second, Verdict::by);
        named_move(by_any_pairs(board, |floor| Ok(oracle.winning_move(floor)?.map(with_move)))?)
    }
}

impl BoardTheorem for Pairing {}

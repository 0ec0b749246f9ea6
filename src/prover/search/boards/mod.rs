//! Which theorems to try on a board.

mod moves;
mod shape;

use itertools::Itertools;

pub use self::moves::moves;
pub use self::shape::shape_questions;
use self::shape::{board_of, project, rows, settled, standard};
use super::graph::{EGraph, Generation, Id};
use crate::logic::{Boxes, GameTheorem, arms};
use crate::ordinal::Ordinal;
use crate::term::{Family, Proposition, Question, Shape, Symbol, Term};

/// The theorems that may bear on a node, each with how many generations its new terms add.
pub fn theorems(graph: &EGraph, id: Id) -> Vec<(GameTheorem, Generation)> {
    let (term, mut found) = (&graph[id].term, Vec::new());
    match *term.shape() {
        Shape::Apply(Symbol::Ask(question, family), ref arguments) => {
            // The laws about complexes give Grundy values, from which the winner follows.
            let valued = if question == Question::IsP { Question::Grundy } else { question };
            let vanishes = matches!(question, Question::Grundy | Question::MoveCount);
            if vanishes || matches!(family, Family::Named(_)) {
                let arguments = arguments.clone();
                found.push((GameTheorem::Vanishing { question: valued, family, arguments }, 0));
            }
            if let Some(board) = board_of(term) {
                BoardTheorems { graph, question, found: &mut found }.consider(&board);
            }
        }
        Shape::Apply(Symbol::Height { dimension, base }, ref sides) => {
            let (base, rest) = sides.split_at(base * (dimension - 1));
            let parts =
                Boxes::from_sides(dimension - 1, base).zip(Boxes::from_sides(dimension, rest));
            found.extend(parts.map(|(base, rest)| {
                (GameTheorem::UniqueHeight { base, rest, height: term.clone() }, 1)
            }));
        }
        _ => {}
    }
    found
}

/// A side of the board that passes the test, and the height that it has in a P-position.
pub fn height_at(term: &Term, is_wanted: impl Fn(&Term) -> bool) -> Option<(Term, Term)> {
    let board = board_of(term)?;
    let (axis, side) = board
        .iter()
        .flat_map(|sides| sides.iter().enumerate())
        .find(|(_, side)| is_wanted(side))?;
    let (_, base, rest) = over_a_base(&board, axis, side)?;
    Some((side.clone(), base.height(&rest).filter(Term::is_ground)?))
}

/// The axes with this one last; the base of the boxes that have this side along it; and the others.
fn over_a_base(board: &Boxes, axis: usize, side: &Term) -> Option<(Vec<usize>, Boxes, Boxes)> {
    let order = (0..board.dimension()).filter(|&other| other != axis).chain([axis]).collect_vec();
    let (tall, others): (Vec<_>, Vec<_>) = board.iter().partition(|sides| sides[axis] == *side);
    let poison = vec![1.into(); order.len()];
    let rest = if others.is_empty() { vec![&poison[..]] } else { others };
    let (base, rest) = (project(tall, &order[..order.len() - 1])?, project(rest, &order)?);
    Some((order, base, rest))
}

struct BoardTheorems<'a> {
    graph: &'a EGraph,
    question: Question,
    found: &'a mut Vec<(GameTheorem, Generation)>,
}

impl BoardTheorems<'_> {
    /// A board is first brought to a standard form, which then has a node of its own.
    fn consider(&mut self, asked: &Boxes) -> Option<()> {
        let board = settled(self.graph, asked)?;
        if asked.dimension() == 1 {
            self.same_game(&board.placed(&[1], 2)?, asked.clone(), vec![1]);
            return None;
        }
        let (standard, axes) = standard(&board)?;
        self.same_game(asked, standard.clone(), axes);
        if standard.iter().flatten().any(|side| side.as_constant().is_none()) {
            match self.question {
                Question::Size => return self.by_counting_cells(&standard),
                Question::PositionCount => return self.by_counting_positions(&standard),
                Question::IsP | Question::Grundy | Question::MoveCount => {}
            }
            self.by_arms(&standard);
            if standard.dimension() == 2 {
                self.in_the_plane(&standard);
            } else if self.question != Question::MoveCount {
                self.by_factors(&standard);
            }
            if self.question == Question::IsP {
                self.by_height(&standard);
            }
        }
        None
    }

    fn add(&mut self, theorem: GameTheorem) {
        self.found.push((theorem, 0));
    }

    fn same_game(&mut self, board: &Boxes, other: Boxes, axes: Vec<usize>) {
        self.found.extend(self.symmetry(board, other, axes).map(|theorem| (theorem, 0)));
    }

    fn symmetry(&self, board: &Boxes, other: Boxes, axes: Vec<usize>) -> Option<GameTheorem> {
        let question = self.question;
        (other != *board).then(|| GameTheorem::Symmetry {
            question,
            board: board.clone(),
            other,
            axes,
        })
    }

    fn knows(&self, proposition: &Proposition) -> bool {
        self.graph.truth(proposition) == Some(true)
    }

    fn by_counting_positions(&mut self, board: &Boxes) -> Option<()> {
        let (length, base) = board.iter().exactly_one().ok()?.split_last()?;
        let base = base.iter().map(|side| side.as_constant()?.to_u64()).collect::<Option<_>>()?;
        self.add(GameTheorem::BoxPositions { base, length: length.clone() });
        None
    }

    fn by_counting_cells(&mut self, board: &Boxes) -> Option<()> {
        let boxes = board.iter().map(<[_]>::to_vec).collect_vec();
        let (last, others) = boxes.split_last()?;
        let as_rows = [[0, 1], [1, 0]]
            .into_iter()
            .filter(|_| board.dimension() == 2)
            .find_map(|axes| Some((rows(&project(board.iter(), &axes)?)?, axes)));
        let theorem = match as_rows {
            _ if others.is_empty() => GameTheorem::BoxSize { sides: last.clone() },
            Some((rows, axes)) => {
                let stacked = Boxes::stack(rows.iter().cloned().map(Boxes::line))?;
                self.same_game(board, stacked, axes.into());
                GameTheorem::ListSize { rows }
            }
            None => GameTheorem::UnionSize {
                first: Boxes::new(others.to_vec())?,
                second: Boxes::new([last.clone()])?,
            },
        };
        self.add(theorem);
        None
    }

    fn by_arms(&mut self, board: &Boxes) -> Option<()> {
        let (question, dimension) = (self.question, board.dimension());
        let axis_of =
            |sides: &[Term]| sides.iter().positions(|side| *side != 1.into()).exactly_one().ok();
        let length = |axis| {
            board.iter().find(|sides| axis_of(sides) == Some(axis)).map(|sides| sides[axis].clone())
        };
        if board.iter().all(|sides| axis_of(sides).is_some()) {
            let lengths =
                (0..dimension).map(|axis| length(axis).unwrap_or_else(|| 1.into())).collect_vec();
            self.same_game(board, arms(&lengths)?, (0..dimension).collect());
            // The laws of the plane say more of who wins than the nim-sum does.
            if dimension > 2 || question == Question::Grundy {
                self.add(GameTheorem::Arms { question, lengths });
            }
            return None;
        }
        let lengths = (0..dimension)
            .map(|axis| length(axis).filter(|it| !self.knows(&it.is_finite())))
            .collect_vec();
        let is_core = |sides: &&[Term]| axis_of(sides).is_none_or(|axis| lengths[axis].is_none());
        let core = Boxes::new(board.iter().filter(is_core).map(<[_]>::to_vec))?;
        let is_informative = lengths
            .iter()
            .flatten()
            .any(|length| question == Question::IsP || length.as_constant().is_none());
        if is_informative
            && core.iter().flatten().all(|side| !self.knows(&side.is_finite().negation()))
        {
            self.add(GameTheorem::InfiniteArms { question, lengths, core });
        }
        None
    }

    fn in_the_plane(&mut self, board: &Boxes) {
        for axes in [[0, 1], [1, 0]] {
            let Some(turned) = project(board.iter(), &axes) else { continue };
            // The laws write a box that is ω wide in this way.
            if turned.iter().all(|sides| sides[1] == Ordinal::omega().into()) {
                self.same_game(board, turned.clone(), axes.into());
            }
            if let Some(rows) = rows(&turned)
                && let Some(list) = Boxes::stack(rows.iter().cloned().map(Boxes::line))
            {
                self.same_game(board, list, axes.into());
                let side: Option<Vec<_>> =
                    rows[2..].iter().map(|row| row.as_constant()?.to_u64()).collect();
                if let Some(side) = side.filter(|side| !side.is_empty())
                    && rows[1].as_constant().is_none()
                    && self.question == Question::IsP
                {
                    let (first, second) = (rows[0].clone(), rows[1].clone());
                    self.add(GameTheorem::Periodicity { first, second, side });
                }
            }
        }
        if self.question != Question::IsP {
            return;
        }
        let is_longest =
            |side: &&Term| board.iter().flatten().all(|other| self.knows(&other.is_at_most(side)));
        let [column, row] =
            [0, 1].map(|axis| board.iter().map(|sides| &sides[axis]).find(is_longest));
        if let Some(side) = column.filter(|_| column == row) {
            self.add(GameTheorem::Square { board: board.clone(), side: side.clone() });
        }
    }

    fn by_factors(&mut self, board: &Boxes) {
        for pair in (0..board.dimension()).permutations(2) {
            let others = (0..board.dimension()).filter(|axis| !pair.contains(axis)).collect_vec();
            let Some((neutral, factor)) =
                project(board.iter(), &pair).zip(project(board.iter(), &others))
            else {
                continue;
            };
            let is_arm = |sides: &[Term]| sides.contains(&1.into());
            let may_be_neutral =
                rows(&neutral).is_some_and(|rows| rows.len() == 2) || neutral.iter().all(is_arm);
            if may_be_neutral
                && neutral.iter().len() * factor.iter().len() == board.iter().len()
                && let Some(product) = factor.product(&neutral)
            {
                self.same_game(board, product, [others, pair].concat());
                self.add(GameTheorem::Product { question: self.question, factor, neutral });
            }
        }
    }

    fn by_height(&mut self, board: &Boxes) {
        if let Ok(sides) = board.iter().exactly_one() {
            self.add(GameTheorem::Stealing { sides: sides.to_vec() });
        }
        for (axis, side) in board.iter().flat_map(|sides| sides.iter().enumerate()).unique() {
            let is_longest = board.iter().all(|sides| self.knows(&sides[axis].is_at_most(side)));
            let Some((axes, base, rest)) = over_a_base(board, axis, side).filter(|_| is_longest)
            else {
                continue;
            };
            let is_known =
                base.iter().chain(rest.iter()).flatten().all(|side| side.as_constant().is_some());
            if let Some(raised) = base
                .raised(&rest, side)
                .filter(|_| side.as_constant().is_none() || board.iter().len() == 1)
            {
                let cost = Generation::from(!is_known);
                let symmetry = self.symmetry(board, raised, axes);
                let height = GameTheorem::UniqueHeight { base, rest, height: side.clone() };
                self.found.extend(symmetry.into_iter().chain([height]).map(|it| (it, cost)));
            }
        }
    }
}

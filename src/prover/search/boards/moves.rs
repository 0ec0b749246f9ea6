//! Which moves to consider: those between two boards of a branch, and those that must exist.

use itertools::Itertools;

use super::shape::{MOST_TURNS, board_of, project, settled, standard};
use crate::logic::{Boxes, GameTheorem};
use crate::ordinal::Relation;
use crate::prover::search::graph::{EGraph, Generation, Id};
use crate::prover::search::limits::within_limits;
use crate::term::{Function, Proposition, Question, Symbol, Term};

/// The cost of a move that nothing in the branch points to.
const GUESS: Generation = 2;

/// The rules of the game that may bear on the node that asks this question about this board.
pub fn theorems(
    graph: &EGraph,
    id: Id,
    question: Question,
    asked: &Boxes,
) -> Vec<(GameTheorem, Generation)> {
    let mut moves = Moves { graph, id, question, asked, found: Vec::new() };
    match (question, graph.truth(&asked.is_p())) {
        (Question::IsP, Some(false)) => moves.that_must_exist(),
        (Question::IsP, None) => moves.that_is_written(),
        (Question::IsP, Some(true)) => {
            moves.that_is_written();
            moves.to_other_boards()
        }
        (Question::Grundy, _) => {
            moves.that_is_written();
            moves.that_must_exist();
            moves.to_other_boards()
        }
        (Question::MoveCount | Question::Size | Question::PositionCount, _) => None,
    };
    moves.found
}

struct Moves<'a> {
    graph: &'a EGraph,
    id: Id,
    question: Question,
    asked: &'a Boxes,
    found: Vec<(GameTheorem, Generation)>,
}

/// A node's board as it is written, as it is reduced, and in its standard form.
struct Game {
    id: Id,
    asked: Boxes,
    board: Boxes,
    standard: Boxes,
}

impl Moves<'_> {
    fn one_bite(&self, board: Boxes, cell: Vec<Term>, option: Boxes) -> GameTheorem {
        GameTheorem::OneBite { question: self.question, board, cell, option }
    }

    /// The move by which the board is written as a bite of another.
    fn that_is_written(&mut self) -> Option<()> {
        let (board, cell) = before_the_bite(self.asked)?;
        let cost = if self.graph.id(&board.ask(self.question)).is_some() { 0 } else { GUESS };
        self.found.push((self.one_bite(board, cell, self.asked.clone()), cost));
        None
    }

    /// Whether the term asks the question about a board that is written as a bite of this one.
    fn is_an_option(&self, term: &Term) -> bool {
        let bitten = board_of(term).and_then(|option| before_the_bite(&option));
        term.symbol() == self.graph[self.id].symbol()
            && bitten.is_some_and(|(board, _)| board == *self.asked)
    }

    /// A winning move unless one is known, or a move to each lower value that the claim names.
    fn that_must_exist(&mut self) -> Option<()> {
        const MOST_VALUES: usize = 3;
        let (graph, id, board) = (self.graph, self.id, self.asked);
        (graph[id].generation == 0).then_some(())?;
        let mut quantified = graph.quantified.iter().flat_map(|it| it.proposition.subterms());
        let is_sought = quantified.any(|term| !term.is_ground() && self.is_an_option(term));
        (is_sought || !self.is_a_repeat()).then_some(())?;
        let cost = if is_sought { 0 } else { GUESS };
        if self.question == Question::IsP {
            let wins = |term| self.is_an_option(term) && graph.truth(&term.holds()) == Some(true);
            if !graph.ids().any(|other| wins(&graph[other].term)) {
                self.found.push((GameTheorem::WinningMove { board: board.clone() }, cost));
            }
            return None;
        }
        let lower = graph.classes().filter(|&other| {
            graph[other].generation == 0
                && !graph[other].term.is_property()
                && graph.relation(other, id) == Relation::LESS
        });
        for other in lower.collect_vec().into_iter().rev().take(MOST_VALUES) {
            let value = graph[other].term.clone();
            self.found.push((GameTheorem::LowerValue { board: board.clone(), value }, cost));
        }
        None
    }

    fn game(&self, id: Id) -> Option<Game> {
        let asked = board_of(&self.graph[id].term).filter(|it| it.dimension() > 1)?;
        let board = settled(self.graph, &asked)?;
        Some(Game { id, standard: standard(&board)?.0, asked, board })
    }

    /// The boards of which the same question is asked, and may have the same answer.
    fn peers(&self) -> impl Iterator<Item = Game> {
        let graph = self.graph;
        let is_peer = move |&other: &Id| {
            let relation = graph.relation(other, self.id);
            matches!(graph[other].symbol(), Some(Symbol::Ask(own, _)) if own == self.question)
                && !graph[other].is_duplicate
                && match self.question {
                    Question::IsP if graph.truth(&self.asked.is_p()) == Some(true) => {
                        relation == Relation::EQUAL
                    }
                    _ => relation.allows(Relation::EQUAL),
                }
        };
        within_limits(graph.ids().filter(is_peer)).filter_map(|other| self.game(other))
    }

    /// Whether an earlier node has the same game. The first is the one that the claim wrote.
    fn is_a_repeat(&self) -> bool {
        self.game(self.id).is_some_and(|own| {
            self.peers().take_while(|it| it.id < own.id).any(|it| it.standard == own.standard)
        })
    }

    /// For each other board that cannot be an option, the bite that is likeliest to leave it.
    fn to_other_boards(&mut self) -> Option<()> {
        let own = self.game(self.id).filter(|_| !self.is_a_repeat())?;
        let others = self.peers().unique_by(|it| it.standard.clone());
        let others = others.filter(|it| {
            it.standard != own.standard && !(is_constant(&own.board) && is_constant(&it.board))
        });
        for other in others.collect_vec() {
            let Some((doubts, cell, option)) = self.likeliest_bite(&own.board, &other) else {
                continue;
            };
            let cost = match (doubts, self.graph.relation(own.id, other.id)) {
                (0, Relation::EQUAL) => 0,
                (1..=2, Relation::EQUAL) => 1,
                (_, Relation::EQUAL) | (0, _) => GUESS,
                _ => continue,
            };
            let reductions = [&own, &other].into_iter().filter(|it| it.asked != it.board);
            let reductions = reductions.map(|it| GameTheorem::Symmetry {
                question: self.question,
                board: it.asked.clone(),
                other: it.board.clone(),
                axes: (0..it.board.dimension()).collect(),
            });
            let theorems = reductions.chain([self.one_bite(own.board.clone(), cell, option)]);
            self.found.extend(theorems.map(|theorem| (theorem, cost)).collect_vec());
        }
        if self.question == Question::IsP {
            self.to_small_boards(&own.board);
        }
        None
    }

    /// A bite that may leave the other board or a mirror image of it, with the number of its
    /// hypotheses that are in doubt.
    fn likeliest_bite(&self, board: &Boxes, other: &Game) -> Option<(usize, Vec<Term>, Boxes)> {
        let (graph, dimension) = (self.graph, board.dimension());
        let source =
            if other.board.dimension() == dimension { &other.board } else { &other.standard };
        let turns = (0..dimension).permutations(source.dimension()).take(MOST_TURNS);
        let options = turns
            .filter_map(|axes| {
                project(source.placed(&axes, dimension)?.iter(), &(0..dimension).collect_vec())
            })
            .filter(|option| {
                board.covers(option).is_some_and(|it| graph.truth(&it) != Some(false))
            });
        let bites = options.flat_map(|option| {
            inner_corners(graph, &option).into_iter().map(move |cell| (cell, option.clone()))
        });
        let possible = within_limits(bites).filter_map(|(cell, option)| {
            (graph.truth(&board.allows(&cell)?) != Some(false)).then_some(())?;
            let hypotheses = board.leaves(&cell, &option)?;
            let truths = hypotheses.conjuncts().iter().map(|it| graph.truth(it)).collect_vec();
            let doubts = truths.iter().filter(|truth| truth.is_none()).count();
            (!truths.contains(&Some(false))).then_some((doubts, cell, option))
        });
        possible.min_by_key(|&(doubts, ..)| doubts)
    }

    /// If all variable sides lie along one axis, a bite on that axis leaves a board to evaluate.
    fn to_small_boards(&mut self, board: &Boxes) -> Option<()> {
        const LONGEST: u64 = 6;
        const MOST_CELLS: u64 = 64;
        let varying =
            board.iter().flat_map(|sides| sides.iter().positions(|it| it.as_constant().is_none()));
        let axis = varying.unique().exactly_one().ok()?;
        for length in (1..=LONGEST).map(Term::from) {
            let clamp =
                |side: &Term| side.as_constant().map_or(&length, |_| side.min(&length)).clone();
            let cut = |sides: &[Term]| {
                [&sides[..axis], &[clamp(&sides[axis])], &sides[axis + 1..]].concat()
            };
            let option = settled(self.graph, &Boxes::new(board.iter().map(cut))?)?;
            let mut sides = option.iter().map(|sides| {
                sides
                    .iter()
                    .try_fold(1_u64, |cells, it| cells.checked_mul(it.as_constant()?.to_u64()?))
            });
            sides.try_fold(MOST_CELLS, |left, cells| left.checked_sub(cells?))?;
            let mut cell = vec![0.into(); board.dimension()];
            cell[axis] = length.clone();
            self.found.push((self.one_bite(board.clone(), cell, option), GUESS));
        }
        None
    }
}

fn is_constant(board: &Boxes) -> bool {
    board.iter().flatten().all(|side| side.as_constant().is_some())
}

/// The board and the cell of which [`Boxes::bite`] makes this board.
fn before_the_bite(option: &Boxes) -> Option<(Boxes, Vec<Term>)> {
    let (boxes, dimension) = (option.iter().collect_vec(), option.dimension());
    (dimension > 1 && boxes.len().is_multiple_of(dimension)).then_some(())?;
    let cuts = boxes.chunks(boxes.len() / dimension).collect_vec();
    let uncut = cuts[0].iter().zip(cuts[1]).map(|(a, b)| [&b[..1], &a[1..]].concat());
    let board = Boxes::new(uncut)?;
    let coordinate = |(axis, cut): (usize, &&[&[Term]])| {
        let lengths = cut.iter().map(|sides| &sides[axis]);
        let minimum = lengths.clone().find(|it| it.symbol() == Some(Symbol::Call(Function::Min)));
        minimum.map_or_else(|| lengths.max(), |it| it.arguments().last()).cloned()
    };
    let cell: Vec<_> = cuts.iter().enumerate().map(coordinate).collect::<Option<_>>()?;
    (board.bite(&cell)? == *option).then_some((board, cell))
}

/// The cells that may be minimal outside the board. Any bite that leaves it is at one of them.
fn inner_corners(graph: &EGraph, board: &Boxes) -> Vec<Vec<Term>> {
    const MOST: usize = 32;
    let mut corners = vec![vec![Term::from(0); board.dimension()]];
    let is = |cell: &[Term], relation, other: &[Term]| {
        let comparisons = cell.iter().zip(other).map(|(a, b)| a.is(relation, b));
        graph.truth(&Proposition::all(comparisons))
    };
    for sides in board.iter() {
        let mut next = Vec::new();
        for corner in corners {
            let is_inside = is(&corner, Relation::LESS, sides);
            let pushed = (0..sides.len())
                .map(|axis| [&corner[..axis], &sides[axis..=axis], &corner[axis + 1..]].concat());
            next.extend(pushed.filter(|_| is_inside != Some(false)));
            next.extend((is_inside != Some(true)).then_some(corner));
        }
        corners = next.into_iter().unique().take(MOST).collect();
    }
    corners
}

//! Which moves to consider: those between two boards of a branch, and those that must exist.

use itertools::Itertools;

use super::shape::{MOST_TURNS, board_of, project, settled, standard};
use crate::budget::Stop;
use crate::logic::{Boxes, GameTheorem};
use crate::ordinal::Relation;
use crate::prover::search::graph::{EGraph, Generation, Id};
use crate::prover::search::ground::GroundSolver;
use crate::term::{Function, Proposition, Question, Symbol, Term};

/// The cost of a move that nothing in the branch points to.
const GUESS: Generation = 2;

/// The rules of the game that may bear on the boards of a branch, each with its generation. Those
/// beyond the highest may be left out.
pub fn moves(
    graph: &EGraph,
    oracle: &GroundSolver<'_, '_>,
    highest: Generation,
) -> Result<Vec<(GameTheorem, Generation)>, Stop> {
    let (mut games, mut found) = (Vec::new(), Vec::new());
    for id in graph.ids() {
        if let Some(game) = Game::at(graph, id) {
            oracle.spend(20 * graph[id].arguments.len() as u64)?;
            games.push(game);
        }
    }
    for own in games.iter().filter(|it| graph[it.id].generation <= highest) {
        let mut moves = Moves { graph, oracle, games: &games, own, found: &mut found };
        let is_p = graph.truth(&own.asked.is_p()).filter(|_| own.question == Question::IsP);
        if is_p != Some(false) {
            moves.that_is_written();
        }
        if own.question == Question::Grundy || is_p == Some(false) {
            moves.that_must_exist();
        }
        if let Some(form) = &own.form
            && (own.question == Question::Grundy || is_p == Some(true))
            && !moves.is_a_repeat(form)
        {
            moves.move_to_other_boards(form)?;
            if is_p.is_some() && graph[own.id].generation.saturating_add(GUESS) <= highest {
                moves.move_to_small_boards(&form.reduced);
            }
        }
    }
    Ok(found)
}

/// A node that asks for the winner or the value of a board.
struct Game {
    id: Id,
    question: Question,
    asked: Boxes,
    /// `None` until the shape of the board is settled.
    form: Option<Form>,
}

struct Form {
    reduced: Boxes,
    standard: Boxes,
}

impl Game {
    fn at(graph: &EGraph, id: Id) -> Option<Self> {
        let node = Some(&graph[id]).filter(|node| !node.is_duplicate)?;
        let Symbol::Ask(question @ (Question::IsP | Question::Grundy), _) = node.symbol()? else {
            return None;
        };
        let asked = board_of(&node.term).filter(|board| board.dimension() > 1)?;
        let form = settled(graph, &asked)
            .and_then(|reduced| Some(Form { standard: standard(&reduced)?.0, reduced }));
        Some(Self { id, question, asked, form })
    }
}

/// The moves from and to one board.
struct Moves<'m, 'o, 'a> {
    graph: &'m EGraph,
    oracle: &'m GroundSolver<'o, 'a>,
    games: &'m [Game],
    own: &'m Game,
    found: &'m mut Vec<(GameTheorem, Generation)>,
}

/// A move that may leave the option.
struct Bite {
    cell: Vec<Term>,
    option: Boxes,
    /// How many of the conditions for that are not known to hold.
    doubts: usize,
}

impl<'m> Moves<'m, '_, '_> {
    fn add(&mut self, theorem: GameTheorem, cost: Generation) {
        self.found.push((theorem, self.graph[self.own.id].generation.saturating_add(cost)));
    }

    fn add_bite(&mut self, board: Boxes, cell: Vec<Term>, option: Boxes, cost: Generation) {
        self.add(GameTheorem::OneBite { question: self.own.question, board, cell, option }, cost);
    }

    /// The move by which the board is written as a bite of another.
    fn that_is_written(&mut self) {
        if let Some((board, cell)) = before_the_bite(&self.own.asked) {
            let is_asked = self.graph.id(&board.ask(self.own.question)).is_some();
            self.add_bite(board, cell, self.own.asked.clone(), if is_asked { 0 } else { GUESS });
        }
    }

    /// Whether the term asks the same question about a board that is written as a bite of this one.
    fn is_an_option(&self, term: &Term) -> bool {
        let bitten = || board_of(term).and_then(|option| before_the_bite(&option));
        term.symbol() == self.graph[self.own.id].symbol()
            && term.arguments().len() > self.graph[self.own.id].arguments.len()
            && bitten().is_some_and(|(board, _)| board == self.own.asked)
    }

    /// A winning move unless one is known, or a move to each lower value that the claim names. Such a
    /// move has many cases, so it is only brought in where a quantifier ranges over the bites.
    fn that_must_exist(&mut self) {
        const MOST_VALUES: usize = 3;
        let (graph, Game { id, asked: board, .. }) = (self.graph, self.own);
        let mut quantified = graph.quantified.iter().flat_map(|it| it.proposition.subterms());
        let is_sought = |term: &Term| !term.is_ground() && self.is_an_option(term);
        if graph[*id].generation > 0 || !quantified.any(is_sought) {
            return;
        }
        if self.own.question == Question::IsP {
            let wins =
                |term: &Term| graph.truth(&term.holds()) == Some(true) && self.is_an_option(term);
            if !self.games.iter().any(|other| wins(&graph[other.id].term)) {
                self.add(GameTheorem::WinningMove { board: board.clone() }, 0);
            }
            return;
        }
        let lower = graph.classes().filter(|&other| {
            graph[other].generation == 0
                && !graph[other].term.is_property()
                && graph.relation(other, *id) == Relation::LESS
        });
        for other in lower.tail(MOST_VALUES).rev() {
            let value = graph[other].term.clone();
            self.add(GameTheorem::LowerValue { board: board.clone(), value }, 0);
        }
    }

    /// The settled boards that have the same winner, or that may have the same value.
    fn peers(&self) -> impl Iterator<Item = (&'m Game, &'m Form)> + use<'m> {
        let (graph, own) = (self.graph, self.own);
        let is_peer = move |other: &&Game| {
            let relation = graph.relation(other.id, own.id);
            other.question == own.question
                && match own.question {
                    Question::IsP => relation == Relation::EQUAL,
                    _ => relation.allows(Relation::EQUAL),
                }
        };
        self.games.iter().filter(is_peer).filter_map(|game| Some((game, game.form.as_ref()?)))
    }

    /// Whether an earlier node has the same game. The first is the one that the claim wrote.
    fn is_a_repeat(&self, form: &Form) -> bool {
        let mut earlier = self.peers().take_while(|(other, _)| other.id < self.own.id);
        earlier.any(|(_, it)| it.standard == form.standard)
    }

    /// For each peer, the bite that is likeliest to leave it. That it does not is what the rule says.
    fn move_to_other_boards(&mut self, form: &Form) -> Result<(), Stop> {
        let others = self.peers().unique_by(|&(_, it)| &it.standard).filter(|(_, it)| {
            it.standard != form.standard
                && !(is_constant(&form.reduced) && is_constant(&it.reduced))
        });
        for (other, its_form) in others {
            let Some(Bite { cell, option, doubts }) =
                self.likeliest_bite(&form.reduced, its_form)?
            else {
                continue;
            };
            let cost = match (doubts, self.graph.relation(self.own.id, other.id)) {
                (0, Relation::EQUAL) => 0,
                (1..=2, Relation::EQUAL) => 1,
                (_, Relation::EQUAL) | (0, _) => GUESS,
                _ => continue,
            };
            for (game, Form { reduced, .. }) in [(self.own, form), (other, its_form)] {
                if game.asked != *reduced {
                    let (board, other) = (game.asked.clone(), reduced.clone());
                    let (question, axes) = (game.question, (0..other.dimension()).collect());
                    self.add(GameTheorem::Symmetry { question, board, other, axes }, cost);
                }
            }
            self.add_bite(form.reduced.clone(), cell, option, cost);
        }
        Ok(())
    }

    /// The bite with the fewest doubts that may leave the other board or a mirror image of it.
    fn likeliest_bite(&self, board: &Boxes, other: &Form) -> Result<Option<Bite>, Stop> {
        let (graph, dimension) = (self.graph, board.dimension());
        let is_alike = other.reduced.dimension() == dimension;
        let source = if is_alike { &other.reduced } else { &other.standard };
        let (axes, mut bites) = ((0..dimension).collect_vec(), Vec::new());
        let turns = (0..dimension).permutations(source.dimension()).take(MOST_TURNS);
        let options =
            turns.filter_map(|turn| project(source.placed(&turn, dimension)?.iter(), &axes));
        // What it costs to ask whether the option holds one box.
        let steps = 10 * (source.iter().len() * dimension) as u64;
        for option in options.unique() {
            self.oracle.spend(steps * board.iter().len() as u64)?;
            if board.covers(&option).is_none_or(|it| graph.truth(&it) == Some(false)) {
                continue;
            }
            for cell in inner_corners(graph, &option) {
                let mut asked = 0;
                let conditions = board.conditions_to_leave(&cell, &option);
                let doubts = conditions.and_then(|all| doubts(graph, all.inspect(|_| asked += 1)));
                self.oracle.spend(steps * asked)?;
                bites.extend(doubts.map(|doubts| Bite { cell, option: option.clone(), doubts }));
            }
        }
        Ok(bites.into_iter().min_by_key(|bite| bite.doubts))
    }

    /// If all variable sides lie along one axis, a bite on that axis leaves a board to evaluate.
    fn move_to_small_boards(&mut self, board: &Boxes) {
        const LONGEST: u64 = 6;
        let varying =
            board.iter().flat_map(|sides| sides.iter().positions(|it| it.as_constant().is_none()));
        let Ok(axis) = varying.unique().exactly_one() else { return };
        for length in (1..=LONGEST).map(Term::from) {
            let cut = |sides: &[Term]| {
                let own =
                    sides[axis].as_constant().map_or(&length, |_| (&sides[axis]).min(&length));
                [&sides[..axis], std::slice::from_ref(own), &sides[axis + 1..]].concat()
            };
            let option = Boxes::new(board.iter().map(cut)).and_then(|it| settled(self.graph, &it));
            let Some(option) = option.filter(is_small) else { return };
            let mut cell = vec![0.into(); board.dimension()];
            cell[axis] = length;
            self.add_bite(board.clone(), cell, option, GUESS);
        }
    }
}

/// How many of the conditions are open, unless one is known to fail.
fn doubts(graph: &EGraph, mut conditions: impl Iterator<Item = Proposition>) -> Option<usize> {
    conditions.try_fold(0, |open, condition| match graph.truth(&condition) {
        Some(holds) => holds.then_some(open),
        None => Some(open + 1),
    })
}

fn is_small(board: &Boxes) -> bool {
    const MOST_CELLS: u64 = 64;
    let cells = |sides: &[Term]| {
        sides.iter().try_fold(1_u64, |cells, side| cells.checked_mul(side.as_constant()?.to_u64()?))
    };
    board.iter().try_fold(MOST_CELLS, |left, sides| left.checked_sub(cells(sides)?)).is_some()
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

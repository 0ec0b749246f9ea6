//! Finite boards, where brute force knows the truth.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

use super::samples::Samples;
use super::{solver, standard};
use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::board::Region;
use crate::position::{Board, Cell, Eventually};
use crate::proof::{Standing, Verdict};
use crate::search::side::{self, Ending, Side};
use crate::search::{finite, ideal};
use crate::theorems::board::BoardTheorem;
use crate::theorems::huge_lines::HugeLines;
use crate::theorems::{THEOREMS, exhaustion};

/// Memoised search, straight from the definition.
#[derive(Default)]
pub struct PlainSolver(HashMap<Board, u64>);

fn legal(board: &Board) -> Vec<Cell> {
    board.cells(usize::MAX).unwrap().split_off(1)
}

impl PlainSolver {
    fn grundy(&mut self, board: &Board) -> u64 {
        if let Some(&value) = self.0.get(board) {
            return value;
        }
        let options: BTreeSet<_> =
            legal(board).iter().map(|bite| self.grundy(&board.bite(bite).unwrap())).collect();
        let value = (0..=u64::MAX).find(|value| !options.contains(value)).unwrap();
        self.0.insert(board.clone(), value);
        value
    }

    pub fn moves(&mut self, board: &Board) -> Vec<Cell> {
        legal(board)
            .into_iter()
            .filter(|bite| self.grundy(&board.bite(bite).unwrap()) == 0)
            .collect()
    }

    /// Having judged every position inside some boards that between them meet every finite theorem.
    fn of_small_boards() -> Self {
        let mut judge = Self::default();
        for text in [
            "2×24",
            "5×5",
            "3×9",
            "[20, 3, 2]",
            "2×2×6",
            "2×3×3",
            "[2, 1]×[3, 2]",
            "[2, 1]×2×3",
            "2×2×2×2",
        ] {
            judge.grundy(&text.parse().unwrap());
        }
        judge
    }
}

#[test]
fn each_theorem_by_itself_agrees_with_brute_force() {
    let (mut judge, mut solver) = (PlainSolver::of_small_boards(), solver());
    let mut used = BTreeSet::new();
    for board in judge.0.keys().map(standard).sorted().dedup() {
        let (value, moves) = (judge.grundy(&board), judge.moves(&board));
        let oracle = &mut solver.inquiry();
        for (theorem, _) in THEOREMS {
            if let Ok(found) = theorem.winner(&board, oracle) {
                let name = found.derivation.rule().name;
                assert_eq!(found.value.is_p(), value == 0, "{name} on {board}");
                assert!(
                    found.value.into_move().is_none_or(|bite| moves.contains(&bite)),
                    "{name} on {board}"
                );
                used.insert(name);
            }
            if let (true, Ok(found)) = (value > 0, theorem.winning_move(&board, oracle)) {
                assert!(moves.contains(&found.value), "{found:?}");
            }
            if let Ok(found) = theorem.moves(&board, oracle) {
                assert_eq!(found.value.iter().cloned().sorted().collect_vec(), moves, "{found:?}");
            }
            if let Ok(found) = theorem.grundy(&board, oracle) {
                assert_eq!(found.value, value, "{found:?}");
                used.insert(found.derivation.rule().name);
            }
            if let Ok(found) = theorem.losing(&board, oracle) {
                let mut open = Region::moves_of(&board).unwrap();
                for cuboid in &found.value {
                    open.remove(cuboid).unwrap();
                }
                assert!(moves.iter().all(|bite| open.contains(bite)), "{board}: {found:?}");
            }
        }
    }
    let expected = [
        "Arms",
        "Corner of three rows",
        "Finite height",
        "Poison",
        "Product",
        "Square",
        "Staircase",
        "Strategy stealing",
        "The 2×2 base",
        "Two rows",
    ];
    assert!(expected.iter().all(|name| used.contains(name)), "{used:?}");
}

#[test]
fn the_solver_agrees_with_brute_force_in_any_orientation() {
    let (mut judge, mut solver, mut samples) =
        (PlainSolver::of_small_boards(), solver(), Samples::new(1));
    for board in judge.0.keys().cloned().sorted().step_by(3) {
        let board = samples.permuted(&board);
        let (value, moves, inquiry) =
            (judge.grundy(&board), judge.moves(&board), &mut solver.inquiry());
        assert_eq!(inquiry.board_grundy(&board).unwrap().value, value, "{board}");
        let found = inquiry.board_moves(&board).unwrap().value;
        assert!(found.found == moves && found.incomplete.is_none(), "{board}: {found:?}");
        match inquiry.board_verdict(&board).unwrap().value {
            Verdict::Second => assert_eq!(value, 0, "{board}"),
            Verdict::First(_) => {
                assert!(moves.contains(&inquiry.board_move(&board).unwrap().value), "{board}");
            }
        }
    }
}

#[test]
fn exactly_the_height_gives_a_p_position() {
    let (mut judge, mut solver, mut samples) = (PlainSolver::default(), solver(), Samples::new(2));
    let mut finite = 0;
    for round in 0..120 {
        let (base, rest) = match round % 3 {
            0 => (samples.finite(&[2]), samples.finite(&[4, 4])),
            1 => (samples.finite(&[1, 2]), samples.finite(&[2, 2, 3])),
            _ => (Board::poison(2), samples.finite(&[2, 3, 2])),
        };
        let height = solver.inquiry().height_over(&base, &rest).unwrap().value;
        finite += usize::from(height < 10);
        for h in 1..10 {
            let board = rest.raised(&base, &h.into()).unwrap();
            assert_eq!(judge.grundy(&board) == 0, height == h, "{board}, height {height}");
        }
    }
    assert!(finite > 60);
}

#[test]
fn a_bite_takes_exactly_the_cells_above_it() {
    let mut samples = Samples::new(3);
    let cells =
        |board: &Board| board.cells(usize::MAX).unwrap().into_iter().collect::<BTreeSet<_>>();
    for most in [&[9, 9][..], &[4, 4, 4], &[3, 2, 3, 2]].into_iter().cycle().take(300) {
        let (a, b) = (samples.finite(most), samples.finite(most));
        assert_eq!(cells(&a.union(&b).unwrap()), &cells(&a) | &cells(&b));
        assert_eq!(cells(&a.intersection(&b).unwrap()), &cells(&a) & &cells(&b));
        assert_eq!(a == b, cells(&a) == cells(&b));
        let Some(bite) = samples.bite(&a) else { continue };
        let survives = |cell: &Cell| cell.iter().zip(bite.iter()).any(|(at, cut)| at < cut);
        assert_eq!(
            cells(&a.bite(&bite).unwrap()),
            cells(&a).into_iter().filter(survives).collect()
        );
    }
}

#[test]
fn periodicity_foretells_what_the_sieve_finds() {
    let (mut samples, budget) = (Samples::new(4), Budget::default());
    let (mut sieve, mut sides) = (finite::TableCache::default(), side::SideCache::default());
    let mut fates = BTreeSet::new();
    for most in [&[5, 5][..], &[2, 3, 2]].into_iter().cycle().take(60) {
        let rest = samples.finite(most);
        let with = |first: u64, second: u64| {
            let lines = |count: u64, length: u64| {
                [vec![Ordinal::one(); most.len() - 2], vec![count.into(), length.into()]].concat()
            };
            let lines =
                Board::from_boxes(vec![lines(1, first.max(second)), lines(2, second)]).unwrap();
            rest.union(&lines).unwrap().cut(&first.into()).unwrap()
        };
        let found =
            sides.periodicity(&Side::of(&with(99, 99), 2, &budget).unwrap(), &budget).unwrap();
        fates.insert(matches!(found.ending, Ending::Cut(_)));
        for second in [70, 69, 41, 13, 6] {
            let board = with(found.first_line(&second.into()).try_into().unwrap(), second);
            assert_eq!(sieve.is_p(&ideal(&board, &budget).unwrap(), &budget), Ok(true), "{board}");
        }
    }
    assert_eq!(fates.len(), 2);
}

#[test]
fn the_census_gives_huge_lines_the_p_positions_of_the_sieve() {
    let mut solver = solver();
    // These rows have a cut, and the periods 1, 2 and 4.
    for (row, second) in [119, 118, 120, 402].into_iter().cartesian_product(2001..2005) {
        let board = |first| Board::from_rows([first, second.into(), row.into()]).unwrap();
        let first = HugeLines.height(&board(Ordinal::omega()), &mut solver.inquiry());
        let board = board(Ordinal::omega()).cut(&first.ok().unwrap().value).unwrap();
        assert!(exhaustion::winner(&board, &mut solver.inquiry()).unwrap().value.is_p(), "{board}");
    }
}

#[test]
fn the_least_start_and_period_are_those_of_plain_search() {
    const LONGEST: u64 = 22;
    let (mut judge, mut solver) = (PlainSolver::default(), solver());
    let sides = [
        "1×1",
        "3×1",
        "3×2",
        "3×5",
        "4×2",
        "[3, 3, 3, 1]",
        "[[1, 1], [1]]",
        "[[2], [2]]",
        "[[5], [4]]",
        "2×2×1",
    ];
    for side in sides.map(|text| text.parse::<Board>().unwrap()) {
        let last = side.last_axis();
        let lines = |count: u64, length: u64| {
            [vec![Ordinal::one(); last - 1], vec![count.into(), length.into()]].concat()
        };
        let with = |p: u64, q: u64| {
            let board =
                Board::from_boxes([side.boxes(), &[lines(1, p), lines(2, q)]].concat()).unwrap();
            (board.first_lines() == [p, q].map(Ordinal::from)).then_some(board)
        };
        let mut offset = |q: u64| {
            (q..q + 9)
                .find(|&p| with(p, q).is_some_and(|board| judge.grundy(&board) == 0))
                .map(|p| p - q)
        };
        match solver.inquiry().periodicity(&side).unwrap().value {
            Eventually::Cut(cut) => {
                assert_eq!(offset(LONGEST), None, "{side}");
                assert_eq!(
                    judge.grundy(&with(99, 99).unwrap().cut(&cut.into()).unwrap()),
                    0,
                    "{side}"
                );
            }
            Eventually::Periodic { start, offsets } => {
                let found = (start..LONGEST).map(&mut offset).collect_vec();
                assert!(
                    found.iter().zip(offsets.iter().cycle()).all(|(a, &b)| *a == Some(b)),
                    "{side}"
                );
                assert!(start == 0 || offset(start - 1) != offsets.last().copied(), "{side}");
                assert!(
                    (1..offsets.len()).all(|n| found[n..] != found[..found.len() - n]),
                    "{side}"
                );
            }
        }
    }
    // The third row 120 is the first with a period above 1.
    let eventually = solver.inquiry().periodicity(&"3×120".parse().unwrap()).unwrap().value;
    let Eventually::Periodic { start, offsets } = eventually else { panic!("{eventually:?}") };
    let mut is_p = |q: u64, offset: u64| {
        let board = Board::from_rows([q + offset, q, 120].map(Ordinal::from)).unwrap();
        exhaustion::winner(&board, &mut solver.inquiry()).unwrap().value.is_p()
    };
    assert!(offsets.len() == 2 && offsets[0] != offsets[1]);
    assert!(is_p(start + 1, offsets[1]) && is_p(start, offsets[0]) && !is_p(start - 1, offsets[1]));
}

#[test]
fn a_period_is_that_of_the_p_positions_that_plain_search_finds() {
    let (mut judge, mut solver, mut periods) = (PlainSolver::default(), solver(), BTreeSet::new());
    for rows in (0..=4).combinations_with_replacement(3) {
        let rows = rows.into_iter().rev().collect_vec();
        let board =
            |long: &[u64]| Board::from_rows(long.iter().chain(&rows).map(|&row| row.into()));
        let offset = |q| (0..=10).find(|d| judge.grundy(&board(&[q + d, q]).unwrap()) == 0);
        let offsets = (10..16).map(offset).collect_vec();
        let period = (1..4).find(|&n| offsets[n..] == offsets[..offsets.len() - n]).unwrap();
        let period = if offsets.contains(&None) { 0 } else { period as u64 };
        let found = solver.inquiry().pattern(board(&[]).ok().as_ref()).unwrap();
        assert_eq!(found.value.period(), period, "{rows:?}");
        periods.insert(period);
    }
    assert_eq!(periods, [0, 1, 2].into());
}

#[test]
fn a_very_small_board_is_searched_in_any_dimension() {
    for text in ["2×2×2", "2×2×3", "3×2×2", "2×2×2×2", "3×4", "[[3, 3], [3, 2]]"] {
        let (mut solver, position) = (solver(), text.parse().unwrap());
        let winner = solver.winner(&position).unwrap().derivation;
        let bite = solver.winning_move(&position).unwrap().derivation;
        let moves = solver.winning_moves(&position).unwrap().derivation;
        for derivation in [winner, bite, moves] {
            assert!(derivation.rests_on() <= Standing::Computed, "{text}");
        }
    }
}

#[test]
fn an_answer_takes_its_strongest_standing() {
    let mut solver = solver();
    for (text, standing) in [
        ("5×ω", Standing::Elementary),
        ("ω²×ω", Standing::Elementary),
        ("[ω, ω, 3]", Standing::Elementary),
        ("[ω, 3, 2]", Standing::Elementary),
        ("[[3, 1], [1, 1]]", Standing::Computed),
        ("[ω^ω+1, ω^ω, ω^ω]", Standing::Formal),
        ("[[ω², ω²], [ω, ω]]", Standing::Formal),
        ("2×2×ω³", Standing::Formal),
        ("2×2×ω²", Standing::Formal),
        ("2×2×ω×ω³", Standing::Formal),
        ("[ω+3, ω, 7]", Standing::Formal),
        ("[ω+2, ω, 4, 2]", Standing::Published),
        ("[[ω, ω, 1], [ω, ω, 1], [2]]", Standing::Notes),
    ] {
        let winner = solver.winner(&text.parse().unwrap()).unwrap();
        assert_eq!(winner.derivation.rests_on(), standing, "{text}");
    }
    for (text, standing) in
        [("2×ω", Standing::Elementary), ("2×5", Standing::Computed), ("2×ω·2", Standing::Formal)]
    {
        let value = solver.grundy(&text.parse().unwrap()).unwrap();
        assert_eq!(value.derivation.rests_on(), standing, "{text}");
    }
}

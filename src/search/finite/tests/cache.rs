//! The questions as the solver asks them: in any orientation, and after any others.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fastrand::Rng;
use itertools::Itertools;

use super::{Case, Position, ask, board, judge_of, rows};
use crate::budget::{Budget, Limits, Monitor, Stop};
use crate::search::finite::{Ideal, Query, TableCache, estimate};

/// `values` on the given axes, with `padding` on those that it lacks.
fn turn(values: &[u64], axes: &[usize], padding: u64) -> Vec<u64> {
    axes.iter().map(|&axis| values.get(axis).copied().unwrap_or(padding)).collect()
}

fn turned(ideal: &Ideal, axes: &[usize]) -> Ideal {
    Ideal::new(ideal.boxes().iter().map(|sides| turn(sides, axes, 1)).collect())
}

/// A budget, and a flag that is set when a search reports to it.
fn watched() -> (Budget, Arc<AtomicBool>) {
    let searched = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&searched);
    let progress = Arc::new(move |_| flag.store(true, Relaxed));
    let monitor = Monitor { progress: Some(progress), ..Monitor::default() };
    (Budget::new(Limits::default(), monitor), searched)
}

/// Asks for the cut first, so that it sometimes has to search.
fn assert_moves(cache: &mut TableCache, ideal: &Ideal, moves: Vec<Vec<u64>>) {
    let (budget, last) = (Budget::default(), ideal.dimension() - 1);
    let cut = moves.iter().find(|cell| cell[..last].iter().all(|&x| x == 0)).map(|cell| cell[last]);
    assert_eq!(cache.winning_cut(ideal, &budget), Ok(cut), "{ideal:?}");
    assert_eq!(cache.winning_moves(ideal, &budget), Ok(moves), "{ideal:?}");
}

#[test]
fn a_digest_answers_for_rectangles_and_their_heights() {
    let (mut cache, budget) = (TableCache::default(), Budget::default());
    cache.is_p(&board(&[4, 70]), &budget).unwrap();
    for (m, n) in (1..=4).cartesian_product(1..=12) {
        for longer in [0, 1, 2, 5, 20] {
            let boxes = vec![vec![m, n], vec![1, n + longer]];
            let mut judge = judge_of(&boxes).unwrap();
            let moves = judge.moves_to(judge.whole(), 0);
            let ideal = Ideal::new(boxes);
            let flipped = moves.iter().map(|cell| turn(cell, &[1, 0], 0)).sorted().collect();
            assert_moves(&mut cache, &ideal, moves);
            assert_moves(&mut cache, &turned(&ideal, &[1, 0]), flipped);
        }
    }
}

#[test]
fn one_cache_answers_any_run_of_questions() {
    let (mut rng, mut cache, budget) =
        (Rng::with_seed(8), TableCache::default(), Budget::default());
    for dimension in (2..=6).cycle().take(120) {
        let mut case = Case::random(&mut rng, dimension.min(2 + dimension / 2), 1..1500);
        for _ in 0..8 {
            let position =
                if rng.bool() { case.judge.whole() } else { *rng.choice(&case.positions).unwrap() };
            let mut axes = (0..dimension).collect_vec();
            rng.shuffle(&mut axes);
            let ideal = turned(&case.ideal_of(position), &axes);
            let value = case.judge.grundy(position) as u64;
            match rng.u8(0..4) {
                0 => assert_eq!(cache.grundy(&ideal, &budget), Ok(value), "{ideal:?}"),
                1 => assert_eq!(cache.is_p(&ideal, &budget), Ok(value == 0), "{ideal:?}"),
                _ => {
                    let moves = case.judge.moves_to(position, 0);
                    let moves = moves.iter().map(|cell| turn(cell, &axes, 0)).sorted().collect();
                    assert_moves(&mut cache, &ideal, moves);
                }
            }
        }
    }
}

#[test]
fn the_p_positions_are_listed_along_the_last_axis() {
    let (mut rng, mut cache, budget) =
        (Rng::with_seed(10), TableCache::default(), Budget::default());
    for dimension in (1..=4).cycle().take(80) {
        let mut case = Case::random(&mut rng, dimension, 1..1500);
        let foot = |cell: &Vec<u64>| cell[..dimension - 1].to_vec();
        let feet = case.judge.elements(case.judge.whole()).map(foot).dedup();
        let lines = feet.map(|own| case.judge.select(|cell| foot(cell) == own)).collect_vec();
        let lengths = |p: &Position| lines.iter().map(|line| (line & p).count_ones()).collect_vec();
        case.positions.retain(|&position| case.judge.grundy(position) == 0);
        let expected = case.positions.iter().map(lengths).sorted().collect_vec();

        let mut listed = Vec::new();
        cache.each_p_position(&case.ideal, &budget, &mut |p| listed.push(p.to_vec())).unwrap();
        listed.sort();
        assert_eq!(listed, expected, "{:?}", case.ideal);
        assert_eq!(cache.count_p_positions(&case.ideal, &budget), Ok(expected.len() as u64));
    }
}

#[test]
fn published_boards_come_out_right() {
    let (mut cache, budget) = (TableCache::default(), Budget::default());
    let mut moves = |sides: &[u64]| cache.winning_moves(&board(sides), &budget).unwrap();
    assert_eq!(moves(&[12, 13]), [[9, 10], [10, 8]]);
    assert_eq!(moves(&[10, 8]), [[5, 4], [8, 3]]);
    assert_eq!(moves(&[3, 1718]), [[2, 1214]]);
    assert_eq!(moves(&[323, 4]), [[286, 3]]);
    assert_eq!(moves(&[4, 4, 4]), [[2, 3, 3], [3, 2, 3], [3, 3, 2]]);
    assert_eq!(cache.grundy(&board(&[10, 10]), &budget), Ok(19));
    assert_eq!(cache.grundy(&board(&[3, 100]), &budget), Ok(217));
}

#[test]
fn a_long_first_line_is_cut_at_its_height() {
    let (mut cache, budget) = (TableCache::default(), Budget::default());
    assert_eq!(cache.winning_moves(&rows(&[u64::MAX, 3, 2]), &budget).unwrap(), [[0, 5]]);
    assert_eq!(cache.winning_moves(&board(&[u64::MAX, 1]), &budget).unwrap(), [[1, 0]]);
    let arms = Ideal::new(vec![vec![6, 1, 1], vec![1, 1 << 60, 1], vec![1, 1, 4]]);
    assert_eq!(cache.winning_moves(&arms, &budget).unwrap(), [[0, 1 + (5 ^ 3), 0]]);
}

#[test]
fn a_searched_position_answers_for_its_parts() {
    let parts = [board(&[9, 2]), board(&[2, 1, 7]), rows(&[3, 3, 2, 1, 1]), board(&[1, 1])];
    for (whole, question) in [
        (board(&[9, 10]), Query::Grundy),
        (board(&[3, 400]), Query::Moves),
        (board(&[3, 9, 2]), Query::Winner),
    ] {
        let (mut cache, (budget, searched)) = (TableCache::default(), watched());
        ask(&mut cache, &whole, question, &budget).unwrap();
        let bytes = cache.bytes();
        searched.store(false, Relaxed);
        for part in &parts {
            ask(&mut cache, part, question, &budget).unwrap();
            cache.winning_moves(part, &budget).unwrap();
        }
        assert_eq!((cache.bytes(), searched.load(Relaxed)), (bytes, false), "{whole:?}");
    }
}

#[test]
fn growing_boards_share_searches() {
    let (mut cache, budget) = (TableCache::default(), Budget::default());
    let mut bytes_after = |n| cache.is_p(&board(&[3, n]), &budget).map(|_| cache.bytes()).unwrap();
    assert!((400..800).map(&mut bytes_after).dedup().count() < 8);
}

#[test]
fn a_step_budget_is_charged_on_a_hit_as_on_a_miss() {
    let (ideal, budget) = (board(&[7, 9]), Budget::default());
    let seconds = estimate(&ideal, Query::Winner, &budget).seconds;
    let mut warm = TableCache::default();
    warm.is_p(&board(&[10, 10]), &budget).unwrap();
    for mut cache in [TableCache::default(), warm] {
        let limited = budget.with_step_budget(2.5 * seconds);
        let answers = [(); 3].map(|()| cache.is_p(&ideal, &limited));
        assert_eq!(answers, [Ok(false), Ok(false), Err(Stop::OutOfSteps)]);
    }
}

//! Each method on its own, at every sub-position.

use fastrand::Rng;
use fearless_simd::Level;
use itertools::Itertools;

use super::{Case, board, rows};
use crate::budget::{Budget, Estimate, Meter};
use crate::search::finite::method::Method;
use crate::search::finite::plan::Plan;
use crate::search::finite::shape::LineLayout;
use crate::search::finite::{Ideal, Tablebase, Tuning, count, plane};

fn run(shape: &LineLayout, method: Method, tuning: Tuning, threads: usize) -> Box<dyn Tablebase> {
    let plan = Plan { shape: shape.clone(), method, estimate: Estimate::HOPELESS };
    plan.run(tuning, &Meter::new(&Budget::default(), threads, 0)).unwrap()
}

fn random_shape(rng: &mut Rng, ideal: &Ideal) -> LineLayout {
    let mut axes = (0..ideal.dimension()).collect_vec();
    rng.shuffle(&mut axes);
    LineLayout::new(ideal, &axes).unwrap()
}

/// Blocks and leaves so small that a small shape has many of each.
fn random_tuning(rng: &mut Rng) -> Tuning {
    let simd = if rng.bool() { Level::new() } else { Level::baseline() };
    let mut size = |most: usize| {
        let scale = rng.u32(0..=most.ilog2());
        rng.usize(1..=1 << scale)
    };
    Tuning {
        leaf: size(plane::sieve::LEAF),
        block_factor: size(1 << 13) as f64 / 64.0,
        value_leaf: size(2 * plane::values::LEAF).min(plane::values::LEAF),
        value_block: size(1 << 13),
        block_rows: size(64),
        round: (size(512) + 3).min(255) as u8,
        bands: size(4),
        simd,
    }
}

/// Runs the `methods` for each of some random shapes, and compares all that they say with the
/// judge.
fn check(seed: u64, dimension: usize, methods: impl Fn(&mut Rng, &LineLayout) -> Vec<Method>) {
    let mut rng = Rng::with_seed(seed);
    for size in [1..30, 30..300, 300..1000, 1000..6000].into_iter().cycle().take(32) {
        let mut case = Case::random(&mut rng, dimension, size);
        let shape = random_shape(&mut rng, &case.ideal);
        let line_cells = |line| {
            let foot = shape.cell(line, 0, dimension);
            case.judge.select(|cell| shape.axes()[1..].iter().all(|&a| cell[a] == foot[a]))
        };
        let lines = shape.lines.iter().map(line_cells).collect_vec();
        for method in methods(&mut rng, &shape) {
            let (tuning, threads) = (random_tuning(&mut rng), rng.usize(1..=3));
            let table = run(&shape, method, tuning, threads);
            let mut p_positions = Vec::new();
            for &position in &case.positions {
                let lengths = lines.iter().map(|line| (line & position).count_ones()).collect_vec();
                let (value, coverage) = (case.judge.grundy(position) as u64, method.coverage());
                let (is_p, grundy) = (table.is_p(&lengths), table.grundy(&lengths));
                assert!(
                    is_p.map_or(!coverage.thorough, |is_p| is_p == (value == 0))
                        && grundy.map_or(!coverage.values, |grundy| grundy == value),
                    "{method:?} with {tuning:?} on {lengths:?} in {:?}",
                    shape.lengths(),
                );
                if value == 0 {
                    p_positions.push(lengths);
                }
            }
            if method.coverage().thorough {
                let mut listed = Vec::new();
                let mut list = |lengths: &[u32]| {
                    listed.push(lengths[..lines.len()].to_vec());
                    Ok(())
                };
                table.each_p(&mut list).unwrap();
                assert_eq!(table.count_p(&Budget::default()), Ok(p_positions.len() as u64));
                assert!(listed.iter().sorted().eq(p_positions.iter().sorted()), "{method:?}");
            }
        }
    }
}

#[test]
fn the_block_sieve_agrees_with_the_judge() {
    check(1, 2, |_, _| vec![Method::BlockSieve; 3]);
}

#[test]
fn block_values_agree_with_the_judge() {
    check(12, 2, |_, _| vec![Method::BlockValues; 2]);
}

#[test]
fn heights_agree_with_the_judge() {
    let methods = [false, true].map(|thorough| Method::Heights { thorough });
    check(2, 2, |_, shape| {
        if (2..=plane::thin::MAX_ROWS).contains(&shape.lines.len()) {
            methods.to_vec()
        } else {
            Vec::new()
        }
    });
}

#[test]
fn thin_values_agree_with_the_judge() {
    check(9, 2, |_, shape| Vec::from_iter((shape.lines.len() <= 20).then_some(Method::ThinValues)));
}

#[test]
fn the_searches_in_space_agree_with_the_judge() {
    for dimension in 2..=5 {
        check(dimension as u64, dimension, |rng, shape| {
            let mut sieve = || Method::SpaceSieve { split: rng.usize(1..=shape.lines.len()) };
            vec![sieve(), sieve(), Method::Values]
        });
    }
}

/// These shapes are beyond the judge, and have rows of many words and blocks of many pages.
#[test]
fn the_methods_agree_with_each_other_on_larger_shapes() {
    let mut rng = Rng::with_seed(6);
    let shapes = [
        rows(&[700, 520, 9]),
        rows(&[330, 140, 70]),
        board(&[4, 70]),
        rows(&[20, 17, 17, 12, 9, 9, 4, 1]),
    ];
    for ideal in shapes {
        let shape = LineLayout::new(&ideal, &[1, 0]).unwrap();
        let tables = [
            run(&shape, Method::Heights { thorough: true }, Tuning::default(), 1),
            run(&shape, Method::BlockSieve, Tuning::default(), 1),
            run(&shape, Method::BlockSieve, Tuning { block_factor: 400.0, ..Tuning::default() }, 3),
            run(&shape, Method::SpaceSieve { split: shape.lines.len() / 3 }, Tuning::default(), 2),
        ];
        for _ in 0..300 {
            let mut lengths =
                shape.lengths().iter().map(|&n| rng.u32(0..=n)).sorted().rev().collect_vec();
            for first in lengths[1].max(1)..=shape.lengths()[0] {
                lengths[0] = first;
                assert!(tables.iter().map(|table| table.is_p(&lengths)).all_equal(), "{lengths:?}");
            }
        }
    }
}

/// These shapes have several layers of heights, which several threads share.
#[test]
fn heights_agree_with_the_sieve_across_layers() {
    let mut rng = Rng::with_seed(11);
    for most in [
        &[400, 330][..],
        &[520, 400, 200],
        &[900, 800, 3],
        &[200, 150, 70, 66],
        &[150, 140, 70, 9, 5],
        &[100, 80, 9, 9, 5, 3, 2],
    ] {
        let lengths = most.iter().map(|&n| rng.u64(n - n / 8..=n)).sorted().rev().collect_vec();
        let shape = LineLayout::new(&rows(&lengths), &[1, 0]).unwrap();
        let tuning = Tuning { block_factor: 10.0 + 300.0 * rng.f64(), ..Tuning::default() };
        let sieve = run(&shape, Method::BlockSieve, tuning, 2);
        let [all, digest] = [true, false].map(|thorough| {
            let tuning = Tuning { bands: rng.usize(1..=6), ..random_tuning(&mut rng) };
            run(&shape, Method::Heights { thorough }, tuning, rng.usize(1..=3))
        });
        let budget = Budget::default();
        assert_eq!(all.count_p(&budget), sieve.count_p(&budget), "{lengths:?}");
        let mut check = |p: &[u32]| {
            assert!(all.is_p(p) == Some(true) && digest.is_p(p) != Some(false), "{p:?}");
            Ok(())
        };
        sieve.each_p(&mut check).unwrap();
    }
}

/// Here a set of heads has hundreds of words.
#[test]
fn the_searches_in_space_agree_with_each_other() {
    let shape = LineLayout::new(&board(&[2, 3, 10]), &[2, 0, 1]).unwrap();
    let p_positions = |method| {
        let mut listed = Vec::new();
        let mut list = |lengths: &[u32]| {
            listed.push(lengths.to_vec());
            Ok(())
        };
        run(&shape, method, Tuning::default(), 2).each_p(&mut list).unwrap();
        listed.into_iter().sorted().collect_vec()
    };
    assert_eq!(p_positions(Method::SpaceSieve { split: 5 }), p_positions(Method::Values));
}

/// Here the values run to several words, and past one round.
#[test]
fn the_methods_for_values_agree_with_each_other() {
    let shape = LineLayout::new(&rows(&[260, 110, 5]), &[1, 0]).unwrap();
    let methods = [Method::BlockValues, Method::ThinValues, Method::Values];
    let tables = methods.map(|method| run(&shape, method, Tuning::default(), 2));
    let lengths = [1..=260, 0..=110, 0..=5].into_iter().multi_cartesian_product();
    for lengths in lengths.filter(|lengths| lengths.iter().rev().is_sorted()) {
        assert!(tables.iter().map(|table| table.grundy(&lengths)).all_equal(), "{lengths:?}");
    }
}

#[test]
fn counts_are_exact_in_the_plane_and_close_in_space() {
    let mut rng = Rng::with_seed(7);
    for dimension in (2..=4).cycle().take(60) {
        let case = Case::random(&mut rng, dimension, 1..5000);
        let lines = LineLayout::new(&case.ideal, &case.ideal.axes()).unwrap().lines;
        let truth = case.positions.len() as f64 + 1.0;
        if dimension == 2 {
            assert!((count::in_plane(&lines) - truth).abs() < 1e-6, "{:?}", case.ideal);
        }
        for count in [count::heads(&lines)[lines.len()], count::tails(&lines)[0]] {
            assert!((0.5..2.0).contains(&(count / truth)), "{count} for {:?}", case.ideal);
        }
    }
}

//! The sets of positions and the parts of a position, against the rules of the game.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use itertools::Itertools;

use super::{calculator, run, seeds};

/// A board, as its cells.
type Cells = BTreeSet<Vec<u64>>;

fn random_board(rng: &mut Rng, dimension: usize) -> Cells {
    let longest = [6, 3, 2][dimension - 2];
    let cells_of_a_box = |_| {
        let sides = (0..dimension).map(|_| 0..rng.u64(1..=longest));
        sides.collect_vec().into_iter().multi_cartesian_product()
    };
    (0..2).flat_map(cells_of_a_box).collect()
}

fn spelled(board: &Cells) -> String {
    let each = |cell: &Vec<u64>| cell.iter().map(|at| at + 1).join("×");
    format!("({})", board.iter().map(each).join(" ∪ "))
}

fn options(board: &Cells) -> impl Iterator<Item = Cells> {
    board.iter().skip(1).map(|bite| {
        let is_spared = |cell: &&Vec<u64>| bite.iter().zip(*cell).any(|(a, b)| a > b);
        board.iter().filter(is_spared).cloned().collect()
    })
}

/// Also records that of every position inside.
fn remoteness(board: &Cells, known: &mut BTreeMap<Cells, u64>) -> u64 {
    if let Some(&moves) = known.get(board) {
        return moves;
    }
    let after = options(board).map(|option| remoteness(&option, known)).collect_vec();
    let quickest_win = after.iter().filter(|moves| moves.is_multiple_of(2)).min();
    let moves = quickest_win.or(after.iter().max()).map_or(0, |moves| moves + 1);
    known.insert(board.clone(), moves);
    moves
}

#[test]
fn generated_sets_and_remoteness_agree_with_brute_force() {
    let mut calculator = calculator(60);
    for seed in seeds(45) {
        let board = random_board(&mut Rng::with_seed(seed), 2 + seed as usize % 3);
        let mut known = BTreeMap::new();
        let (moves, p) = (remoteness(&board, &mut known), spelled(&board));
        let lost = known.iter().filter(|(_, moves)| moves.is_multiple_of(2)).map(|(it, _)| it);
        let claims = [
            format!("remoteness({p}) = {moves} and size({p}) = {}", board.len()),
            format!(
                "count(positions({p})) = {0} and count({{q : q in positions({p})}}) = {0}",
                known.len()
            ),
            format!("p_positions({p}) = {{{}}}", lost.clone().map(spelled).join(", ")),
            format!("count(p_positions({p})) = {}", lost.count()),
            format!("{{q in positions({p}) : q in p_positions({p})}} = p_positions({p})"),
            format!("options({p}) = {{{}}}", options(&board).map(|it| spelled(&it)).join(", ")),
        ];
        for claim in claims {
            let object = run(&mut calculator, &format!("claim {claim}")).remove(0);
            assert_eq!(object["verdict"], "proved", "seed {seed}: {claim:.200}: {object}");
        }
    }
}

#[test]
fn a_binder_takes_each_position_once_in_the_order_of_its_rows() {
    let listed = |set: &str| -> Vec<Vec<u64>> {
        let table = run(&mut calculator(60), &format!("table p in {set}: 0")).remove(0);
        let rows = table["rows"].as_array().unwrap().iter();
        rows.map(|row| serde_json::from_value(row[0].clone()).unwrap()).collect()
    };
    let inside = listed("positions(8×8)");
    assert!(inside.len() == 12_869 && inside.is_sorted_by(|a, b| a < b));
    for cells in 1..=8 {
        let expected = inside.iter().filter(|rows| rows.iter().sum::<u64>() == cells);
        assert!(expected.eq(&listed(&format!("partitions({cells})"))), "{cells} cells");
    }
    // Its search is turned, and its lengths pass one byte.
    let lost = listed("p_positions(7×3 ∪ 2×300)");
    assert!(lost.contains(&vec![300, 299]) && lost.is_sorted_by(|a, b| a < b));
}

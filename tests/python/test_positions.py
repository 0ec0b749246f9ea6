import functools
import itertools
import pickle

import pytest

from ordinal_chomp import ChompError, InSummand, Ordinal, Player, Position, Solver

w = Ordinal("ω")
Rows = tuple[int, ...]


def options(rows: Rows) -> dict[tuple[int, int], Rows]:
    cells = [(i, j) for i, length in enumerate(rows) for j in range(length)][1:]
    return {(i, j): rows[:i] + tuple(min(it, j) for it in rows[i:] if j) for i, j in cells}


@functools.cache
def grundy(rows: Rows) -> int:
    values = set(map(grundy, options(rows).values()))
    return next(n for n in itertools.count() if n not in values)


def test_the_solver_agrees_with_plain_search() -> None:
    solver = Solver(time_limit=None)
    for rows in itertools.combinations_with_replacement(range(5, 0, -1), 3):
        position = Position(list(rows))
        winning = {cell for cell, rest in options(rows).items() if grundy(rest) == 0}
        assert position.rows == rows
        assert solver.grundy(position).value == grundy(rows)
        assert solver.moves(position).value == winning
        move = solver.move(position).value
        assert move in winning if winning else move is None
        assert solver.winner(position).value is (Player.FIRST if winning else Player.SECOND)
        assert {cell: position.bite(cell).rows for cell in options(rows)} == options(rows)


def test_an_answer_says_what_it_rests_on() -> None:
    answer = Solver().move("3×(ω+1)", explain=True)
    assert (answer.value, answer.rests_on) == ((2, 5), "formal")
    assert "Three rows" in str(answer)
    assert Solver().winner("subsets(7)").rests_on == "cited"
    assert Solver(cited=False, memory_limit="16M").winner("subsets(7)").rests_on is None


def test_the_ways_to_make_a_position_agree() -> None:
    ways = [
        Position("[ω+1, ω+1, 5]"),
        Position([w + 1, w + 1, 5]),
        Position("[a, a, b]", a=w + 1, b=5),
        Position.box(3, w + 1).bite((2, 7), (2, 5)),
        Position.box(2, w + 1) | Position.box(3, 5),
        Position([w**2, w**2, 5]) & Position.box(w, w + 1),
    ]
    assert set(ways) == {ways[0].bite()}
    assert sorted(ways[0].boxes) == [(2, w + 1), (3, 5)]
    assert ((1, w) in ways[0], (2, w) in ways[0]) == (True, False)


def test_a_move_on_a_complex_is_a_set() -> None:
    move = Solver().move("complex({1,2}, {3})").value
    assert isinstance(move, frozenset)
    assert Position("complex({1,2}, {3})").bite(move) == Position("complex({2}, {3})")


def test_a_move_in_a_sum_names_its_summand() -> None:
    game = Position("divisors(8)") + Position([2])
    moves = Solver().moves(game).value
    assert moves == {InSummand(1, 4)}
    assert pickle.loads(pickle.dumps(moves)) == moves
    assert game.bite(InSummand(1, 4)) == Position("divisors(2) + [2]")


@pytest.mark.parametrize("text", ["1×1", "2×ω×3 ∪ ω×1×ω²", "[10^5000, 1]", "wheel(5)", "complex()"])
def test_a_position_survives_pickle_and_repr(text: str) -> None:
    position = Position(text)
    assert pickle.loads(pickle.dumps(position)) == eval(repr(position)) == position


def test_faults_name_their_causes() -> None:
    with pytest.raises(ChompError, match="not a position"):
        Position("ω")
    with pytest.raises(ChompError, match="poison"):
        Position("2×2").bite((0, 0))
    for text in ["ω×2", "2×2×2", "cycle(4)"]:
        with pytest.raises(ValueError, match="board"):
            _ = Position(text).rows

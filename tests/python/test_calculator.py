import json
from pathlib import Path

import numpy as np
import pytest

from ordinal_chomp import Calculator, ChompError, ChompNote, Ordinal, Player, Position

w = Ordinal("ω")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1 = 1", True),
        ("false", False),
        ("0", 0),
        ("2^64", 2**64),
        pytest.param("10^20000+1", 10**20_000 + 1, id="huge"),
        ("ω²+1", w**2 + 1),
        ("second", Player.SECOND),
        ("none", None),
        ("(1, ω)", (1, w)),
        ("40×41×42", Position.box(40, 41, 42)),
        ("{}", frozenset()),
        ("2..4", frozenset({2, 3, 4})),
        ("7..10^30", range(7, 10**30 + 1)),
        ("{{1}, {2, 3}}", frozenset({frozenset({1}), frozenset({2, 3})})),
        ("{(0, 2), (ω, 2^70)}", frozenset({(0, 2), (w, 2**70)})),
        ("p_positions(2×2)", frozenset({Position([1]), Position([2, 1])})),
    ],
)
def test_values_cross_in_both_directions(calc: Calculator, text: str, value: object) -> None:
    found = calc.eval(text)
    assert type(found) is type(value)
    assert found == value
    assert calc.eval(f"v = ({text})", v=value) is True


def test_other_python_values_are_taken_too(calc: Calculator) -> None:
    assert calc.eval("v", v=np.int64(5)) == 5
    assert calc.eval("v", v=[[w, 2], [1]]) == Position("[[ω, 2], [1]]")
    assert calc.eval("v", v=range(9, 0, -4)) == {1, 5, 9}
    assert calc.eval("v", v=range(3, 3)) == set()
    assert calc.eval("count(v)", v={range(2), range(10**9)}) == 2


@pytest.mark.parametrize(
    ("value", "error"),
    [("1+1", TypeError), (0.5, TypeError), (-1, ValueError), ((3,), ValueError)],
)
def test_a_value_is_never_guessed(calc: Calculator, value: object, error: type[Exception]) -> None:
    with pytest.raises(error):
        calc.let(v=value)


@pytest.mark.parametrize("name", ["ω", "forall", "a = 1; let b"])
def test_only_a_name_gets_a_value(calc: Calculator, name: str) -> None:
    with pytest.raises(ChompError):
        calc.let(**{name: 1})


def test_names_are_kept_and_eval_leaves_ans(calc: Calculator) -> None:
    calc.run("let double(a) = a·2\nn+1", n=w)
    assert calc.eval("\n  double(\n n)\n") == w * 2
    assert calc.eval("ans") == w + 1
    with pytest.raises(ChompError, match="has no value"):
        Calculator().eval("n")


def test_each_statement_has_its_result(calc: Calculator) -> None:
    results = calc.run("3×ω; 2×ω; claim 1+ω = ω; refute 1 = 2; claim 1 = 2; set")
    won, lost, proved, refuted, failed, settings = results
    assert (won.value, won.winner, won.move) == (Position("3×ω"), "first", (2, 0))
    assert (lost.winner, lost.move, lost.rests_on) == ("second", None, "elementary")
    claims = [(it.value, it.is_as_expected) for it in (proved, refuted, failed)]
    assert claims == [(True, True), (False, True), (False, False)]
    assert not results.is_as_expected
    assert json.loads(failed.render("json"))["verdict"] == "refuted"
    with pytest.raises(ValueError, match="`set` has no value"):
        _ = settings.value
    with pytest.raises(ValueError, match="suits only"):
        won.render("csv")


def test_a_result_does_not_pass_for_its_value(calc: Calculator) -> None:
    results = calc.run("claim 1 = 2")
    for result in results, results[0]:
        with pytest.raises(TypeError, match="`value`"):
            bool(result)
    with pytest.raises(TypeError, match="`value`"):
        _ = results[0] != 1


def test_an_error_ends_the_script_and_keeps_what_came_before(calc: Calculator) -> None:
    with pytest.raises(ChompError, match="would be negative") as caught:
        calc.run("let a = 1\nlet b = 1 - 2\nlet a = 3")
    assert "2 | let b = 1 - 2" in caught.value.__notes__[0]
    assert calc.eval("a") == calc.last_run[0].value == 1


def test_a_note_is_not_lost(calc: Calculator) -> None:
    assert "probable" in calc.run("is_prime(2^127-1)")[0].notes[0]
    with pytest.warns(ChompNote, match="probable") as caught:
        assert calc.eval("is_prime(2^127-1)") is True
    assert caught[0].filename == __file__


def test_scripts_have_files(
    calc: Calculator, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    Path("a.chomp").write_text('let a = 5; certify 2×3, "a.jsonl"', encoding="utf-8")
    calc.run('load "a.chomp"')
    assert calc.eval("a") == 5
    assert json.loads(Path("a.jsonl").read_text(encoding="utf-8").splitlines()[0])

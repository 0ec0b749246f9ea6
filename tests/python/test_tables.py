import pandas as pd
import pytest

from ordinal_chomp import Calculator, ChompError, Ordinal, Table, Unknown, UnknownError

w = Ordinal("ω")


def test_a_frame_has_every_digit(calc: Calculator) -> None:
    table = calc.table("n in 1..2: n, 2^62+n, 2^63+n, 10^5000+n, ω·n, n = 1, move(2×n)")
    frame = table.to_pandas()
    assert list(frame.dtypes.map(str)) == ["int64"] * 3 + ["object"] * 3 + ["bool", "object"]
    assert list(frame.columns[:3]) == ["n", "n", "2^62+n"]
    rows = [tuple(row) for row in frame.itertuples(index=False)]
    assert rows[1] == (2, 2, 2**62 + 2, 2**63 + 2, 10**5000 + 2, w * 2, False, (1, 1))
    assert rows == list(table.rows)


def test_a_grid_has_a_row_for_each_instance(calc: Calculator) -> None:
    table = calc.run("table m in 3..4, n in m..4: count(moves(m×n))")[0].value
    assert isinstance(table, Table)
    assert table.columns == ("m", "n", "count(moves(m×n))")
    assert table.rows == ((3, 3, 1), (3, 4, 1), (4, 4, 1))
    assert table.to_pandas().attrs["rests_on"] == table.rests_on == "computed"


def test_a_table_may_be_longer_than_that_of_a_statement(calc: Calculator) -> None:
    frame = calc.table("n in 1..top: n, n, n, n", top=30_000).to_pandas()
    assert frame.shape == (30_000, 5)
    assert list(frame.iloc[:, 4]) == list(range(1, 30_001))


def test_unknown_stays_unknown_in_a_frame(calc: Calculator) -> None:
    table = calc.table("n in {2, ω}: if winner(ω×ω×n) = first then 2^53+1 else 0")
    column = table.to_pandas().iloc[:, 1]
    assert column[0] == 2**53 + 1
    assert isinstance(column[1], Unknown)
    assert "unknown" in repr(column.to_frame())
    assert "unknown" in column.to_frame().to_html()
    for use in [
        lambda it: it == 0,
        lambda it: it > 0,
        lambda it: it.astype(bool),
        lambda it: it.max(),
    ]:
        with pytest.raises(UnknownError):
            column.pipe(use)
    for use in [lambda it: it.sum(), lambda it: it.mean(), lambda it: it.astype(float)]:
        with pytest.raises(TypeError):
            column.pipe(use)
    gaps = table.to_pandas(unknown_as_na=True).iloc[:, 1]
    assert (str(gaps.dtype), gaps[0], gaps[1] is pd.NA) == ("Int64", 2**53 + 1, True)


def test_rows_that_may_be_missing_show_as_unknown(calc: Calculator) -> None:
    table = calc.table("n in {2, ω}, c in moves(ω×ω×n): c[0], c[1]")
    assert [row[0] for row in table.rows[:3]] == [2, 2, w]
    assert all(isinstance(value, Unknown) for value in table.rows[-1][1:])
    with pytest.raises(UnknownError):
        calc.table("c in moves(ω×ω×ω): c[0]")


def test_a_faulty_cell_is_an_error_and_the_others_are_kept(calc: Calculator) -> None:
    with pytest.raises(ChompError, match="for n = 2"):
        calc.table("n in 1..2: 1-n")
    assert calc.last_table
    first, second = calc.last_table.rows
    assert first == (1, 0)
    assert "negative" in second[1].reason

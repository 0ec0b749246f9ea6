from collections.abc import Iterator
from pathlib import Path

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from ordinal_chomp import Calculator, ChompError, Position

STYLES = Path(__file__).parents[2] / "src/page/web/style"


@pytest.mark.parametrize(
    ("statement", "markup"),
    [
        ("3×ω", "<math"),
        ("show 3×4", "<svg"),
        ("table n in 1..2: n", '<table class="values">'),
        ("explain 3×ω", 'class="derivation"'),
        ("explain forall α: 1+α ≥ α", 'class="proof"'),
    ],
)
def test_a_result_displays_as_on_the_page(calc: Calculator, statement: str, markup: str) -> None:
    results = calc.run(statement)
    assert results._repr_html_() == results[0]._repr_html_()
    style, body = str(results._repr_html_()).split("</style>", 1)
    assert markup in body
    assert " ".join((STYLES / "answers.css").read_text(encoding="utf-8").split()) in style
    assert ":root" not in style


def test_a_position_displays_as_a_picture() -> None:
    assert "<svg" in str(Position("[ω, 3]")._repr_html_())


def test_what_the_user_wrote_stays_text(calc: Calculator) -> None:
    with pytest.raises(ChompError):
        calc.run('print "<img src=1>"; claim "<img src=2>": 1 = 1; 1 <img src=3>')
    html = str(calc.last_run._repr_html_())
    assert "<img" not in html
    assert all(f"src={n}" in html for n in (1, 2))
    assert html.count("&lt;") >= 3


@pytest.fixture
def shell(tmp_path: Path) -> Iterator[InteractiveShell]:
    shell = InteractiveShell.instance(ipython_dir=str(tmp_path))
    shell.run_cell("%load_ext ordinal_chomp").raise_error()
    yield shell
    InteractiveShell.clear_instance()


def test_the_magic_runs_a_cell_and_keeps_its_names(shell: InteractiveShell) -> None:
    with capture_output() as captured:
        shell.run_cell("%%chomp\nlet n = 3\nshow n×ω").raise_error()
        shell.run_cell("%%chomp\n{n, 4}").raise_error()
    _, picture, value = (output.data for output in captured.outputs)
    assert "<svg" in picture["text/html"]
    assert value["text/plain"] == "{3, 4}"


def test_the_magic_shares_a_calculator_and_stops_at_an_error(
    shell: InteractiveShell, calc: Calculator
) -> None:
    shell.user_ns["mine"] = calc
    with capture_output() as captured:
        outcome = shell.run_cell("%%chomp mine\nlet a = 1\n1 - 2\nlet a = 2")
        assert not shell.run_cell("%%chomp other\n1").success
    assert isinstance(outcome.error_in_exec, ChompError)
    assert "would be negative" in captured.outputs[-1].data["text/html"]
    assert "not the name of a Calculator" in captured.stderr
    assert calc.eval("a") == 1

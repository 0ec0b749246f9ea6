import doctest
import os
import re
from pathlib import Path
from typing import Any

import nbclient
import nbformat

import ordinal_chomp

DOCS = Path(__file__).parents[2] / "docs"


def test_the_examples_are_true() -> None:
    manual = re.sub(r"^```.*", "", (DOCS / "python.md").read_text(encoding="utf-8"), flags=re.M)
    examples = doctest.DocTestParser().get_doctest(manual, {}, "python.md", "docs/python.md", 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for outcome in runner.run(examples), doctest.testmod(ordinal_chomp):
        assert outcome.attempted > 0
        assert outcome.failed == 0


def texts(notebook: Any) -> list[str]:
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    return [output.get("text") or output.data["text/plain"] for output in outputs]


def test_the_notebook_runs_and_is_up_to_date() -> None:
    """`UPDATE_DOCS=1` rewrites it."""
    path = DOCS / "period-starts.ipynb"
    notebook = nbformat.read(path, as_version=4)
    written = texts(notebook)
    nbclient.NotebookClient(notebook, record_timing=False).execute()
    if "UPDATE_DOCS" in os.environ:
        nbformat.write(notebook, path)
    else:
        assert texts(notebook) == written

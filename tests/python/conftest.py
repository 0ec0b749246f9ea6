import pytest

from ordinal_chomp import Calculator


@pytest.fixture
def calc() -> Calculator:
    """It has no time limit, so that no test depends on the speed of the machine."""
    return Calculator(time_limit=None, checkpoints=False)

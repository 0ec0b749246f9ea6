"""What the module raises, and what it warns of."""


class ChompError(ValueError):
    """A fault in the calculator's input."""


# No TypeError or ValueError, since pandas catches those and takes them for "not equal".
class UnknownError(Exception):
    """Something unknown was used as if it were known."""


class ChompNote(UserWarning):
    """A remark on a value that has no `Result` to hold it."""

"""Answers that are not known, and refuse to pass for any value."""

from dataclasses import dataclass
from typing import Any, NoReturn

from ._errors import UnknownError


@dataclass(frozen=True, eq=False, repr=False)
class Unknown:
    """Why there is no value. Test for it with `isinstance`, since `if` and `==` raise an error."""

    reason: str
    is_open_problem: bool = False
    is_due_to_limits: bool = False

    def __repr__(self) -> str:
        return f"<{self}: {self.reason}>"

    def __str__(self) -> str:
        return "unknown"

    def __bool__(self) -> NoReturn:
        raise UnknownError(self.reason)

    def _refuse(self, other: object) -> NoReturn:
        raise UnknownError(self.reason)

    # With `__eq__` and no `__hash__`, it cannot be looked up in a set or a dict either.
    __eq__ = __lt__ = __le__ = __gt__ = __ge__ = _refuse

    def __contains__(self, member: object) -> bool:
        self._refuse(member)


@dataclass(frozen=True, eq=False, repr=False)
class AtLeast(Unknown):
    """A set of which only some members are known. `in` is true for those, and raises for others."""

    found: frozenset[Any] = frozenset()

    def __str__(self) -> str:
        return f"at least {set(self.found) or '{}'}"

    def __contains__(self, member: object) -> bool:
        return member in self.found or self._refuse(member)

"""What tmvapy raises and warns about. Every message is written for the user."""

import difflib
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager


class TmvapyError(Exception):
    """A fault in what the user gave, as opposed to a bug."""

    exit_code = 1


class ConfigError(TmvapyError):
    """An analysis file, formula or option is invalid."""

    exit_code = 2


class InputError(TmvapyError):
    """An event file is missing, unreadable or lacks what is needed."""


class LineageError(InputError):
    """Events are unlike those that a model learnt from, or unlike each other."""


class OutputError(TmvapyError):
    """The output cannot be written, or writing it would destroy something."""


class ModelError(TmvapyError):
    """A model folder or weight file cannot be used."""


class TrainingError(TmvapyError):
    """One or more bands could not be trained."""


class MissingDependencyError(TmvapyError):
    """An optional package is needed and not installed."""


class TmvapyWarning(UserWarning):
    """Something that the user should know before trusting a result."""


def warn(message: str) -> None:
    warnings.warn(message, TmvapyWarning, stacklevel=3)


@contextmanager
def needing(packages: str, purpose: str) -> Iterator[None]:
    """Around the import of optional packages, which are named with blanks between them."""
    try:
        yield
    except ImportError as error:
        quoted = " ".join(f"'{package}'" for package in packages.split())
        raise MissingDependencyError(
            f"{purpose} needs the optional {error.name}. Install it with: pip install {quoted}"
        ) from error


def require_all(rules: dict[str, bool]) -> None:
    """Raises one ConfigError that states every rule that does not hold."""
    if broken := [rule for rule, holds in rules.items() if not holds]:
        raise ConfigError("; ".join(broken))


def nearest(word: str, known: Iterable[str]) -> str:
    """A sentence that names the known word nearest to a mistyped one."""
    by_lower = {name.lower(): name for name in known}
    close = difflib.get_close_matches(word.lower(), by_lower, n=1, cutoff=0)
    return f"The nearest is '{by_lower[close[0]]}'." if close else ""


def check_all[T, R](check: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """``check`` of every item, or one error that lists every item that failed."""
    results, failures = [], []
    for item in items:
        try:
            results.append(check(item))
        except TmvapyError as error:
            failures.append(error)
    if failures:
        raise type(failures[0])("\n".join(dict.fromkeys(map(str, failures))))
    return results

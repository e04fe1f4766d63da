"""What every reader of events offers."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core import defaults
from tmvapy.core.errors import InputError, TmvapyError, nearest
from tmvapy.core.lineage import Origin
from tmvapy.io.columns import Chunk, Column
from tmvapy.io.formulas.syntax import spelled, unquoted
from tmvapy.io.same_files import Content

CHUNK_SIZE = defaults.CHUNK_SIZE
#: Two columns of converted events that training heeds by itself.
SHOWER_KEY = "shower_key"
FILLED_TABLES = "filled_tables"
#: Before a column's name, it asks for the stored value, with no mark of failure turned into NaN.
RAW = "raw."

#: More absent columns than this mean a wrong input, and are not named one by one.
_MAX_LISTED = 10
_ID_COLUMNS = {
    *("run", "runnumber", "runid", "runnum", "runnr", "obsid"),
    *("event", "eventnumber", "eventid", "eventnum", "eventnr", "arrayeventid"),
}
#: How the libraries tell of bytes that are missing, or that fail a check of the format.
_DAMAGE = re.compile(
    r"^(EOFError|BadGzipFile|LZMAError|DecompressionError)|while decompressing"
    r"|\b[Tt]runcated\b|\b[Cc]orrupt|(incorrect|wrong) (metadata )?checksum"
    r"|expected Chunk of length"  # uproot
    r"|magic bytes not found|deserialize thrift"  # Parquet
    r"|bad object header|(wrong|bad) [\w -]+ signature|filter returned failure"  # HDF5
    r"|Error validating header"  # FITS
)


class Source(ABC):
    """A table of events that can be read chunk by chunk."""

    name: str
    #: The file behind it, if any. A source with a path can be sent to another process.
    path: Path | None = None
    #: Whether the rows come in the same order every time.
    ordered = True
    knows_its_files = True
    is_mscw = False
    #: Whether a column may be named in capitals or small letters alike.
    ignores_case = False
    #: The labels of the rows, if it is a pandas DataFrame.
    index: Any = None
    #: How many simulated files it stands for. Held-out events are a share of several.
    simulated_files: float = 1
    #: For held-out gammas: a file with the truth of all gammas that they were drawn from.
    all_triggered: Path | None = None

    @abstractmethod
    def _list_columns(self) -> list[str]: ...

    @abstractmethod
    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        """The number of rows and the wanted columns, for up to about ``size`` rows at a time."""

    def _stored_name(self, column: str) -> str | None:
        plain = unquoted(column).removeprefix(RAW)
        matches = [name for name in self.columns if name == column]
        matches = matches or [name for name in self.columns if name == plain]
        if self.ignores_case and not matches:
            matches = [name for name in self.columns if name.lower() == plain.lower()]
        if len(matches) > 1:
            raise InputError(f"{self.name}: {len(matches)} columns are named '{column}'")
        return matches[0] if matches else None

    @property
    def identity(self) -> object:
        """A key that is equal for two sources that are the same table."""
        return id(getattr(self, "frame", self))

    def require_each_event_once(self) -> None:  # noqa: B027 - most sources are a single table
        """Raises InputError if it consists of several files, of which two are the same."""

    @property
    def location(self) -> str | None:
        """What opens it again from any folder, if it is a file."""
        return None

    def lineage(self) -> list[Origin]:
        """What made its events, run by run. Empty if it does not tell."""
        return []

    def files(self) -> list[Path]:
        """The files that it reads, which no output may replace."""
        return [self.path] if self.path else []

    @cached_property
    def columns(self) -> list[str]:
        with reading(self.name):
            return self._list_columns()

    @property
    def id_columns(self) -> list[str]:
        """The columns that hold run and event numbers."""
        return [name for name in self.columns if name.lower().replace("_", "") in _ID_COLUMNS]

    def require(self, columns: Sequence[str]) -> list[str]:
        """The stored names of ``columns``. Raises InputError, naming those that are absent."""
        known = self.columns
        stored = {column: self._stored_name(column) for column in columns}
        absent = [column for column, name in stored.items() if name is None]
        if len(absent) > _MAX_LISTED:
            faults = [
                f"{self.name}: no column '{absent[0]}', nor {', '.join(absent[1:5])} and "
                f"{len(absent) - 5} more of the {len(stored)} that are needed. "
                "Is it the right file and tree?"
            ]
        else:
            faults = [
                f"{self.name}: no column '{column}'. {nearest(column, map(spelled, known))}"
                for column in absent
            ]
        if faults and {SHOWER_KEY, "height_max_m"} <= set(known):
            faults.append(
                "Some columns of convert need --tables, Off events in those tables, or --model-fit."
            )
        if faults:
            raise InputError("\n".join(faults))
        return [name for column in columns if (name := stored[column])]

    def stored_columns(self, columns: Sequence[str]) -> list[str]:
        """The distinct ones that ``columns`` are read or made from."""
        return list(dict.fromkeys(self.require(columns)))

    def chunks(self, columns: Sequence[str], size: int = CHUNK_SIZE) -> Iterator[Chunk]:
        """The wanted columns of every row, in order. There is always at least one chunk."""
        stored = self.require(columns)
        distinct = list(dict.fromkeys(stored))
        start, any_read = 0, False
        with reading(self.name):
            for rows, arrays in self._read(distinct, size):
                by_name = dict(zip(distinct, arrays, strict=True))
                yield Chunk(
                    start, rows, {c: by_name[s] for c, s in zip(columns, stored, strict=True)}
                )
                start, any_read = start + rows, True
        if not any_read:
            yield Chunk(0, 0, {column: np.empty(0, np.int64) for column in columns})

    def blaming(self) -> AbstractContextManager[None]:
        """Puts its name before an error about its content."""
        return blaming(self.name)

    def has(self, column: str) -> bool:
        return self._stored_name(column) is not None


class Wrapper(Source):
    """The rows of ``data``, with further columns."""

    def __init__(self, data: Source) -> None:
        self.data = data
        for name in (
            "name",
            "path",
            "ordered",
            "knows_its_files",
            "index",
            "simulated_files",
            "all_triggered",
        ):
            setattr(self, name, getattr(data, name))
        self.is_mscw |= data.is_mscw

    @property
    def identity(self) -> object:
        return self.data.identity

    def require_each_event_once(self) -> None:
        self.data.require_each_event_once()

    @property
    def location(self) -> str | None:
        return self.data.location

    def lineage(self) -> list[Origin]:
        return self.data.lineage()

    def files(self) -> list[Path]:
        return self.data.files()


class FileSource(Source):
    """A file, or the ``part`` of it that holds the events."""

    path: Path

    def __init__(self, path: Path, part: str | None = None) -> None:
        self.name = f"{path}:{part}" if part else str(path)
        self.path = path.absolute()
        self.part = part and part.strip("/")

    @property
    def identity(self) -> object:
        return Content(self.path), self.part

    @property
    def location(self) -> str:
        return f"{self.path.resolve()}:{self.part}" if self.part else str(self.path.resolve())

    def tables(self) -> list[str]:
        """The parts that it could be, in a format that has any."""
        return []

    def _name_or_stream(self) -> AbstractContextManager[Any]:
        """The path of a local file, which libraries read faster by themselves, or the open URL."""
        return nullcontext(self.path) if isinstance(self.path, Path) else self.path.open("rb")

    def _choose(self, parts: list[str], kind: str) -> str:
        if self.part is None and len(parts) == 1:
            self.part = parts[0]
        if self.part is not None and self.part in parts:
            return self.part
        if not parts:
            raise InputError(f"{self.name}: holds no {kind}")
        if self.part is None and "configuration/instrument/subarray/layout" in parts:
            raise InputError(
                f"{self.name}: is a file of ctapipe, which only a chain such as full reads as it "
                f"is. Run tmvapy convert on it, or name a {kind} as in {self.path.name}:{parts[-1]}"
            )
        cause = f"has no {kind} '{self.part}'" if self.part else f"holds several {kind}s"
        listed = ", ".join(parts[:12])
        if len(parts) > 12:
            listed += ", ..."
        raise InputError(
            f"{self.name}: {cause}. Name one of {listed}, as in {self.path.name}:{parts[0]}"
        )


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Turns whatever a library raises into an InputError, which blames the file only with cause."""
    try:
        yield
    except (TmvapyError, MemoryError):
        raise
    except Exception as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        if _DAMAGE.search(cause):
            raise InputError(
                f"{name}: cannot be read, and may be damaged: {cause[:300]}"
            ) from error
        raise InputError(f"{name}: cannot be read: {cause[:300]}") from error


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Puts the name of an input before an error about its content."""
    try:
        yield
    except InputError as error:
        if str(error).startswith(name):
            raise
        raise InputError(f"{name}: {error}") from error

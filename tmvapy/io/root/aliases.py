"""A tree's aliases. Each is a formula, which tmvapy evaluates itself and never ROOT's interpreter."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from tmvapy.core.errors import ConfigError, InputError
from tmvapy.io.columns import Chunk, Column
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.source import Source

type Read = Callable[[list[str], int], Iterator[tuple[int, list[Column]]]]

_MAX_NESTING = 30


class Aliases:
    """What it takes to compute ``columns`` of a source, some of which may be aliases."""

    def __init__(self, source: Source, texts: Mapping[str, str], columns: Sequence[str]) -> None:
        self._source, self._texts, self._columns = source, texts, columns
        #: Each comes after the aliases that it uses, with the stored names of its columns.
        self._formulas: dict[str, tuple[Formula, list[str]]] = {}
        #: The columns behind all of them that are no aliases.
        self.branches: list[str] = []
        for name in columns:
            self._add(name, ())

    def _add(self, name: str, users: tuple[str, ...]) -> None:
        if name in self._formulas or name in self.branches:
            return
        if name not in self._texts:
            self.branches.append(name)
            return
        fault = f"{self._source.name}: the alias '{name}'"
        if name in users or len(users) > _MAX_NESTING:
            raise InputError(f"{fault} is defined by itself, or by over {_MAX_NESTING} others")
        try:
            formula = Formula(self._texts[name])
        except ConfigError as error:
            raise InputError(f"{fault} cannot be evaluated: {error}") from error
        if absent := [column for column in formula.columns if not self._source.has(column)]:
            raise InputError(f"{fault} needs the column '{absent[0]}', which is absent")
        stored = [self._source._stored_name(column) or column for column in formula.columns]
        for column in stored:
            self._add(column, (*users, name))
        self._formulas[name] = formula, stored

    def read(self, read_branches: Read, size: int) -> Iterator[tuple[int, list[Column]]]:
        for rows, arrays in read_branches(self.branches, size):
            values = dict(zip(self.branches, arrays, strict=True))
            for name, (formula, stored) in self._formulas.items():
                inputs = {c: values[s] for c, s in zip(formula.columns, stored, strict=True)}
                values[name] = formula.as_column(Chunk(0, rows, inputs))
            yield rows, [values[name] for name in self._columns]

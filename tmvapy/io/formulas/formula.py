"""TTree formulas, evaluated on chunks of events without ROOT.

This is the one implementation behind training, selection and application.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError, nearest
from tmvapy.io.columns import Chunk, Column, Ragged, Sparse, lists_of, positions
from tmvapy.io.formulas.functions import FUNCTIONS, Function
from tmvapy.io.formulas.syntax import EVERY, QUOTING, Call, Constant, Name, Node, parse, spelled

#: Finds a user's function by name and number of arguments.
type FindFunction = Callable[[str, int], Function | None]

_REDUCTIONS = {"Sum$": 1, "Min$": 1, "Max$": 1, "Length$": 1, "MinIf$": 2, "MaxIf$": 2}
_ARRAY_FUNCTIONS = {**_REDUCTIONS, "[]": 2, "Alt$": 2}
_HANDLES_MISSING = {"?:", "Alt$", "TMath::IsNaN", "TMath::Finite"}


class Formula:
    """A parsed formula that gives one number per event."""

    #: By name: the number of arguments, and the function.
    functions = FUNCTIONS
    #: Whether an index out of range leaves the whole formula without a value.
    absence_spoils_all = True

    def __init__(self, text: str, find_function: FindFunction | None = None) -> None:
        self.text = text
        self._root = parse(text)
        nodes = list(_walk(self._root))
        calls = [node for node in nodes if isinstance(node, Call)]
        self._functions = {
            (call.function, len(call.arguments)): self._resolve(call, find_function)
            for call in calls
            if call.function in self.functions
            or (
                call.function != "[]" and _ARRAY_FUNCTIONS.get(call.function) != len(call.arguments)
            )
        }
        self.columns = list(dict.fromkeys(node.name for node in nodes if isinstance(node, Name)))
        handles_missing = any(call.function in _HANDLES_MISSING for call in calls)
        is_plain = isinstance(self._root, Name)
        self._operands = (
            [] if handles_missing or is_plain else list(dict.fromkeys(_operands(self._root)))
        )

    def _resolve(self, call: Call, find_function: FindFunction | None) -> Function:
        name, count = call.function, len(call.arguments)
        if name in self.functions or name in _ARRAY_FUNCTIONS:
            expected = self.functions[name][0] if name in self.functions else _ARRAY_FUNCTIONS[name]
            if count != expected:
                raise ConfigError(
                    f"formula '{self.text}': {name} takes {expected} argument(s), not {count}"
                )
            return self.functions[name][1]
        function = find_function(name, count) if find_function else None
        if function is None:
            raise ConfigError(
                f"formula '{self.text}': unknown function '{name}' of {count} argument(s). "
                f"{nearest(name, [*self.functions, *_ARRAY_FUNCTIONS])} "
                "If a C++ macro of yours defines it, load that with --macro. " + QUOTING
            )
        return function

    def __call__(self, chunk: Chunk) -> Array:
        """The float64 value per event, as TTreeFormula computes it; NaN where it gives none."""
        return self._on_events(self._root, chunk)

    def checked(self, chunk: Chunk) -> Array:
        """The same, but NaN wherever the formula reads a NaN or an infinity.

        TTreeFormula hides some of these: its log10(NaN) is 0. A formula with ``?:``, ``Alt$``,
        ``TMath::IsNaN`` or ``TMath::Finite`` is taken to deal with them itself.
        """
        values = self(chunk)
        for operand in self._operands:
            if not self._is_text(operand, chunk):
                is_finite = np.isfinite(self._as_stored(operand, chunk))
                if not is_finite.all():
                    values = np.where(is_finite, values, np.nan)
        return values

    def as_input(self, chunk: Chunk) -> Array:
        """As ``checked``, but in any precision that gives the same float32."""
        is_plain = isinstance(self._root, Name)
        return self._as_stored(self._root, chunk) if is_plain else self.checked(chunk)

    def passes(self, chunk: Chunk) -> Array:
        """The formula as a cut: true where it is neither 0 nor NaN."""
        return np.abs(self(chunk)) > 0

    def conditions(self, chunk: Chunk) -> Iterator[Array]:
        """Where each condition holds that reads only columns of ``chunk``. The whole is one too."""
        parts = [self._root]
        for call in (node for node in _walk(self._root) if isinstance(node, Call)):
            if call.function in ("<", ">", "<=", ">=", "==", "!="):
                parts.append(call)
            elif call.function in ("&&", "||", "!", "?:"):
                parts += call.arguments[: 1 if call.function == "?:" else None]
        for part in parts:
            if all(node.name in chunk.columns for node in _walk(part) if isinstance(node, Name)):
                yield np.abs(self._on_events(part, chunk)) > 0

    def as_column(self, chunk: Chunk) -> Column:
        """The formula as an alias, which may give several values per event, or none."""
        if isinstance(self._root, Name):
            return chunk.columns[self._root.name]
        evaluation = _Evaluation(self, chunk)
        with np.errstate(all="ignore"):
            elements, lengths = evaluation.elements([self._root])
            values = np.broadcast_to(evaluation.number(self._root, elements), elements.event.shape)
        if evaluation.absent is not None:
            if lengths:
                values = np.where(evaluation.absent[elements.event], np.nan, values)
            else:
                return Sparse((~evaluation.absent).astype(int), values[~evaluation.absent])
        column: Column = values
        for counts in reversed(lengths):
            column = lists_of(counts, column)
        return column

    @staticmethod
    def is_true(condition: Array) -> Array:
        return np.not_equal(condition, 0)

    @staticmethod
    def reduced(function: str, values: Array, event: Array, size: int) -> Array:
        """The sum or the extreme of each event's ``values``. No value gives 0."""
        if function == "Sum$":
            return np.bincount(event, values, size)
        result = np.zeros(size)
        filled, starts = np.unique(event, return_index=True)
        extreme = np.fmin if function.startswith("Min") else np.fmax
        # As in a loop of comparisons, a NaN survives only as the first element.
        result[filled] = np.where(
            np.isnan(values[starts]), np.nan, extreme.reduceat(values, starts)
        )
        return result

    def _as_stored(self, node: Node, chunk: Chunk) -> Array:
        """As ``_on_events``, but a column of float32 is not copied to float64."""
        column = chunk.columns[node.name] if isinstance(node, Name) else None
        if isinstance(column, np.ndarray) and column.dtype == np.float32:
            return column
        return self._on_events(node, chunk)

    def _on_events(self, node: Node, chunk: Chunk) -> Array:
        if not chunk.size:
            return np.empty(0)
        evaluation = _Evaluation(self, chunk)
        with np.errstate(all="ignore"):
            values = evaluation.number(node, None)
        if evaluation.absent is not None:
            return np.where(evaluation.absent, np.nan, values)
        return np.broadcast_to(values, chunk.size)

    @staticmethod
    def _is_text(node: Node, chunk: Chunk) -> bool:
        if isinstance(node, Name):
            column = chunk.columns[node.name]
            return not isinstance(column, Ragged) and column.dtype.kind in "OUT"
        return isinstance(node, Constant) and isinstance(node.value, str)


def columns_of(text: str) -> list[str]:
    """The columns that a formula reads, whether or not its functions are known."""
    return Formula(text, lambda name, count: np.add).columns


def as_inputs(formulas: Sequence[Formula], chunk: Chunk) -> Array:
    """float32 ``[variable, event]``, as TMVA takes its inputs. Not finite where unusable."""
    inputs = np.empty((len(formulas), chunk.size), np.float32)
    with np.errstate(over="ignore"):
        for row, formula in zip(inputs, formulas, strict=True):
            row[:] = formula.as_input(chunk)
    return inputs


@dataclass(frozen=True)
class _Elements:
    """The array elements that a reduction runs over: the event and position of each."""

    event: Array
    #: One array for each dimension that is run over.
    position: tuple[Array, ...] = ()

    def __getitem__(self, chosen: Array) -> "_Elements":
        return _Elements(self.event[chosen], tuple(along[chosen] for along in self.position))


class _Evaluation:
    """One formula on one chunk."""

    def __init__(self, formula: Formula, chunk: Chunk) -> None:
        self.formula = formula
        self.chunk = chunk
        #: Events for which an index is out of range. TTreeFormula gives them no value at all.
        self.absent: Array | None = None

    def fail(self, cause: str) -> InputError:
        return InputError(f"formula '{self.formula.text}': {cause}")

    def is_text(self, node: Node) -> bool:
        return self.formula._is_text(node, self.chunk)

    def number(self, node: Node, elements: _Elements | None) -> Array:
        if self.is_text(node):
            what = f"column '{node.name}'" if isinstance(node, Name) else "a quoted word"
            raise self.fail(f"{what} holds text where a number is needed")
        return np.asarray(self.value(node, elements), np.float64)

    def value(self, node: Node, elements: _Elements | None) -> Array:
        if isinstance(node, Constant):
            return np.asarray(node.value)
        if isinstance(node, Name) or node.function == "[]":
            return self.read(node, elements)
        if node.function in _ARRAY_FUNCTIONS and node.function not in self.formula.functions:
            return _spread(np.broadcast_to(self.on_arrays(node), self.chunk.size), elements)
        function = self.formula._functions[node.function, len(node.arguments)]
        if node.function in ("==", "!=") and all(map(self.is_text, node.arguments)):
            return function(*(self.value(argument, elements) for argument in node.arguments))
        return function(*(self.number(argument, elements) for argument in node.arguments))

    def on_arrays(self, call: Call) -> Array:
        first, last = call.arguments[0], call.arguments[-1]
        if call.function == "Alt$":
            primary = _Evaluation(self.formula, self.chunk)
            values = primary.number(first, None)
            if primary.absent is None:
                return values
            return np.where(primary.absent, self.number(last, None), values)
        return self.reduction(call)

    def indices(self, operand: Node) -> tuple[str, list[Node]]:
        """The column that an operand reads, and an index for each of its dimensions."""
        name, *indices = operand.arguments if isinstance(operand, Call) else (operand,)
        assert isinstance(name, Name)
        column: Any = self.chunk.columns[name.name]
        if isinstance(column, Sparse) and not indices:
            return name.name, [Constant(0)]
        dimensions = 0
        while isinstance(column, Ragged):
            column, dimensions = column.values, dimensions + 1
        if indices and not dimensions:
            raise self.fail(f"column '{name.name}' holds one value per event, so it takes no index")
        if len(indices) > dimensions:
            raise self.fail(f"column '{name.name}' has only {dimensions} dimension(s)")
        return name.name, indices + [EVERY] * (dimensions - len(indices))

    def free_dimensions(self, operand: Node) -> int:
        return sum(index is EVERY for index in self.indices(operand)[1])

    def descend(self, operand: Node, elements: _Elements) -> tuple[Any, Array, Array]:
        """Follows an operand's indices, as far as ``elements`` give those that are left open.

        Returns the values or lists reached, each element's row in them, and whether it has one.
        """
        name, indices = self.indices(operand)
        column: Any = self.chunk.columns[name]
        rows, present = elements.event, np.ones(len(elements.event), bool)
        open_indices = list(elements.position)
        for index in indices:
            if index is not EVERY:
                at = np.broadcast_to(self.number(index, None), self.chunk.size)[elements.event]
                inside = (at[present] >= 0) & (at[present] < column.counts[rows])
                present[present] = inside
                rows = rows[inside]
            elif open_indices:
                at = open_indices.pop(0)
            else:
                break
            rows, column = column.starts[rows] + at[present].astype(np.int64), column.values
        return column, rows, present

    def read(self, operand: Node, elements: _Elements | None) -> Array:
        name, indices = self.indices(operand)
        column = self.chunk.columns[name]
        if not isinstance(column, Ragged):
            return _spread(column, elements)
        if self.free_dimensions(operand):
            if elements is None:
                raise self.fail(
                    f"column '{name}' holds several values per event. Pick one, as in "
                    f"{spelled(name)}{'[0]' * len(indices)}, or use Sum$, Min$ or Max$."
                )
            stored, rows, _ = self.descend(operand, elements)
            return np.asarray(stored[rows])
        stored, rows, present = self.descend(operand, _Elements(np.arange(self.chunk.size)))
        if self.formula.absence_spoils_all:
            self.absent = ~present if self.absent is None else self.absent | ~present
        values = np.full(self.chunk.size, np.nan)
        values[present] = stored[rows]
        return _spread(values, elements)

    def elements(self, nodes: Sequence[Node]) -> tuple[_Elements, list[Array]]:
        """The elements that formulas run over together, and the lengths along each dimension.

        The open dimensions of all arrays are paired from the left, and cut to the shortest.
        """
        operands = [(o, self.free_dimensions(o)) for node in nodes for o in _operands(node)]
        elements, lengths = _Elements(np.arange(self.chunk.size)), []
        for dimension in range(max((free for _, free in operands), default=0)):
            arrays = [operand for operand, free in operands if free > dimension]
            counts = reduce(np.minimum, (self.lengths(array, elements) for array in arrays))
            owner, position = positions(counts)
            outer = elements[owner]
            elements = _Elements(outer.event, (*outer.position, position))
            for array in arrays:
                last = self.indices(array)[1][-1]
                if last is not EVERY and not self.descend(array, elements)[2].all():
                    raise self.fail(
                        f"the last index of '{self.indices(array)[0]}' is beyond some of its lists"
                    )
            lengths.append(counts)
        return elements, lengths

    def lengths(self, operand: Node, elements: _Elements) -> Array:
        """For each of ``elements``, the length of the operand's next open dimension."""
        lists, rows, present = self.descend(operand, elements)
        counts = np.zeros(len(present), np.int64)
        counts[present] = lists.counts[rows]
        return counts

    def reduction(self, call: Call) -> Array:
        size = self.chunk.size
        elements, _ = self.elements(call.arguments)
        event = elements.event
        if call.function == "Length$":
            return np.bincount(event, minlength=size)
        values = np.broadcast_to(self.number(call.arguments[0], elements), event.shape)
        if len(call.arguments) == 2:
            holds = self.number(call.arguments[1], elements)
            keep = np.broadcast_to(self.formula.is_true(holds), event.shape)
            event, values = event[keep], values[keep]
        return self.formula.reduced(call.function, values, event, size)


def _spread(per_event: Array, elements: _Elements | None) -> Array:
    return per_event if elements is None else per_event[elements.event]


def _walk(node: Node) -> Iterator[Node]:
    yield node
    if isinstance(node, Call):
        for argument in node.arguments:
            yield from _walk(argument)


def _operands(node: Node) -> Iterator[Node]:
    """The columns and array elements that a formula reads outside of any reduction."""
    if isinstance(node, Name) or (isinstance(node, Call) and node.function == "[]"):
        yield node
    elif isinstance(node, Call) and node.function not in _REDUCTIONS:
        for argument in node.arguments:
            yield from _operands(argument)

"""A set of 512 events as one SIMD value, and other vector operations, for numba functions.

LLVM maps them to whatever vector registers the processor has.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

WORDS = 8
BLOCK = 64 * WORDS
#: How many cuts ``count_passed`` tests, and how many events ``add_looked_up`` serves.
FAN = 16
LOOKUPS = 8

_VECTOR = ir.VectorType(ir.IntType(64), WORDS)


class _BitsType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(name=f"Bits{BLOCK}")


@register_model(_BitsType)
class _BitsModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


_BITS = _BitsType()


def _address(context: Any, builder: Any, array_type: Any, array: Any, index: Any, kind: Any) -> Any:
    """Item ``index`` of a contiguous array, seen as an array of ``kind``."""
    data = context.make_array(array_type)(context, builder, array).data
    return builder.gep(builder.bitcast(data, kind.as_pointer()), [index])


def _splat(builder: Any, value: Any, lanes: int) -> Any:
    zero = ir.Constant(ir.IntType(32), 0)
    vector = builder.insert_element(
        ir.Constant(ir.VectorType(value.type, lanes), None), value, zero
    )
    mask = ir.Constant(ir.VectorType(zero.type, lanes), None)
    return builder.shuffle_vector(vector, vector, mask)


def _members(builder: Any, events: Any, part: Any, lanes: int) -> Any:
    """A vector of bools for one part of the set at the address ``events``."""
    masks = builder.bitcast(events, ir.IntType(lanes).as_pointer())
    mask = builder.load(builder.gep(masks, [part]))
    return builder.bitcast(mask, ir.VectorType(ir.IntType(1), lanes))


@intrinsic
def load(_: Any, rows: Any, row: Any) -> Any:
    """Row ``row`` of a uint64 array with WORDS columns."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, rows, args[0], args[1], _VECTOR), align=8)

    return _BITS(rows, types.intp), generate


@intrinsic
def store(_: Any, rows: Any, row: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[2], _address(context, builder, rows, args[0], args[1], _VECTOR), align=8)
        return context.get_dummy_value()

    return types.none(rows, types.intp, _BITS), generate


@intrinsic
def nothing(_: Any) -> Any:
    return _BITS(), lambda *_: ir.Constant(_VECTOR, None)


def _binary(operation: Callable[[Any, Any, Any], Any]) -> Any:
    def typed(_: Any, a: Any, b: Any) -> Any:
        return _BITS(_BITS, _BITS), lambda _, builder, __, args: operation(builder, *args)

    return intrinsic(typed)


both = _binary(lambda builder, a, b: builder.and_(a, b))
toggle = _binary(lambda builder, a, b: builder.xor(a, b))


@intrinsic
def add_choice(_: Any, totals: Any, rows: Any, row: Any, if_in: Any, if_out: Any) -> Any:
    """``totals[e] += if_in if event e is in set rows[row] else if_out``, for a whole block."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        lanes = 32
        kind = ir.VectorType(args[3].type, lanes)
        events = _address(context, builder, rows, args[1], args[2], _VECTOR)
        choices = _splat(builder, args[3], lanes), _splat(builder, args[4], lanes)
        for part in range(BLOCK // lanes):
            index = ir.Constant(ir.IntType(64), part)
            chosen = builder.select(_members(builder, events, index, lanes), *choices)
            place = _address(context, builder, totals, args[0], index, kind)
            old = builder.load(place, align=1)
            builder.store(builder.fadd(old, chosen), place, align=1)
        return context.get_dummy_value()

    return types.none(totals, rows, types.intp, totals.dtype, totals.dtype), generate


@intrinsic
def spell_numbers(_: Any, numbers: Any, rows: Any, first: Any, count: Any) -> Any:
    """Sets bit k < ``count`` of ``numbers[e]`` if event e is in set ``rows[first + k]``.

    It clears all other bits of these 16-bit numbers, for a whole block.
    """

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        lanes, parts_at_once = 32, 4
        kind = ir.VectorType(ir.IntType(16), lanes)
        for start in range(0, BLOCK // lanes, parts_at_once):
            parts = [ir.Constant(ir.IntType(64), start + k) for k in range(parts_at_once)]
            spelt = [cgutils.alloca_once(builder, kind) for _ in parts]
            for so_far in spelt:
                builder.store(ir.Constant(kind, None), so_far)
            with cgutils.for_range(builder, args[3]) as loop:
                events = _address(
                    context, builder, rows, args[1], builder.add(args[2], loop.index), _VECTOR
                )
                bit = builder.shl(kind.element(1), builder.trunc(loop.index, kind.element))
                bits = _splat(builder, bit, lanes)
                for part, so_far in zip(parts, spelt, strict=True):
                    old = builder.load(so_far)
                    has_bit = _members(builder, events, part, lanes)
                    builder.store(builder.select(has_bit, builder.add(old, bits), old), so_far)
            for part, so_far in zip(parts, spelt, strict=True):
                place = _address(context, builder, numbers, args[0], part, kind)
                builder.store(builder.load(so_far), place, align=2)
        return context.get_dummy_value()

    return types.none(numbers, rows, types.intp, types.intp), generate


@intrinsic
def add_looked_up(_: Any, totals: Any, event: Any, values: Any, first: Any, numbers: Any) -> Any:
    """``totals[e] += values[first + numbers[e]]`` in float64, for LOOKUPS events from ``event`` on.

    LLVM would make a gather instruction of that loop, which is slower than single loads.
    """

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        kind = ir.VectorType(ir.DoubleType(), LOOKUPS)
        table = _address(context, builder, values, args[2], args[3], kind.element)
        number_kind = context.get_data_type(numbers.dtype)
        own_numbers = _address(context, builder, numbers, args[4], args[1], number_kind)
        found = ir.Constant(kind, None)
        for lane in range(LOOKUPS):
            index = ir.Constant(ir.IntType(64), lane)
            number = builder.zext(builder.load(builder.gep(own_numbers, [index])), index.type)
            found = builder.insert_element(found, builder.load(builder.gep(table, [number])), index)
        own_totals = _address(context, builder, totals, args[0], args[1], kind.element)
        place = builder.bitcast(own_totals, kind.as_pointer())
        builder.store(builder.fadd(builder.load(place, align=8), found), place, align=8)
        return context.get_dummy_value()

    return types.none(totals, types.intp, values, types.intp, numbers), generate


@intrinsic
def count_passed(_: Any, cut_rows: Any, row: Any, value: Any) -> Any:
    """``(value >= cut_rows[row]).sum()``, for a float32 array with FAN columns."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        kind = ir.VectorType(ir.FloatType(), FAN)
        cuts = builder.load(_address(context, builder, cut_rows, args[0], args[1], kind), align=4)
        passes = builder.fcmp_ordered(">=", _splat(builder, args[2], FAN), cuts)
        return builder.ctpop(builder.zext(builder.bitcast(passes, ir.IntType(FAN)), ir.IntType(64)))

    return types.intp(cut_rows, types.intp, types.float32), generate

"""Tells one version of a user's Python function from another."""

import ast
import dis
import hashlib
import inspect
import textwrap
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from types import CodeType, FunctionType
from typing import Any

import numpy as np


def checksum_of(function: Callable[..., Any]) -> str:
    """A hash of its source without comments and layout, and of what it takes from outside.

    That is the numbers, texts and arrays that it reads or that ``partial`` binds, and the functions
    of its own module that it calls. Other modules, and the files that it reads, do not count.
    """
    return hashlib.sha256("\n".join(_parts(function, set())).encode()).hexdigest()[:16]


def _parts(value: Any, seen: set[int]) -> Iterator[str]:
    if isinstance(value, str | bytes | int | float | None):
        yield repr(value)
    elif isinstance(value, np.ndarray | np.generic):
        yield hashlib.sha256(np.asarray(value).tobytes()).hexdigest()
        yield str(getattr(value, "unit", ""))
    elif isinstance(value, set | frozenset):
        yield from sorted(part for item in value for part in _parts(item, seen))
    elif isinstance(value, list | tuple | Mapping):
        for item in value.items() if isinstance(value, Mapping) else value:
            yield from _parts(item, seen)
    elif isinstance(value, CodeType):
        yield from _parts([value.co_code, value.co_names, value.co_consts], seen)
    elif isinstance(value, partial):
        yield from _parts([value.func, value.args, value.keywords], seen)
    elif callable(value) and id(value) not in seen:
        seen.add(id(value))
        yield from _parts(_makings(inspect.unwrap(value)), seen)


def _makings(function: Any) -> list[Any]:
    """What decides the results of a function, a method or an object that can be called."""
    if not isinstance(function, FunctionType):
        owner = getattr(function, "__self__", function)
        method = getattr(function, "__func__", type(function).__call__)
        if not isinstance(method, FunctionType):
            return [getattr(function, "__name__", "")]
        return [method, getattr(owner, "__dict__", None)]
    outside = [cell.cell_contents for cell in function.__closure__ or ()]
    for name in dict.fromkeys(_names_in(function.__code__)):
        value = function.__globals__.get(name)
        is_foreign = callable(value) and getattr(value, "__module__", None) != function.__module__
        if isinstance(value, partial) or not is_foreign:
            outside.append(value)
    return [_source(function), function.__defaults__, function.__kwdefaults__, outside]


def _names_in(code: CodeType) -> Iterator[str]:
    """The global names that it reads, also in its inner functions."""
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _source(function: FunctionType) -> str | CodeType:
    """A lambda has no lines of its own, and a prompt keeps none. Their compiled code stands in."""
    if function.__name__ != "<lambda>":
        with suppress(OSError, SyntaxError):
            return ast.unparse(ast.parse(textwrap.dedent(inspect.getsource(function))))
    return function.__code__

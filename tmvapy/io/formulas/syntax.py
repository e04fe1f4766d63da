"""The parser for TTree formulas.

TTreeFormula groups operators in its own order, which is not that of C: ``a*b/c`` is
``a*(b/c)`` and ``a%b*c`` is ``a%(b*c)``. This parser follows TTreeFormula, so that Python and
the C++ macros compute the same numbers.
"""

import re
from dataclasses import dataclass
from typing import Annotated, NoReturn

from pydantic import AfterValidator

from tmvapy.core.errors import ConfigError

MAX_LENGTH = 10_000
MAX_NESTING = 30
MAX_DEPTH = 200


@dataclass(frozen=True)
class Constant:
    value: float | str


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Call:
    """An operator or function. Indexing is the operator ``[]``, and negation ``neg``."""

    function: str
    arguments: tuple["Node", ...]


type Node = Constant | Name | Call

#: The index in ``a[]``, which runs over all elements.
EVERY = Constant("[]")
QUOTING = "A column whose name has spaces or signs goes in backticks, as in `Width (deg)`."

_NAME = r"[^\W\d]\w*(?:(?:::|\.)[^\W\d]\w*)*"

_TOKEN = re.compile(
    rf"""\s*(?:
      (?P<number>0[xX][0-9a-fA-F]{{1,16}}|(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)
    | (?P<name>{_NAME}\$?)
    | (?P<quoted>`[^`]+`)
    | (?P<member>(?<=\])\.{_NAME})
    | (?P<text>"[^"]*")
    | (?P<operator>&&|\|\||<<|>>|<=|>=|==|!=|\*\*|[-+*/%^<>!&|?:(),\[\]])
    )""",
    re.VERBOSE,
)

# Loosest first. Each operator has a level of its own.
_LEVELS = ("||", "&&", "|", "&", "<", ">", "<=", ">=", "==", "!=", "+", "-", "%", "*", "/", "^")
_GROUPS_LEFT = {"+", "-", "/", "^"}
_ORDERING = {"<", ">", "<=", ">="}
_SHIFTS = ("<<", ">>")
_SIGN_PAIRS = {("-", "-"): "+", ("+", "-"): "-", ("-", "+"): "-"}


def parse(text: str) -> Node:
    """The syntax tree of a formula. Raises ConfigError, naming the formula and the fault."""
    return _Parser(text).formula()


def as_text(node: Node) -> str:
    """A formula that ``parse`` reads as ``node``."""
    if isinstance(node, Name):
        return spelled(node.name)
    if isinstance(node, Constant):
        return f'"{node.value}"' if isinstance(node.value, str) else repr(node.value)
    function, arguments = node.function, node.arguments
    if function == "[]":
        indices = ("" if index is EVERY else as_text(index) for index in arguments[1:])
        return as_text(arguments[0]) + "".join(f"[{index}]" for index in indices)
    if not _is_operator(node):
        return f"{function}({', '.join(map(as_text, arguments))})"
    operands = [f"({as_text(a)})" if _is_operator(a) else as_text(a) for a in arguments]
    if function == "?:":
        return "{} ? {} : {}".format(*operands)
    if len(operands) == 1:
        return ("-" if function == "neg" else function) + operands[0]
    # A long sum or product must not use up the limit on nested brackets.
    side = 0 if function in _GROUPS_LEFT else 1
    inner = arguments[side]
    if function in ("+", "*", "&&", "||") and getattr(inner, "function", "") == function:
        operands[side] = operands[side][1:-1]
    return f" {function} ".join(operands)


def _is_operator(node: Node) -> bool:
    return isinstance(node, Call) and node.function in (*_LEVELS, *_SHIFTS, "neg", "!", "?:")


def without_spaces(text: str) -> str:
    """A formula as TMVA writes it into a weight file."""
    return "".join(escaped(text).split())


def escaped(text: str) -> str:
    r"""A formula whose quoted names survive TMVA, which drops spaces and splits at colons.

    Between backticks, ``\u0020`` stands for the character of that number.
    """

    def escape(match: re.Match[str]) -> str:
        return re.sub(r"[\s:]", _code, match[0]) if match[0][0] == "`" else match[0]

    return re.sub(r'"[^"]*"|`[^`]+`', escape, text)


def spelled(column: str) -> str:
    """How a formula names a column."""
    if re.fullmatch(_NAME, column) and column != "pi":
        return column
    return "`" + re.sub(r"`|\\(?=u[0-9a-fA-F]{4})", _code, column) + "`"


def unquoted(word: str) -> str:
    """The column that ``word`` names, in backticks or not."""
    if not re.fullmatch(r"`[^`]+`", word):
        return word
    return re.sub(r"\\u([0-9a-fA-F]{4})", lambda match: chr(int(match[1], 16)), word[1:-1])


def _code(character: re.Match[str]) -> str:
    return f"\\u{ord(character[0]):04x}"


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.nesting = 0
        self.bracketed: set[int] = set()
        if len(text) > MAX_LENGTH:
            self.fail(f"longer than the limit of {MAX_LENGTH} characters")
        self.tokens = self.split()[::-1]

    def fail(self, cause: str) -> NoReturn:
        shown = self.text if len(self.text) < 200 else self.text[:200] + "..."
        raise ConfigError(f"formula '{shown}': {cause}")

    def split(self) -> list[tuple[str, str]]:
        tokens: list[tuple[str, str]] = []
        position, end = 0, len(self.text.rstrip())
        while position < end:
            match = _TOKEN.match(self.text, position)
            if match is None or match.lastgroup is None:
                character = self.text[position:].lstrip()[0]
                advice = "To compare, write ==" if character == "=" else QUOTING
                self.fail(f"unexpected '{character}'. {advice}")
            word = match[match.lastgroup]
            if tokens and (tokens[-1][1], word) in _SIGN_PAIRS:
                word = _SIGN_PAIRS[tokens.pop()[1], word]
            tokens.append((match.lastgroup, "^" if word == "**" else word))
            position = match.end()
        return [*tokens, ("end", "")]

    @property
    def ahead(self) -> str:
        return self.tokens[-1][1]

    def accept(self, word: str) -> bool:
        if self.ahead != word:
            return False
        self.tokens.pop()
        return True

    def expect(self, word: str) -> None:
        if not self.accept(word):
            self.fail(f"expected '{word}' " + self.place())

    def place(self) -> str:
        return f"before '{self.ahead}'" if self.ahead else "at the end"

    def formula(self) -> Node:
        try:
            node = self.conditional()
            too_deep = _depth(node) > MAX_DEPTH
        except RecursionError:
            too_deep = True
        if too_deep:
            self.fail(f"chains more than the limit of {MAX_DEPTH} operations")
        if self.ahead:
            self.fail(f"expected an operator {self.place()}. {QUOTING}")
        return node

    def conditional(self) -> Node:
        condition = self.binary(0)
        if not self.accept("?"):
            return condition
        if_true = self.binary(0)
        self.expect(":")
        return Call("?:", (condition, if_true, self.conditional()))

    def binary(self, lowest: int) -> Node:
        """Operands joined by operators of level ``lowest`` or tighter."""
        if self.accept("-"):
            left: Node = Call("neg", (self.binary(max(lowest, _LEVELS.index("%"))),))
        else:
            left = self.operand()
        if self.ahead in _SHIFTS:
            # TTreeFormula takes a shift for a comparison when other operators stand beside it.
            left = Call(self.tokens.pop()[1], (left, self.operand()))
            comparisons = _LEVELS.index("<")
            if lowest > comparisons or self.ahead in (*_SHIFTS, *_LEVELS[comparisons:]):
                self.fail("put brackets around a shift and around each of its operands")
        while self.ahead in _LEVELS[lowest:]:
            operator = self.tokens.pop()[1]
            level = _LEVELS.index(operator)
            right = self.binary(level + 1 if operator in _GROUPS_LEFT else level)
            if operator in _ORDERING and (self.is_ordering(left) or self.is_ordering(right)):
                self.fail("a<b<c does not test a range: write a<b && b<c")
            left = Call(operator, (left, right))
        return left

    def is_ordering(self, node: Node) -> bool:
        bare = isinstance(node, Call) and node.function in _ORDERING
        return bare and id(node) not in self.bracketed

    def operand(self) -> Node:
        if self.accept("!"):
            return Call("!", (self.operand(),))
        if self.accept("("):
            node = self.inside(")", 1)[0]
            self.bracketed.add(id(node))
            return node
        if self.tokens[-1][0] not in ("number", "text", "name", "quoted"):
            self.fail("expected a number, a name or '(' " + self.place())
        kind, word = self.tokens.pop()
        if kind == "number":
            return Constant(float(int(word, 16)) if word[:2] in ("0x", "0X") else float(word))
        if kind == "text":
            return Constant(word[1:-1])
        if kind == "name" and self.accept("("):
            return Call(word, () if self.accept(")") else self.inside(")", MAX_DEPTH))
        if word == "pi" and self.ahead != "[":
            return Call("TMath::Pi", ())
        return self.column(unquoted(word))

    def column(self, name: str) -> Node:
        """A column with its indices. ``tracks[0].fX`` is ``tracks.fX[0]``."""
        indices: list[Node] = []
        while self.accept("["):
            indices += [EVERY] if self.accept("]") else self.inside("]", 1)
            if self.tokens[-1][0] == "member":
                name += self.tokens.pop()[1]
        return Call("[]", (Name(name), *indices)) if indices else Name(name)

    def inside(self, closing: str, most: int) -> tuple[Node, ...]:
        """Up to ``most`` comma-separated formulas, and the closing bracket."""
        self.nesting += 1
        if self.nesting > MAX_NESTING:
            self.fail(f"brackets are nested deeper than the limit of {MAX_NESTING}")
        nodes = [self.conditional()]
        while len(nodes) < most and self.accept(","):
            nodes.append(self.conditional())
        self.expect(closing)
        self.nesting -= 1
        return tuple(nodes)


def _depth(node: Node) -> int:
    return 1 + max(map(_depth, node.arguments), default=0) if isinstance(node, Call) else 0


def _valid_formula(text: str) -> str:
    try:
        parse(text)
    except ConfigError as error:
        raise ValueError(str(error)) from error
    return text.strip()


def _valid_or_empty(text: str) -> str:
    return _valid_formula(text) if text.strip() else ""


FormulaText = Annotated[str, AfterValidator(_valid_formula)]
OptionalFormula = Annotated[str, AfterValidator(_valid_or_empty)]

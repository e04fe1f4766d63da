"""A TMVA weight file of any method, and what its header declares."""

import gzip
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal
from xml.etree import ElementTree
from xml.parsers import expat

from tmvapy.core.errors import ModelError
from tmvapy.core.files import digest

MAX_BYTES = 2_000_000_000
#: What a TMVA classifier returns for a NaN input.
NAN_RESPONSE = -999.0
_BLOCK = 1 << 16
_MAX_HEADER_BYTES = 1 << 28
_WITHIN_UNIT = {"Cuts", "DL", "DNN", "KNN", "Likelihood", "MLP", "PDEFoam", "PDERS", "SVM"}

type Task = Literal["classification", "multiclass", "regression"]


@dataclass(frozen=True)
class Header:
    """Everything in a weight file that comes before the weights."""

    method: str
    task: Task
    options: dict[str, str]
    variables: tuple[str, ...]
    spectators: tuple[str, ...]
    #: Those that the Category method cuts on, or gives to a category's method as variables.
    needed_spectators: tuple[str, ...]
    classes: tuple[str, ...]
    targets: tuple[str, ...]
    transformations: tuple[ElementTree.Element, ...]
    #: The attributes of <Weights>, and the byte of ``WeightFile.content`` at which that begins.
    weights: dict[str, str]
    weights_offset: int

    @property
    def inputs(self) -> tuple[str, ...]:
        """The formulas whose values decide the response."""
        return self.variables + self.needed_spectators

    @property
    def outputs(self) -> tuple[str, ...]:
        """A name for each number of the response."""
        return {"multiclass": self.classes, "regression": self.targets}.get(self.task, ("zeta",))

    @property
    def response_range(self) -> tuple[float, float] | None:
        """The bounds of a classifier's response, if it has any."""
        if self.method == "BDT":
            signed = self.option("BoostType") == "Grad" or self.flag("UseYesNoLeaf", True)
            return (-1.0, 1.0) if signed else (0.0, 1.0)
        is_bounded = self.method in _WITHIN_UNIT and not self.flag("TransformOutput")
        return (0.0, 1.0) if is_bounded else None

    def option(self, name: str, default: str = "") -> str:
        return next((v for k, v in self.options.items() if k.lower() == name.lower()), default)

    def flag(self, name: str, default: bool = False) -> bool:
        return self.option(name, str(default)).lower() in ("true", "t", "1", "ktrue")


class WeightFile:
    """A weight XML, gzipped or not."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def sha256(self) -> str:
        with self.reading():
            return digest(self.path)

    @property
    def is_gzipped(self) -> bool:
        with self.reading(), self.path.open("rb") as file:
            return file.read(2) == b"\x1f\x8b"

    def blocks(self, block_size: int = _BLOCK) -> Iterator[bytes]:
        """The XML piece by piece, without the blanks that some exporters put before it."""
        opener: Any = gzip.open if self.is_gzipped else open
        with self.reading(), opener(self.path, "rb") as file:
            size, stored_size = 0, self.path.stat().st_size
            while max(size, stored_size) <= MAX_BYTES:
                if not (block := file.read(block_size)):
                    return
                yield block if size else block.removeprefix(b"\xef\xbb\xbf").lstrip()
                size += len(block)
        raise self.fault(f"larger than the limit of {MAX_BYTES / 1e9:g} GB")

    def content(self) -> bytes:
        """The bytes of the whole XML."""
        with self.reading():
            return b"".join(self.blocks(max(_BLOCK, self.path.stat().st_size)))

    def before_weights(self) -> bytes:
        """The bytes of the XML up to its <Weights>."""
        head = bytearray()
        for block in self.blocks():
            head += block
            if len(head) >= self.header.weights_offset:
                break
        return bytes(head[: self.header.weights_offset])

    def parse(self, start: Any = None, end: Any = None, text: Any = None) -> None:
        """Runs through the whole XML, calling ``start`` and ``end`` for each element."""
        parser = _parser(self, start, end, text)
        with self.reading():
            for block in self.blocks():
                parser.Parse(block, False)
            parser.Parse(b"", True)

    def document(self) -> ElementTree.Element:
        """The whole XML, in memory."""
        builder = ElementTree.TreeBuilder()
        self.parse(builder.start, builder.end, builder.data)
        return builder.close()

    @cached_property
    def header(self) -> Header:
        builder = ElementTree.TreeBuilder()
        open_elements: list[ElementTree.Element] = []

        def start(tag: str, attributes: dict[str, str]) -> None:
            if tag == "Weights":
                raise StopIteration((attributes, parser.CurrentByteIndex))
            open_elements.append(builder.start(tag, attributes))

        def end(tag: str) -> None:
            builder.end(tag)
            open_elements.pop()

        parser = _parser(self, start, end, builder.data)
        with self.reading():
            try:
                for count, block in enumerate(self.blocks()):
                    parser.Parse(block, False)
                    if count * _BLOCK > _MAX_HEADER_BYTES:
                        break
            except StopIteration as reached:
                if [element.tag for element in open_elements] == ["MethodSetup"]:
                    return self._header(open_elements[0], *reached.value)
        raise self.fault("not a TMVA weight file: it has no <MethodSetup> with <Weights>")

    def _header(self, root: ElementTree.Element, weights: dict[str, str], offset: int) -> Header:
        def listed(path: str, attribute: str = "Expression") -> tuple[str, ...]:
            return tuple(_decoded(element.attrib[attribute]) for element in root.iterfind(path))

        info = {e.get("name"): e.get("value", "") for e in root.iterfind("GeneralInfo/Info")}
        release = re.match(r"\d+", info.get("TMVA Release", ""))
        if release and int(release[0]) < 4:
            raise self.fault(
                f"written by TMVA {info['TMVA Release'].split()[0]}, in an old layout that "
                "today's TMVA::Reader cannot load. Train it again with a newer ROOT."
            )
        tasks: dict[str, Task] = {"regression": "regression", "multiclass": "multiclass"}
        method = root.attrib["Method"].partition("::")[0]
        header = Header(
            method=method,
            task=tasks.get(info.get("AnalysisType", "").lower(), "classification"),
            options={e.attrib["name"]: (e.text or "").strip() for e in root.iterfind("Options/*")},
            variables=tuple(map(_formula, root.iterfind("Variables/Variable"))),
            spectators=listed("Spectators/Spectator"),
            needed_spectators=_needed_spectators(self.document()) if method == "Category" else (),
            classes=listed("Classes/Class", "Name"),
            targets=listed("Targets/Target", "Label"),
            transformations=tuple(root.iterfind("Transformations/Transform")),
            weights=weights,
            weights_offset=offset,
        )
        if not header.variables or not header.outputs:
            raise self.fault("declares no variables, or no targets or classes")
        return header

    def fault(self, cause: str) -> ModelError:
        return ModelError(f"{self.path}: {cause}")

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Turns what a damaged file raises into a ModelError."""
        try:
            yield
        except OSError as error:
            raise self.fault(error.strerror or str(error)) from error
        except (expat.ExpatError, EOFError, zlib.error) as error:
            raise self.fault(f"not a complete TMVA weight XML: {error}") from error
        except KeyError as error:
            raise self.fault(f"damaged: an element lacks the attribute {error}") from error
        except (ValueError, OverflowError) as error:
            raise self.fault(f"damaged: {error}") from error


def _decoded(text: str) -> str:
    """Text that was parsed as Latin-1, read again as UTF-8 if it is that."""
    try:
        return text.encode("latin-1").decode()
    except UnicodeError:
        return text


def _formula(variable: ElementTree.Element) -> str:
    """A variable's formula. WeightsReader.h has the same rule for C++.

    AddVariablesArray gives all elements one expression, and the index only to the internal name.
    """
    index = re.search(r"\[\d+\]$", variable.get("Internal", ""))
    expression = _decoded(variable.attrib["Expression"])
    return expression + index[0] if index and not expression.endswith("]") else expression


def _needed_spectators(root: ElementTree.Element) -> tuple[str, ...]:
    """The spectators that decide a Category's response. Categories.h has the same rule for C++."""
    methods = root.findall("Weights/*")
    cuts = " ".join(method.attrib["Cut"].replace(" ", "") for method in methods)
    labels = {label for method in methods for label in method.attrib["Variables"].split(":")}
    needed = []
    for spectator in root.iterfind("Spectators/Spectator[@Type!='C']"):
        expression = spectator.attrib["Expression"]
        is_cut_on = re.search(rf"(?<![\w.]){re.escape(expression)}(?![\w.])", cuts)
        if is_cut_on or spectator.attrib["Label"] in labels:
            needed.append(expression)
    return tuple(needed)


def _parser(file: WeightFile, start: Any, end: Any, text: Any) -> Any:
    def refuse_doctype(*_: Any) -> None:
        raise file.fault("not a TMVA weight file: it has a DOCTYPE")

    # ROOT copies bytes into titles whatever their encoding. Latin-1 reads any of them.
    parser = expat.ParserCreate("iso-8859-1")
    parser.StartDoctypeDeclHandler = refuse_doctype
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = text
    return parser

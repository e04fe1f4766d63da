"""Forests as weight XMLs that the stock TMVA::Reader books."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from xml.sax.saxutils import escape

from tmvapy.core.arrays import Array
from tmvapy.io.formulas.syntax import without_spaces
from tmvapy.mva.forest.weight_file import Task, WeightFile


@dataclass(frozen=True)
class GradTree:
    """Nodes by number, the root first. An event goes ``left`` if its variable is below the cut."""

    #: -1 for a leaf.
    left: Sequence[int]
    right: Sequence[int]
    variable: Sequence[int]
    #: The cut of a split, or the value of a leaf.
    number: Sequence[float]

    @classmethod
    def constant(cls, value: float) -> "GradTree":
        return cls([-1], [-1], [-1], [value])


def grad_xml(
    task: Task,
    variables: Sequence[str],
    outputs: Sequence[str],
    trees: Sequence[GradTree],
    offset: float = 0,
    ranges: Sequence[tuple[float, float]] | None = None,
) -> str:
    """The XML of a Grad forest, with one element per line as TMVA writes it.

    ``outputs`` are the classes, or the one target. The response is tanh of the sum of the leaves
    for two classes, a softmax over every K-th tree for K, and the sum plus ``offset`` otherwise.
    """
    is_regression = task == "regression"
    classes, targets = (["Regression"], outputs) if is_regression else (outputs, [])
    lines = [
        '<?xml version="1.0"?>',
        '<MethodSetup Method="BDT::BDT">',
        "  <GeneralInfo>",
        # The Reader chooses how to read the nodes by these two. They name the layout.
        '    <Info name="TMVA Release" value="4.2.1 [262657]"/>',
        '    <Info name="ROOT Release" value="6.20/00 [398336]"/>',
        '    <Info name="Creator" value="tmvapy"/>',
        f'    <Info name="AnalysisType" value="{task.capitalize()}"/>',
        "  </GeneralInfo>",
        "  <Options>",
        f'    <Option name="NTrees" modified="Yes">{len(trees)}</Option>',
        '    <Option name="BoostType" modified="Yes">Grad</Option>',
        '    <Option name="UseYesNoLeaf" modified="Yes">False</Option>',
        "  </Options>",
        f'  <Variables NVar="{len(variables)}">',
        *_declared("Variable", "VarIndex", variables, ranges),
        "  </Variables>",
        '  <Spectators NSpec="0"/>',
        f'  <Classes NClass="{len(classes)}">',
        *(f'    <Class Name="{quoted(name)}" Index="{i}"/>' for i, name in enumerate(classes)),
        "  </Classes>",
    ]
    if targets:
        lines += [
            '  <Targets NTrgt="1">',
            *_declared("Target", "TargetIndex", targets),
            "  </Targets>",
        ]
    lines += [
        '  <Transformations NTransformations="0"/>',
        "  <MVAPdfs/>",
        f'  <Weights NTrees="{len(trees)}" AnalysisType="1">',
    ]
    for index, tree in enumerate(trees):
        weight = offset if is_regression and index == 0 else 1
        lines.append(f"    {_tree_tag(index, weight)}")
        lines += _nodes(tree)
        lines.append("    </BinaryTree>")
    return "\n".join([*lines, "  </Weights>", "</MethodSetup>", ""])


def bare_forest_xml(file: WeightFile, boost_weights: Array) -> bytes:
    """The XML of a BDT with its header and its boost weights, but a single leaf in each tree."""
    attributes = "".join(f' {name}="{quoted(text)}"' for name, text in file.header.weights.items())
    lines = [f"<Weights{attributes}>"]
    leaf = "".join(_nodes(GradTree.constant(0)))
    for index, weight in enumerate(boost_weights.tolist()):
        lines += [_tree_tag(index, weight), leaf, "</BinaryTree>"]
    lines += ["</Weights>", "</MethodSetup>", ""]
    return file.before_weights() + "\n".join(lines).encode("latin-1", "xmlcharrefreplace")


def _tree_tag(index: int, boost_weight: float) -> str:
    return f'<BinaryTree type="DecisionTree" boostWeight="{boost_weight:.9g}" itree="{index}">'


def quoted(text: str) -> str:
    """Text for an attribute in double quotes, the only kind that ROOT reads."""
    return escape(text, {'"': "&quot;"})


def _declared(
    tag: str,
    counter: str,
    formulas: Sequence[str],
    ranges: Sequence[tuple[float, float]] | None = None,
) -> Iterator[str]:
    for index, formula in enumerate(formulas):
        text, (low, high) = quoted(without_spaces(formula)), ranges[index] if ranges else (0, 0)
        yield (
            f'    <{tag} {counter}="{index}" Expression="{text}" Label="{text}" Title="{text}" '
            f'Unit="" Internal="{re.sub(r"\W", "_", formula)}" Type="F" '
            f'Min="{low:.9g}" Max="{high:.9g}"/>'
        )


def _nodes(tree: GradTree) -> Iterator[str]:
    """Nine digits give back every float32 exactly."""
    waiting: list[tuple[int, str, int] | None] = [(0, "s", 0)]
    while waiting:
        if (entry := waiting.pop()) is None:
            yield "</Node>"
            continue
        node, position, depth = entry
        start = f'<Node pos="{position}" depth="{depth}"'
        number, end = f"{tree.number[node]:.9g}", 'cType="1" purity="0"'
        if tree.left[node] < 0:
            yield f'{start} IVar="-1" Cut="0" res="{number}" {end} nType="-99"/>'
        else:
            yield f'{start} IVar="{tree.variable[node]}" Cut="{number}" res="0" {end} nType="0">'
            waiting += [None, (tree.right[node], "r", depth + 1), (tree.left[node], "l", depth + 1)]

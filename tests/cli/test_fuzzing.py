"""Our own readers on damaged text: a result or a message, and never a crash, a hang or an action."""

import re
from contextlib import suppress

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from toys import QUIET

import tmvapy
from tmvapy.io.columns import Chunk, Ragged
from tmvapy.io.formulas.formula import Formula
from tmvapy.mva.forest.writing import GradTree, grad_xml

pytestmark = QUIET

EVENTS = pd.DataFrame({"a": [0.0, 1, np.nan], "b": [2.0, -1, 3]})
XML = grad_xml(
    "classification",
    ["a", "b"],
    ["Signal", "Background"],
    [GradTree([1, -1, -1], [2, -1, -1], [1, -1, -1], [0.5, -1, 1])] * 2,
)
RUNPARAMETER = """\
* MVA_METHOD BDT NTrees=5:!H
* VARIABLE F -2. 2. NotEnforced MSCW
* VARIABLE F 0. 9. NotEnforced log10(EChi2S)
* SELECTION_CUTS MSCW > -2.&&NImages>1
* ENERGYBINS 1 -1.5 0 2
* ENERGYBINEDGES -1 0 -0.5 1
* ZENBINS 0 30 60
* MINEVENTS 50 0
"""
WORDS = [
    "",
    "-1",
    "0",
    "2",
    "1e999",
    "nan",
    "inf",
    "9" * 30,
    "é",
    "\0",
    '"',
    "<",
    "/>",
    "*",
    "\n",
    "Node",
    "Regression",
    "{x}",
]
TOKENS = [
    *"ab()[],+-*/%^!?:<>&|.\"' 01e",
    *("list", "&&", "==", "<<", "Sum$(", "Alt$(", "log10(", "min(", "TMath::", "1e999"),
    *('gSystem->Exec("touch x")', "__import__("),
]


def damaged(text):
    """With a few of its words replaced by others, or cut short."""
    pieces = re.findall(r"[\w.-]+|.", text, re.S)
    changes = st.dictionaries(
        st.integers(0, len(pieces) - 1), st.sampled_from(WORDS + pieces), max_size=3
    )
    ends = st.one_of(st.none(), st.none(), st.integers(0, len(text)))
    return st.builds(
        lambda c, end: "".join(c.get(i, p) for i, p in enumerate(pieces))[:end], changes, ends
    )


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(TOKENS), max_size=12).map("".join) | st.text(max_size=20))
def test_formulas(text):
    columns = {name: EVENTS[name].to_numpy() for name in EVENTS} | {
        "list": Ragged(np.array([0, 2, 1]), np.arange(3.0))
    }
    with suppress(tmvapy.TmvapyError):
        formula = Formula(text)
        if set(formula.columns) <= set(columns):
            assert formula.checked(Chunk(0, 3, columns)).shape == (3,)


@settings(max_examples=400)
@given(damaged(XML))
def test_weight_files(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "fuzzed.xml"
    path.write_text(text)
    with pytest.MonkeyPatch.context() as patch, suppress(tmvapy.TmvapyError):
        patch.setattr(
            "tmvapy.mva.engines.fast.is_installed", lambda: False
        )  # ROOT's reader is not ours
        assert len(tmvapy.apply(path, EVENTS, engine="fast", jobs=1)) == 3


@settings(max_examples=500)
@given(damaged(RUNPARAMETER))
def test_runparameter_files(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "fuzzed.runparameter"
    path.write_text(text)
    with suppress(tmvapy.TmvapyError):
        assert tmvapy.load_analysis(path).variables


def test_each_limit_is_refused(tmp_path):
    def weights(name, text):
        (tmp_path / name).write_text(text)
        return tmvapy.apply(tmp_path / name, EVENTS, engine="fast")

    def huge():
        with (tmp_path / "huge.xml").open("w") as file:
            file.write(XML)
            file.truncate(2_100_000_000)  # it takes no room on disk
        tmvapy.apply(tmp_path / "huge.xml", EVENTS, engine="fast")

    node = re.search(r'<Node pos="s".*?>', XML)[0]
    laughs = '<!DOCTYPE a [<!ENTITY x "xxxxxxxxxx">]>' + XML.partition("\n")[2]
    axes = [{"expression": name, "quantiles": 10**5} for name in "ab"]
    for attempt, message in (
        (huge, "limit of 2 GB"),
        (lambda: weights("deep.xml", XML.replace(node, node * 100_000)), "limit of 1000"),
        (lambda: weights("laughs.xml", laughs), "DOCTYPE"),
        (lambda: Formula("(" * 4000 + "a" + ")" * 4000), "30"),
        (lambda: Formula("a+" * 10**6 + "a"), "10,?000"),
        (lambda: tmvapy.load_analysis({"variables": ["a"], "axes": axes}), "limit is 10000"),
        (
            lambda: tmvapy.load_analysis({"variables": [f"a+{i}" for i in range(10**5)]}),
            "limit is 2000",
        ),
    ):
        with pytest.raises(tmvapy.TmvapyError, match=message):
            attempt()

"""Our scan of a forest's XML against an XML library, on reformatted and on damaged files."""

import gzip
import re
from contextlib import suppress
from decimal import Decimal
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tmvapy.core.errors import ModelError
from tmvapy.mva.forest.reading import read_nodes
from tmvapy.mva.forest.trees import UnsupportedError
from tmvapy.mva.forest.weight_file import WeightFile

HEAD = """<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <!-- <Weights> é -->
  <Options><Option name="UseYesNoLeaf">False</Option></Options>
  <Variables><Variable Expression="a"/><Variable Expression="b"/></Variables>
  <Classes><Class Name="Signal"/><Class Name="Background"/></Classes>
  """
BLANKS = [" ", "  ", "\t", "\n", "\r\n   "]
BETWEEN = ["", "", *BLANKS, "<!-- <Node pos='l'/> - é -->", "<!---->", "<?note <a> ? ?>"]
NUMBER_FORMATS = ["{:.16e}", "{!r}", "{:.9g}", "{:.3E}", "{:+.30f}", " {:.5e} ", "{:.0f}."]


def element(rng, tag, attributes, children=""):
    """An element in any of the ways in which XML allows it to be written."""

    def maybe_blank():
        return rng.choice(["", "", *BLANKS])

    text = f"<{tag}"
    for name in rng.permutation(list(attributes)):
        quote = rng.choice(['"', "'"])
        text += f"{rng.choice(BLANKS)}{name}{maybe_blank()}={maybe_blank()}"
        text += f"{quote}{attributes[name]}{quote}"
    text += maybe_blank()
    if children or rng.random() < 0.3:
        text += f">{rng.choice(BETWEEN)}{children}</{tag}{maybe_blank()}>"
    else:
        text += "/>"
    return text + rng.choice(BETWEEN)


def number(rng):
    if rng.random() < 0.05:
        return rng.choice(["nan", "-nan", "inf", "-inf", "-0", ".5", "1e-46", "3.5e38", "1e400"])
    return rng.choice(NUMBER_FORMATS).format(float(rng.normal() * 10.0 ** rng.integers(-42, 38)))


def node(rng, position, depth):
    attributes = {"pos": position, "depth": depth, "cType": rng.integers(2), "note": "a>b/>"}
    attributes |= {name: number(rng) for name in ("Cut", "res", "rms")}
    attributes |= {name: number(rng) for name in (["purity"], ["nS", "nB"])[rng.integers(2)]}
    if rng.random() > 0.8**depth:
        return element(rng, "Node", attributes | {"IVar": -1, "nType": rng.choice([-1, 1, -99])})
    if rng.random() < 0.2:
        attributes |= {"NCoef": 3} | {f"fC{index}": number(rng) for index in range(3)}
    daughters = "".join(node(rng, side, depth + 1) for side in rng.permutation(["l", "r"]))
    return element(rng, "Node", attributes | {"IVar": rng.integers(2), "nType": 0}, daughters)


def forest(seed, trees=3):
    rng = np.random.default_rng(seed)
    body = "".join(
        element(rng, "BinaryTree", {"boostWeight": number(rng), "itree": index}, node(rng, "s", 0))
        for index in range(trees)
    )
    weights = element(rng, "Weights", {"NTrees": trees, "AnalysisType": 0}, body)
    return f"{HEAD}{weights}</MethodSetup>{rng.choice(BETWEEN)}"


def by_the_library(content):
    """The fields of Nodes, from ElementTree and Python's float."""
    root = ElementTree.fromstring(content.lstrip(), ElementTree.XMLParser(encoding="latin-1"))
    nodes = list(root.iter("Node"))
    index = {node: place for place, node in enumerate(nodes)}
    fisher = [n for n in nodes if float(n.get("NCoef", 0)) and float(n.get("nType")) == 0]

    def single(name, elements=nodes):
        return np.array([float(element.get(name, 0)) for element in elements]).astype(np.float32)

    with np.errstate(all="ignore"):
        counted = single("nS") / (single("nS") + single("nB"))
        return {
            "roots": [index[tree[0]] for tree in root.iter("BinaryTree")],
            "boost_weights": single("boostWeight", root.iter("BinaryTree")),
            "left": [index.get(n.find("Node[@pos='l']"), -1) for n in nodes],
            "right": [index.get(n.find("Node[@pos='r']"), -1) for n in nodes],
            "variable": single("IVar"),
            "cut": single("Cut"),
            "cut_type": single("cType") != 0,
            "node_type": single("nType"),
            "response": single("res"),
            "purity": np.where(["purity" in n.attrib for n in nodes], single("purity"), counted),
            "fisher_nodes": [index[n] for n in fisher],
            "fisher": [float(n.get(f"fC{i}")) for n in fisher for i in range(int(n.get("NCoef")))],
        }


def assert_like_library(nodes, content):
    expected = by_the_library(content)
    for name, values in vars(nodes).items():
        np.testing.assert_array_equal(values.ravel(), expected[name], name)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("xml") / "forest.xml"

    def read_text(text):
        path.write_bytes(text.encode())
        return read_nodes(WeightFile(path))

    return read_text


@settings(max_examples=30)
@given(st.integers(0, 2**32), st.sampled_from(["", "\ufeff", "\n  "]))
def test_any_layout_gives_what_an_xml_library_reads(read, seed, before):
    text = forest(seed)
    assert_like_library(read(before + text), text.encode())


def test_public_files_give_what_an_xml_library_reads(data):
    paths = [path for path in data.glob("tmva-weights/*/*.xml*") if "legacy" not in path.name]
    assert len(paths) == 11
    for path in paths:
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        assert_like_library(read_nodes(WeightFile(path)), content)


def test_numbers_beside_a_rounding_boundary_are_rounded_twice_as_in_tmva(read):
    rng = np.random.default_rng(0)
    low = rng.integers(0, 0x7F7FFFFF, 1000, dtype=np.uint32).view(np.float32)
    middles = (low.astype(float) + np.nextafter(low, np.float32(np.inf))) / 2
    texts = [
        f"{Decimal(middle) * (1 + Decimal(shift)):.{digits}e}"
        for middle in middles
        for shift in ("0", "1e-20", "-1e-20", "2e-16", "-2e-16", "5e-15", "-5e-15")
        for digits in (8, 16, 25)
    ]
    leaf = '<Node pos="s" IVar="-1" Cut="0" cType="1" purity="0" nType="1"/>'
    trees = "".join(f'<BinaryTree boostWeight="{text}">{leaf}</BinaryTree>' for text in texts)
    nodes = read(f'{HEAD}<Weights AnalysisType="0">{trees}</Weights></MethodSetup>')
    np.testing.assert_array_equal(nodes.boost_weights, np.float32([float(t) for t in texts]))


def test_a_damaged_file_is_refused_or_read_as_an_xml_library_does(read):
    rng, accepted = np.random.default_rng(1), 0
    texts = [forest(seed, trees=1) for seed in range(10)]
    for _ in range(1500):
        text = texts[rng.integers(len(texts))]
        start = rng.integers(len(HEAD), len(text))
        stranger = rng.choice(["", "", *"<>/=\"' \0-.e9lx", "</Node>", "<Node>", "<!--"])
        text = text[:start] + stranger + text[start + rng.choice([0, 1, 1, 5, 200]) :]
        with suppress(ModelError):
            nodes = read(text)
            if not re.search(r"[\0]|<\?(?!note |xml )", text):  # a remark's text is not checked
                assert_like_library(nodes, text.encode())
                accepted += 1
    assert 100 < accepted < 700


def test_a_file_that_is_cut_anywhere_is_refused(read):
    text = forest(3, trees=1).rpartition("</MethodSetup>")[0] + "</MethodSetup>"
    for end in range(len(HEAD), len(text), 3):
        with pytest.raises(ModelError, match=r"not a (complete )?TMVA weight"):
            read(text[:end])


PLAIN = f"""{HEAD}<Weights AnalysisType="0">
<BinaryTree boostWeight="1">
<Node pos="s" IVar="0" Cut="0.5" cType="1" purity="0.5" nType="0">
<Node pos="l" IVar="-1" Cut="0" cType="1" purity="0.25" nType="-1"/>
<Node pos="r" IVar="-1" Cut="0" cType="1" purity="0.75" nType="1"/>
</Node></BinaryTree></Weights></MethodSetup>"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('Cut="0.5"', 'Cut="0,5"', "Cut='0,5' in line 9 is not a number"),
        ('Cut="0.5"', 'Cut="1_0"', "not a number"),
        ('Cut="0.5"', 'Cut=""', "not a number"),
        ('Cut="0.5"', "Cut=0.5", "not well-formed in line 9, at 'Cut=0.5"),
        ('Cut="0.5"', 'Cut="0.5" Cut="1"', "not well-formed in line 9"),
        ('IVar="0"', 'IVar="0.5"', "IVar=0.5 is not a small whole number"),
        ('IVar="0"', 'IVar="0" NCoef="3" fC0="1" fC2="1"', "lacks the attribute 'fC1'"),
        ('IVar="0"', 'IVar="0" NCoef="2" fC0="1" fC1="1"', "wrong number of coefficients"),
        (' purity="0.25"', "", "lacks the attribute 'purity'"),
        (' boostWeight="1"', "", "lacks the attribute 'boostWeight'"),
        ('pos="l"', 'pos="left"', "lacks its left or its right daughter"),
        ("</Node>", "", "a tag out of place in line 12, at '</BinaryTree>"),
        ("</Node>", "</Node>" + "<Node/>" * 1000, "nodes lack their attributes"),
        ("</Weights>", '<BinaryTree boostWeight="1"/></Weights>', "exactly one root"),
        ("</MethodSetup>", "</MethodSetup><MethodSetup/>", "not well-formed"),
        ("</Classes>", "", "not a TMVA weight file"),
    ],
)
def test_each_fault_is_named(read, old, new, message):
    assert read(PLAIN).purity.tolist() == [0.5, 0.25, 0.75]
    with pytest.raises(ModelError, match=f"forest.xml: .*{message}"):
        read(PLAIN.replace(old, new))


def test_what_follows_the_weights_is_left_to_the_reader(read):
    with pytest.raises(UnsupportedError, match="an element after <Weights>"):
        read(PLAIN.replace("</Weights>", "</Weights><Transformations/>"))

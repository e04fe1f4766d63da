import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from toys import cli

from tmvapy import Analysis, load_analysis
from tmvapy.chain.definition import load_chain
from tmvapy.core.errors import ConfigError
from tmvapy.mva.analysis.bands import Grid, quantile_edges
from tmvapy.mva.analysis.schema import Axis
from tmvapy.mva.engines.tmva import settings


def options(analysis):
    return dict(option.split("=") for option in settings(analysis)["options"].split(":"))


def test_the_thesis_preset():
    thesis = load_analysis("thesis")
    assert len(thesis.variables) == 6
    assert Grid.of(thesis.axes).shape == (7, 6)
    assert thesis.efficiencies() == {"default": 0.84, "std": 0.84, "hard": 0.83, "loose": 0.9}
    assert options(thesis) == {
        "NTrees": "200",
        "BoostType": "AdaBoost",
        "AdaBoostBeta": "1",
        "MaxDepth": "100",
        "MinNodeSize": "0.2778%",
        "nCuts": "100",
        "SeparationType": "GiniIndex",
        "PruneMethod": "CostComplexity",
        "PruneStrength": "5",
        "UseYesNoLeaf": "True",
        "SkipNormalization": "True",
    }
    assert "NormMode=None" in settings(thesis)["loader"]


def test_the_thesis_node_size_follows_the_variables_also_without_a_preset():
    analysis = load_analysis({"variables": ["a", "b"]}, ["tmva.options.BoostType=AdaBoost"])
    assert options(analysis)["MinNodeSize"] == "2.5%"
    assert analysis.axes == ()


def test_init_writes_a_commented_copy_and_replaces_nothing(tmp_path):
    path = tmp_path / "mine.toml"
    assert cli("init", "thesis", "-o", path).exit_code == 0
    assert load_analysis(path) == load_analysis("thesis")
    path.write_text("# mine")
    assert "exists already" in cli("init", "thesis", "-o", path).stderr
    assert path.read_text() == "# mine"


def test_overrides_add_to_a_list_and_remove_from_it():
    own = {"variables": ["a", "b + 1"], "axes": [{"expression": "e", "edges": [0, 1]}]}
    texts = ["variables += c==1", 'Variables+=["d", "e"]', "variables-=b+1", "axes.0.edges+=2"]
    changed = load_analysis(own, texts)
    assert (changed.variables, changed.axes[0].edges) == (("a", "c==1", "d", "e"), (0, 1, 2))
    assert load_analysis(own, {"variables+": "c"}).variables == ("a", "b + 1", "c")
    for text, message in {
        "variables+=a": "lists 'a' twice",
        "variables-=z": "the list has no 'z'",
        "seed+=1": "has no such list",
    }.items():
        with pytest.raises(ConfigError, match=message):
            load_analysis(own, text)


def test_overrides_add_a_variable_to_one_stage():
    chains = (
        load_chain("full"),
        load_chain("full", ["stages.shape.variables+=image_halo", "variables-=halo"]),
    )
    before, after = ({s.name: s.analysis.variables for s in c.stages if s.analysis} for c in chains)
    assert after == before | {
        "shape": (*before["shape"], "image_halo"),
        "class": tuple(name for name in before["class"] if name != "halo"),
    }


def test_whose_rules_hold_is_declared_and_never_inferred():
    axis = {"expression": "log10(Erec)", "bins": [[-1, 1]], "extend": True}
    runnable = {"variables": ["MSCW"], "axes": [axis]}
    for undeclared in (runnable, Analysis.model_validate(runnable)):
        with pytest.raises(ConfigError, match="say whose rules hold"):
            load_analysis(undeclared)
    assert load_analysis(runnable, "scoring=strict").scoring == "strict"
    assert load_analysis(runnable, "variables+=MWR").scoring == "strict"
    with pytest.raises(ConfigError, match=r"\(vts\) cannot bind the variable MWR"):
        load_analysis("veritas", "variables+=MWR")
    with pytest.raises(ConfigError, match="runs no stage of a chain"):
        load_chain({"stages": [runnable | {"name": "class", "scoring": "eventdisplay"}]})


def test_overrides():
    analysis = load_analysis(
        "thesis",
        [
            "tmva.options.ntrees=7",
            "tmva.options.UseBaggedBoost=true",
            "selection=a>1 && b==2",
            "axes.1.quantiles=4",
            "axes.0.edges=[0, 45, inf]",
            "cuts.tight=0.5",
            "signal_weight=2",
            "group=run",
        ],
    )
    assert options(analysis)["NTrees"] == "7"
    assert options(analysis)["UseBaggedBoost"] == "True"
    assert analysis.selection == "a>1 && b==2"
    assert [axis.size for axis in analysis.axes] == [2, 4]
    assert analysis.axes[1].edges is None
    assert analysis.cuts["tight"] == 0.5
    assert (analysis.signal_weight, analysis.group) == ("2", ("run",))


def test_another_method_inherits_no_bdt_options():
    assert load_analysis("thesis", ["tmva.method=Fisher"]).tmva.options == {}
    late = load_analysis("thesis", ["tmva.options.nkNN=5", "tmva.method=KNN"])
    assert late.tmva.options == {"nkNN": 5}


def test_bom_crlf_and_letter_case(tmp_path):
    path = tmp_path / "a.toml"
    path.write_bytes(
        '\ufeffVariables = ["a"]\r\n[[Axes]]\r\nExpression="e"\r\nEdges=[1,2]\r\n'.encode()
    )
    clean = {"variables": ["a"], "axes": [{"expression": "e", "edges": [1, 2]}]}
    assert load_analysis(path) == load_analysis(clean)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "gamma_eficiency = 0.8",
            "unknown key 'gamma_eficiency'. The nearest is 'gamma_efficiency'",
        ),
        (
            '[[axes]]\nexpression="a"\nedgs=[1,2]',
            "axes.0: unknown key 'edgs'. The nearest is 'edges'",
        ),
        ('[[axes]]\nexpression="a"\nedges=[1,2]\nseed=2', "belongs above the first"),
        ('[[axes]]\nexpression="a"\nedges=[2,1]', "each above the one before"),
        ('[[axes]]\nexpression="a"\nquantiles=20000', "limit is 10000"),
        ("gamma_efficiency = 84", "gamma_efficiency: .* less than or equal to 1, not 84"),
        ('variables = ["a", " a"]', "twice"),
        ('selection = "a >"', "selection: formula 'a >'"),
        ('[tmva.options]\nNTrees="5:V"', "holds a colon"),
        ("[tmva.options]\ngamma_efficiency=0.5", "belongs above the first"),
        ("seed = ", "not valid TOML"),
    ],
)
def test_faults_are_named(tmp_path, text, message):
    path = tmp_path / "a.toml"
    path.write_text(f'preset = "thesis"\n{text}\n')
    with pytest.raises(ConfigError, match=f"a.toml: .*{message}"):
        load_analysis(path)


EDGES = st.lists(st.integers(-3, 3), min_size=2, max_size=4, unique=True).map(sorted).map(tuple)


@given(st.lists(st.tuples(EDGES, st.sampled_from([*np.arange(-4, 4, 0.5), np.nan])), max_size=3))
def test_bands_are_half_open_and_numbered_last_axis_fastest(axes):
    grid = Grid.of([Axis(expression=f"x{i}", edges=edges) for i, (edges, _) in enumerate(axes)])
    boxes = list(itertools.product(*(itertools.pairwise(edges) for edges, _ in axes)))
    inside = [
        index
        for index, box in enumerate(boxes)
        if all(low <= value < high for (low, high), (_, value) in zip(box, axes, strict=True))
    ]
    assert grid.locate({f"x{i}": np.array([v]) for i, (_, v) in enumerate(axes)}, 1).tolist() == (
        inside or [-1]
    )
    assert [tuple(grid.ranges(index)) for index in range(len(grid))] == boxes


def test_quantile_edges_count_equally_and_merge_ties():
    values = np.random.default_rng(0).exponential(size=900)
    assert np.histogram(values, quantile_edges(values, 9))[0].tolist() == [100] * 9
    assert quantile_edges(np.repeat([2.0, 3.0], 50), 5) == (-np.inf, 3, np.inf)

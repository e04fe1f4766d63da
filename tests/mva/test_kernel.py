"""Both engines' scores of forests against a hand-booked TMVA::Reader."""

import gzip
import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from toys import HandBooked, toy_events

import tmvapy
from tmvapy.mva.engines import fast, tmva
from tmvapy.mva.forest import reading
from tmvapy.mva.forest.evaluation import Forest
from tmvapy.mva.forest.trees import UnsupportedError
from tmvapy.mva.forest.weight_file import WeightFile

SUPPORTED = """ada ada_deep ada_purity real_ada bagging random_forest grad fisher_cuts normalize
decorrelate pca chained multiclass regression_grad regression_median regression_bagging
regression_normalize regression_decorrelate""".split()
REFUSED = {
    "gauss": "the Gauss transformation",
    "signal_only": "class-specific transformation",
    "partial": "not of just the variables",
    "preselection": "DoPreselection",
    "MLP": "the method MLP",
}


def hard_inputs(reader, size, seed):
    """At the cuts, one float32 step to either side, within the trained range, and not finite."""
    rng = np.random.default_rng(seed)
    splits = [
        (n.get("IVar"), n.get("Cut")) for n in reader.xml.iter("Node") if n.get("nType") == "0"
    ]
    inputs = np.empty((len(reader.variables), size), np.float32)
    for index, variable in enumerate(reader.xml.find("Variables")):
        cuts = np.array([0, *(float(cut) for v, cut in splits if int(v) == index)], np.float32)
        up, down = (np.nextafter(cuts, np.float32(side)) for side in (np.inf, -np.inf))
        inputs[index] = rng.choice(np.concatenate([cuts, up, down]), size)
        inputs[index, ::3] = rng.uniform(
            float(variable.get("Min")), float(variable.get("Max")), size
        )[::3]
    for event, value in enumerate([np.inf, -np.inf, np.nan] * 5):
        inputs[rng.integers(len(inputs)), event % size] = value
    return inputs


def assert_like_reader(ROOT, path, size, evaluator=Forest):
    """Also for the tmva engine, whose Reader is handed the nodes that tmvapy has read."""
    reader = HandBooked(ROOT, path)
    inputs = hard_inputs(reader, size, 1)
    expected = reader(inputs.T).T
    for load in (evaluator, tmva.load):
        np.testing.assert_array_equal(load(WeightFile(path))(inputs), expected, str(path))


@pytest.mark.parametrize("title", SUPPORTED)
def test_freshly_trained_forests_of_each_kind(ROOT, zoo, title):
    assert_like_reader(ROOT, zoo[title], 1300)


@pytest.mark.parametrize("title", REFUSED)
def test_anything_else_goes_to_the_reader_or_is_refused_by_name(ROOT, zoo, title, monkeypatch):
    with pytest.raises(UnsupportedError, match=REFUSED[title]):
        Forest(WeightFile(zoo[title]))
    assert_like_reader(ROOT, zoo[title], 60, fast.load)
    monkeypatch.setattr(fast, "is_installed", lambda: False)
    with pytest.raises(tmvapy.TmvapyError, match=f"{REFUSED[title]}.*ROOT is not installed"):
        fast.load(WeightFile(zoo[title]))


@pytest.mark.slow
def test_every_public_weight_file(ROOT, data):
    paths = [*data.glob("tmva-weights/*/*.xml*"), *data.glob("eventdisplay/*/*/*.xml*")]
    assert len(paths) == 25
    for path in paths:
        if "legacy" not in path.name:
            assert_like_reader(ROOT, path, 600, fast.load if "gauss" in path.name else Forest)


def test_the_published_reference_scores_need_no_root(data):
    inputs = np.array([[0, 0, -1.5, 9, -1, 3, 120], [1.5, 2, -0.5, 6, 0.5, 3, 120]], np.float32)
    forest = Forest(
        WeightFile(data / "eventdisplay/GammaHadron_BDTs/V6/BDT_2_1_BDT_0.weights.xml.gz")
    )
    assert forest(inputs.T).tolist() == [[0.7968531011705156, -0.8923996005459328]]


def random_tree(rng, position, depth, growth, cuts):
    shared = f'pos="{position}" depth="{depth}" NCoef="0" cType="{rng.integers(2)}" rms="0"'
    values = f'res="{rng.choice([0.25, rng.normal()])!r}" purity="{rng.random()!r}"'
    values = re.sub(r"np.float64\((.*?)\)", r"\1", values)
    if depth > 14 or rng.random() > growth**depth or (depth == 0 and rng.random() < 0.1):
        return f'<Node {shared} IVar="-1" Cut="0" {values} nType="{rng.choice([-1, 1])}"/>'
    daughters = "".join(
        random_tree(rng, side, depth + 1, growth, cuts) for side in rng.permutation(["l", "r"])
    )
    split = f'IVar="{rng.integers(3)}" Cut="{float(rng.choice(cuts))!r}"'
    return f'<Node {shared} {split} {values} nType="0">{daughters}</Node>'


@settings(max_examples=60)
@given(
    title=st.sampled_from(
        [
            "ada",
            "ada_purity",
            "grad",
            "multiclass",
            "regression_grad",
            "regression_median",
            "regression_bagging",
        ]
    ),
    seed=st.integers(0, 2**32),
    count=st.integers(1, 14),
    growth=st.sampled_from([0.3, 0.8, 0.93]),
    distinct_cuts=st.sampled_from([1, 5, 5000]),
    size=st.sampled_from([20, 511, 512, 513]),
)
def test_random_forests(ROOT, zoo, title, seed, count, growth, distinct_cuts, size):
    rng = np.random.default_rng(seed)
    cuts = np.append(rng.normal(size=distinct_cuts), [0.0, -0.0, 1e-42])
    trees = "".join(
        f'<BinaryTree type="DecisionTree" boostWeight="{rng.exponential()!r}" itree="{index}">'
        f"{random_tree(rng, 's', 0, growth, cuts)}</BinaryTree>\n"
        for index in range(count)
    )
    text = zoo[title].read_text()
    path = zoo[title].with_name("random.xml")
    path.write_text(text[: text.index("<BinaryTree")] + trees + text[text.index("</Weights>") :])
    assert_like_reader(ROOT, path, size)


def test_both_engines_and_any_thread_count_write_the_same(model):
    events = toy_events(50_000, 5, None, damaged=True)
    reference = model.apply(events)
    for jobs in (1, 2, 7):
        assert model.apply(events, engine="fast", jobs=jobs).equals(reference)


def test_the_cache_follows_the_content_and_survives_damage(zoo, tmp_path, monkeypatch):
    monkeypatch.setenv("TMVAPY_CACHE", str(tmp_path / "cache"))
    parsed, read = [], reading.read_nodes
    monkeypatch.setattr(reading, "read_nodes", lambda f: parsed.append(f.path.name) or read(f))
    inputs = np.random.default_rng(0).normal(size=(3, 50)).astype(np.float32)

    def scores(name, content):
        (tmp_path / name).write_bytes(content)
        return Forest(WeightFile(tmp_path / name))(inputs).tolist()

    first = scores("a.xml", zoo["ada"].read_bytes())
    assert scores("renamed.xml", zoo["ada"].read_bytes()) == first
    assert scores("a.xml", gzip.compress(zoo["grad"].read_bytes())) != first
    for entry in tmp_path.glob("cache/*/*.npz"):
        entry.write_bytes(entry.read_bytes()[:-200])
    assert scores("after_damage.xml", zoo["ada"].read_bytes()) == first
    assert parsed == ["a.xml", "a.xml", "after_damage.xml"]
    monkeypatch.setenv("TMVAPY_CACHE", str(tmp_path / "a.xml"))  # cannot be made
    assert scores("b.xml", zoo["ada"].read_bytes()) == first

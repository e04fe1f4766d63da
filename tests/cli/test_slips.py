"""Slips in files that people write, each of which could pass for something else."""

import json

import pytest
from toys import BLOCKS, profiles, toy_events, write_tree

import tmvapy
from tmvapy.io.inputs import open_sources

PARAMETERS = {
    "energy_bins_log10_tev": [{"E_min": -1, "E_max": 1}],
    "zenith_bins_deg": [{"Ze_min": 0, "Ze_max": 40}],
}
LINES = "* MVA_METHOD BDT NTrees=5\n* VARIABLE F 0 1 NotEnforced MSCW\n* ENERGYBINS -1 2\n"


def column(path, text):
    path.write_text(text)
    return next(open_sources(path)[0].chunks(["a"])).columns["a"].tolist()


def test_points_for_thousands_are_not_taken_for_decimal_ones(tmp_path):
    with pytest.raises(tmvapy.TmvapyError, match=r"line 2, column 'a': '3\.076' is ambiguous"):
        column(tmp_path / "t.csv", "a;b\n3.076;1\n574;2.368\n")
    assert column(tmp_path / "t.csv", "a;b\n3.076;1\n574;0.368\n") == [3.076, 574]


@pytest.mark.parametrize(
    ("line", "message"), [("*ZENBINS 0 30", "no blank follows"), ("* ZENBIN 0 30", "Is it ZENBINS")]
)
def test_a_line_that_eventdisplay_would_pass_over(line, message, tmp_path):
    (path := tmp_path / "a.runparameter").write_text(LINES + line)
    with pytest.warns(tmvapy.TmvapyWarning, match=f"line 4.*{message}"):
        assert len(tmvapy.load_analysis(path).axes) == 1


def test_json_and_options(tmp_path):
    def loaded(**changes):
        (tmp_path / "a.json").write_text(json.dumps(PARAMETERS | changes))
        return tmvapy.load_analysis(tmp_path / "a.json")

    assert loaded(TMVA_style=True) == loaded(tmva_style=True) != loaded()
    for attempt, message in (
        (lambda: loaded(tmva_style="false"), "without quotes"),
        (
            lambda: loaded(zenith_bins_deg=[{"Ze_min": 0, "Ze_max": "32,5"}]),
            "'32,5' is not a number",
        ),
        (lambda: tmvapy.load_analysis("thesis", ["tmva.options.Shrinkage=0,1"]), "decimal comma"),
    ):
        with pytest.raises(tmvapy.TmvapyError, match=message):
            attempt()


def test_all_bad_files_of_a_list_are_named_before_any_is_read(tmp_path):
    whole = write_tree(tmp_path / "whole é.root", toy_events(3000, 1, True)).read_bytes()
    (tmp_path / "cut.root").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "empty.root").touch()
    (tmp_path / "raw.simtel.gz").write_bytes(b"\x1f\x8b")
    (tmp_path / "list.txt").write_text(
        "whole é.root  # good\r\ncut.root\r\nempty.root\r\nraw.simtel.gz"
    )
    with pytest.raises(tmvapy.TmvapyError) as error:
        open_sources(tmp_path / "list.txt", columns=["width"])
    causes = ("cut short", "is empty", "tmvapy convert")
    assert all(
        cause in line for cause, line in zip(causes, str(error.value).splitlines(), strict=True)
    )


def test_profiles_in_another_unit_fit_no_condition(tmp_path):
    model = tmvapy.pid.learn(profiles(600, 1), tmp_path / "model")
    with pytest.warns(tmvapy.TmvapyWarning, match="units"):
        assert tmvapy.pid.identify(model, profiles(50, 2)[BLOCKS] / 1000).fits_none.all()

"""Eventdisplay's runparameter files and Eventdisplay-ML's JSON files, as analysis tables."""

import difflib
import json
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

from tmvapy.core.errors import ConfigError, warn
from tmvapy.core.files import read_text
from tmvapy.mva.analysis.merging import Changes

#: Eventdisplay's scripts replace these words, and no branch has such a name.
PLACEHOLDER = re.compile(r"\b[A-Z][A-Z_0-9]{7,}\b")
_CTA_KEYS = {
    "RUN_MODE",
    "TELMULTIPLICITY_CUTS",
    "SELECTION_CUTS_SIGNAL",
    "RESETNUMBEROFTRAININGEVENTS",
}
_KEYWORDS = {
    *_CTA_KEYS,
    *("MVA_METHOD", "VARIABLE", "SELECTION_CUTS", "SELECTION_CUTS_BKG", "AZIMUTH", "MINEVENTS"),
    *("MCXYOFF", "MCXYCUTSIGNALONLY", "ENERGYBINS", "ENERGYBINEDGES", "ZENBINS", "ZENITHBINS"),
}
_USED_TEXT = (
    "VARIABLE",
    "SELECTION_CUTS",
    "TELMULTIPLICITY_CUTS",
    "AZIMUTH",
    "MCXYOFF",
    "RUN_MODE",
    "ENERGYBIN",
    "ZEN",
    "MVA_METHOD",
)
#: A failed value gets a stand-in, so that every event with an energy is scored.
_TMVA_STYLE = [
    "DispNImages",
    "EChi2S > 0 ? log10(EChi2S) : -11",
    "EmissionHeight > 0 ? min(EmissionHeight, 100) : 0",
    "EmissionHeightChi2 > 0 ? log10(EmissionHeightChi2) : -11",
    *(f"{name} > -90 ? min(max({name}, -3), 10) : -4" for name in ("MSCW", "MSCL")),
    "SizeSecondMax > 0 ? log10(SizeSecondMax) : 0",
    *(
        f"TMath::IsNaN({name}) ? 1100 : min(max({name}, -1000), 1000)"
        for name in ("Xcore", "Ycore")
    ),
    "DispAbsSumWeigth",
    "zenith_deg",
]


def with_hyperparameters(changes: Changes) -> Changes:
    """The overrides, with the content of each file that ``hyperparameters`` names put first."""
    files = [Path(value) for key, value in changes if key == "hyperparameters"]
    from_files = [change for path in files for change in read_hyperparameters(path).items()]
    return from_files + [(key, value) for key, value in changes if key != "hyperparameters"]


def split_placeholders(changes: Changes) -> tuple[dict[str, Any], Changes]:
    """The overrides that fill placeholders of a runparameter file, and the others."""
    placeholders = {key: value for key, value in changes if PLACEHOLDER.fullmatch(key)}
    return placeholders, [(key, value) for key, value in changes if key not in placeholders]


def read_parameter_file(
    path: Path | None, placeholders: dict[str, Any], preset: Callable[[str], dict[str, Any]]
) -> dict[str, Any] | None:
    """The analysis table of a file of Eventdisplay or Eventdisplay-ML. None for anything else.

    ``preset`` gives the table of one of our presets by its name.
    """
    if path and path.is_file() and is_runparameter(path):
        table = read_runparameter(path, placeholders)
        energy = table["axes"][0]
        if not energy["bins"]:  # CTA's scripts add them
            energy["bins"] = preset("cta")["axes"][0]["bins"]
        return table
    if placeholders:
        key = next(iter(placeholders))
        raise ConfigError(f"--set {key}: only a runparameter file has placeholders")
    if path and path.is_file() and path.suffix.lower() == ".json":
        return read_model_parameters(path, preset("eventdisplay-ml"))
    return None


def starred_lines(path: Path) -> Iterator[tuple[int, str, str]]:
    """The number, upper-case keyword and rest of each line that counts: one that starts with ``*``."""
    for number, line in enumerate(read_text(path).splitlines(), 1):
        star, keyword, rest = [*line.split(maxsplit=2), "", "", ""][:3]
        if star == "*" and keyword:
            yield number, keyword.upper(), rest.strip()
        elif re.fullmatch(r"\*[A-Za-z]\w+", star):
            warn(
                f"{path}: line {number} is a comment, as for Eventdisplay, since no blank follows its *"
            )


def is_runparameter(path: Path) -> bool:
    return path.suffix.lower() not in (".toml", ".json") and any(starred_lines(path))


def read_runparameter(path: Path, filled: Mapping[str, Any]) -> dict[str, Any]:
    """A runparameter file as an analysis table. ``filled`` gives the placeholders' values."""
    lines: dict[str, list[str]] = {}
    unfilled: dict[str, int] = {}
    for number, key, text in starred_lines(path):
        text = PLACEHOLDER.sub(lambda word: str(filled.get(word[0], word[0])), text)
        lines.setdefault(key, []).append(text)
        if key not in _KEYWORDS and (meant := difflib.get_close_matches(key, _KEYWORDS, 1, 0.85)):
            warn(f"{path}: line {number}: {key} is ignored, as by Eventdisplay. Is it {meant[0]}?")
        if key.startswith(_USED_TEXT):
            unfilled = dict.fromkeys(PLACEHOLDER.findall(text), number) | unfilled
    if unfilled:
        raise ConfigError(
            "\n".join(
                f"{path}: line {number}: the placeholder {word} is not filled. Pass --set {word}=VALUE."
                for word, number in sorted(unfilled.items(), key=lambda item: item[1])
            )
        )
    try:
        return _translate(lines)
    except (ValueError, IndexError) as error:
        raise ConfigError(f"{path}: {error}") from error


def _translate(lines: dict[str, list[str]]) -> dict[str, Any]:
    def last(*keys: str) -> str:
        return next((lines[key][-1] for key in keys if key in lines), "")

    def cuts(*keys: str) -> str:
        return " && ".join(f"({last(key)})" for key in keys if last(key))

    def numbers(*keys: str) -> list[float]:
        try:
            return [float(word) for word in last(*keys).split()]
        except ValueError as error:
            raise ValueError(f"{keys[0]}: '{last(*keys)}' is not a list of numbers") from error

    if last("RUN_MODE") not in ("", "TrainGammaHadronSeparation"):
        raise ValueError(f"RUN_MODE {last('RUN_MODE')} is not a gamma/hadron training")
    if "VARIABLE" not in lines:
        raise ValueError("it has no VARIABLE line, so it is not that of a gamma/hadron training")
    if len(lines.get("MVA_METHOD", ())) != 1:
        raise ValueError("exactly one MVA_METHOD line is needed, since a model has one method")
    variables = [text.split(maxsplit=4) for text in lines.get("VARIABLE", ())]
    if short := [words for words in variables if len(words) < 5]:
        raise ValueError(
            f"VARIABLE {' '.join(short[0])}: expected type, min, max, category and formula"
        )
    method, options = [*last("MVA_METHOD").split(), ""][:2]
    is_cta = bool(_CTA_KEYS & set(lines))

    # VERITAS' own trainer bins in ErecS, but its analysis chooses the bin by Erec.
    energy = "ErecS" if is_cta else "Erec"
    edges, pairs = numbers("ENERGYBINS"), numbers("ENERGYBINEDGES")
    # CTA and older VERITAS files put the energy's method first: a bare 0 or 1.
    if last("ENERGYBINS").partition(" ")[0] in ("0", "1") and (is_cta or edges[0] >= edges[1]):
        energy, edges = ("Erec" if edges[0] == 0 and not is_cta else "ErecS"), edges[1:]
    if len(pairs) % 2:
        raise ValueError("ENERGYBINEDGES needs pairs of a lower and an upper edge")
    bins = list(zip(pairs[::2], pairs[1::2], strict=True)) or list(pairwise(edges))
    if not bins and not is_cta:
        raise ValueError("it has no ENERGYBINS or ENERGYBINEDGES line")
    axes: list[dict[str, Any]] = [
        {"expression": f"log10({energy})", "bins": bins or None, "extend": True}
    ]
    if zenith := numbers("ZENBINS", "ZENITHBINS"):
        axes.append({"expression": "bin_zenith_deg", "edges": zenith})

    shared = ("SELECTION_CUTS", "TELMULTIPLICITY_CUTS", "AZIMUTH")
    on_background = () if last("MCXYCUTSIGNALONLY") == "1" else ("MCXYOFF",)
    return {
        "preset": "none",
        "variables": [words[4] for words in variables],
        "selection": f"{energy} > 0",
        "scoring": "eventdisplay",
        "signal_selection": cuts(*shared, "SELECTION_CUTS_SIGNAL", "MCXYOFF"),
        "background_selection": cuts(*shared, "SELECTION_CUTS_BKG", *on_background),
        "background_ratio": 1.0,
        "test_fraction": 0.3,
        "min_events": int(max([100, *numbers("MINEVENTS")])),
        "axes": axes,
        "tmva": {"method": method, "options": dict(map(_option, filter(None, options.split(":"))))},
    }


def _option(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    return (name, value) if equals else (name.lstrip("!"), not name.startswith("!"))


def _read_json(path: Path) -> Any:
    try:
        return json.loads(
            read_text(path), object_hook=lambda o: {k.lower(): v for k, v in o.items()}
        )
    except (ValueError, RecursionError) as error:
        raise ConfigError(f"{path}: not valid JSON: {error}") from error


def read_model_parameters(path: Path, preset: dict[str, Any]) -> dict[str, Any]:
    """Eventdisplay-ML's parameter file, as changes to the table of its ``preset``."""
    content = _read_json(path)
    try:
        energy = [[b["e_min"], b["e_max"]] for b in content["energy_bins_log10_tev"]]
        zenith = [[b["ze_min"], b["ze_max"]] for b in content["zenith_bins_deg"]]
        edges = [zenith[0][0], *(high for _, high in zenith)]
    except (KeyError, TypeError, IndexError) as error:
        raise ConfigError(
            f"{path}: not a classifier's parameter file of Eventdisplay-ML. It needs "
            "energy_bins_log10_tev with E_min and E_max, and zenith_bins_deg with Ze_min and Ze_max."
        ) from error
    if texts := [x for pair in energy + zenith for x in pair if not isinstance(x, int | float)]:
        raise ConfigError(
            f"{path}: the edge {texts[0]!r} is not a number. Write it as in 32.5, without quotes."
        )
    if content.get("tmva_style") not in (True, False, None):
        raise ConfigError(f"{path}: tmva_style must be true or false, without quotes")
    by_energy, by_zenith = preset["cut_axes"]
    return {
        "preset": preset["preset"],
        **({"variables": _TMVA_STYLE} if content.get("tmva_style") else {}),
        "axes": [preset["axes"][0] | {"bins": energy}],
        "cut_axes": [by_energy, by_zenith | {"edges": sorted({*by_zenith["edges"], *edges})}],
        "balance": preset["balance"] | {"edges": edges},
    }


def read_hyperparameters(path: Path) -> dict[str, Any]:
    """Eventdisplay-ML's file of XGBoost parameters, as dotted keys of an analysis."""
    try:
        parameters = dict(_read_json(path)["xgboost"]["hyper_parameters"])
    except (KeyError, TypeError, ValueError) as error:
        raise ConfigError(f"{path}: has no table xgboost.hyper_parameters") from error
    if parameters.pop("objective", "binary:logistic") not in (
        "binary:logistic",
        "reg:squarederror",
    ):
        raise ConfigError(f"{path}: the objective must be binary:logistic or reg:squarederror")
    if isinstance(parameters.get("eval_metric"), list):
        parameters["eval_metric"] = parameters["eval_metric"][-1]  # the one that stops the training
    ours = {
        "n_estimators": "fast.max_trees",
        "early_stopping_rounds": "fast.patience",
        "random_state": "seed",
    }
    return {
        ours.get(name, f"fast.options.{name}"): value
        for name, value in parameters.items()
        if value is not None and name != "n_jobs"
    }

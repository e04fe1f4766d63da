"""A chain in words and tables, for ``info``, the report and the output of ``train``."""

from typing import Any

from tabulate import tabulate

from tmvapy.chain.model import Chain

STAGE_HEADERS = ["stage", "rows", "gives", "variables", "bands", "on held-out events"]
RESOLUTION_HEADERS = ["true TeV", "gammas", "68% angle (deg)", "energy resolution", "energy bias"]


def stage_rows(chain: Chain) -> list[list[str]]:
    """Per stage, the cells under ``STAGE_HEADERS``."""
    rows = []
    for stage in chain.record.analysis.stages:
        if stage.name not in chain.stages:
            gives = "left out" if stage.analysis else "formulas alone"
            rows.append([stage.name, stage.rows, gives, "-", "-", "-"])
            continue
        model = chain.stages[stage.name]
        rows.append(
            [
                stage.name,
                stage.rows,
                ", ".join(model.analysis.targets) or "zeta",
                str(len(model.variables)),
                f"{len(model.bands)} of {len(model.grid)}",
                _merit(chain, stage.name),
            ]
        )
    return rows


def _merit(chain: Chain, stage: str) -> str:
    """The AUC, or half the 68% range of each target's error, from the best band to the worst."""
    values: dict[str, list[float]] = {}
    for band in chain.stages[stage].manifest.bands:
        if band.performance:
            values.setdefault("AUC ", []).append(band.performance.test.auc)
        elif band.accuracy:
            values.setdefault(f"{band.target} ±", []).append(band.accuracy.test.half_width)
    spans = {name: dict.fromkeys((f"{min(v):.3f}", f"{max(v):.3f}")) for name, v in values.items()}
    return ", ".join(name + " to ".join(span) for name, span in spans.items())


def resolution_rows(chain: Chain) -> list[list[str]]:
    """Per bin of true energy that has gammas, the cells under ``RESOLUTION_HEADERS``."""

    def shown(value: float | None, form: str) -> str:
        return "-" if value is None else format(value, form)

    return [
        [
            f"{row['low_tev']:.3g} to {row['high_tev']:.3g}",
            shown(row["events"], ".0f"),
            shown(row["angular_resolution_deg"], ".3f"),
            shown(row["energy_resolution"], ".3f"),
            shown(row["energy_bias"], "+.3f"),
        ]
        for row in chain.record.resolution
        if row["events"]
    ]


def overview(chain: Chain) -> dict[str, Any]:
    """How the chain was made."""
    manifest, analysis = chain.record, chain.record.analysis
    return {
        "format": f"{manifest.format} {manifest.format_version}",
        "created": manifest.provenance.get("created"),
        "versions": manifest.provenance.get("versions"),
        "engine": manifest.engine,
        "fingerprint": manifest.fingerprint,
        **analysis.model_dump(exclude={"stages"}),
        "test_fraction": analysis.last.test_fraction,
        "lookup tables": manifest.tables_sha256 or "none",
        "needs": manifest.needs,
        "inputs": [f"{role} {name}" for role, name in manifest.inputs],
    }


def sections(chain: Chain) -> dict[str, str]:
    """By title: the stages, the resolution and the notes. A text is empty if there is none."""
    resolution = resolution_rows(chain)
    table = tabulate(resolution, RESOLUTION_HEADERS, disable_numparse=True, stralign="right")
    return {
        "Stages": tabulate(stage_rows(chain), STAGE_HEADERS, disable_numparse=True),
        "Resolution of the held-out gammas, before any cut": table if resolution else "",
        "Notes on the chain": "\n".join(chain.record.notes),
    }

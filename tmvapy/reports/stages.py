"""The tables of a model's stages and resolution, for ``info``, the report and ``train``."""

from tmvapy.mva.kinds.trained import TrainedModel

STAGE_HEADERS = ["stage", "by", "gives", "variables", "bands", "on held-out events"]
RESOLUTION_HEADERS = ["true TeV", "gammas", "68% angle (deg)", "energy resolution", "energy bias"]
_NAMED_COLUMNS = 2


def stage_rows(model: TrainedModel) -> list[list[str]]:
    """Per named stage, the cells under ``STAGE_HEADERS``."""
    rows = []
    for step in model.steps():
        named, more = step.gives[:_NAMED_COLUMNS], len(step.gives) - _NAMED_COLUMNS
        gives = ", ".join(named) + (f" and {more} more" if more > 0 else "")
        if stage := model.stages.get(step.name):
            sizes = [str(len(stage.variables)), f"{len(stage.bands)} of {len(stage.grid)}"]
            rows.append([step.name, f"forests on {step.rows}", gives, *sizes, _merit(stage)])
        else:
            rows.append([step.name, step.method, gives, "", "", ""])
    return rows


def _merit(stage: TrainedModel) -> str:
    """The AUC, or half the 68% range of each target's error, from the best band to the worst."""
    values: dict[str, list[float]] = {}
    for band in stage.manifest.bands:
        if band.performance:
            values.setdefault("AUC ", []).append(band.performance.test.auc)
        elif band.accuracy:
            values.setdefault(f"{band.target} ±", []).append(band.accuracy.test.half_width)
    spans = {name: dict.fromkeys((f"{min(v):.3f}", f"{max(v):.3f}")) for name, v in values.items()}
    return ", ".join(name + " to ".join(span) for name, span in spans.items())


def resolution_rows(model: TrainedModel) -> list[list[str]]:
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
        for row in model.held_out_resolution()
        if row["events"]
    ]

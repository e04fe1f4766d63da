"""Variables that tell where in the camera the simulated source is.

Gammas from one spot differ from the background by their direction alone. A classifier that can see
the direction learns that spot, and loses the gammas of a source anywhere else.
"""

import re
from collections.abc import Sequence

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.io.formulas.formula import columns_of
from tmvapy.io.source import Source
from tmvapy.mva.analysis.schema import Analysis
from tmvapy.showers.frames import camera_axes, direction, to_camera

#: Columns that tell a shower's place in the camera, alone or with the shapes of its images.
_TELLING = re.compile(
    r"(raw\.|selected_)?(cosphi|sinphi|cen_[xy]|dist|tel_rel_[xy]|Disp[XY]off_T)(_\d+)?"
    r"|(raw\.)?(MC[xy]off|[XY]off(_derot|_intersect)?)"
    r"|(image_)?[xy]_deg|image_psi_rad|(true_)?(alt|az)_deg|frame_(cos|sin)"
)
#: The telescopes' distance as the shower sees it changes with its direction, by a percent per
#: degree. A classifier resolves that. It was not found to move a regression of the direction.
_TELLING_CLASSIFIERS = "frame_base"
_MSCW_TRUTH = ("MCxoff", "MCyoff")
_OUR_TRUTH = ("pointing_alt_deg", "pointing_az_deg", "true_alt_deg", "true_az_deg")
#: Sources whose distances from the centre differ by less lie at one spot, or on one ring.
_SAME_OFFSET_DEG = 0.1
_EVENTS_PER_FILE, _MAX_FILES = 1000, 50


def check_source_place(analysis: Analysis, gammas: Sequence[Source]) -> None:
    """Raises InputError if the gammas lie at one spot or on one ring, and the variables tell it."""
    telling = [v for v in analysis.variables if _tells_place(v, analysis)]
    if analysis.source_dependent or not telling:
        return
    step = -(-len(gammas) // _MAX_FILES)
    offsets = np.concatenate([_true_offsets_deg(source, analysis) for source in gammas[::step]])
    if not offsets.size or not np.isfinite(offsets).all() or np.ptp(offsets) >= _SAME_OFFSET_DEG:
        return
    named = ", ".join(telling[:3]) + (f" and {len(telling) - 3} more" if telling[3:] else "")
    raise InputError(
        f"the gammas all come from {offsets.mean():.2f}° off the camera's centre, and the variables "
        f"{named} give their place away. The model would be wrong for a source elsewhere. "
        "Remove these variables, or train on diffuse gammas. If the model is only for sources at "
        "this very place, set source_dependent = true."
    )


def _tells_place(variable: str, analysis: Analysis) -> bool:
    columns = analysis.formula(variable).columns
    if _TELLING_CLASSIFIERS in columns and not analysis.is_regression:
        return True
    declared = _direction_branches(analysis)
    return any(name in declared or _TELLING.fullmatch(name) for name in columns)


def _direction_branches(analysis: Analysis) -> set[str]:
    """The branches that [columns] takes the directions from, but for the telescopes' zenith."""
    columns = analysis.columns

    def branches(*formulas: str) -> set[str]:
        return {name for text in formulas if text for name in columns_of(text)}

    directions = branches(columns.true_x_deg, columns.true_y_deg, columns.x_deg, columns.y_deg)
    return directions - branches(columns.zenith_deg)


def _true_offsets_deg(source: Source, analysis: Analysis) -> Array:
    """The first events' true distances from the camera's centre, or one NaN if they are unknown."""
    if analysis.columns.true_x_deg:
        x, y = map(analysis.formula, (analysis.columns.true_x_deg, analysis.columns.true_y_deg))
        chunk = next(source.chunks([*x.columns, *y.columns], _EVENTS_PER_FILE))
        return np.hypot(x(chunk), y(chunk))
    truth = next((t for t in (_OUR_TRUTH, _MSCW_TRUTH) if all(map(source.has, t))), None)
    if truth is None:
        return np.full(1, np.nan)
    chunk = next(source.chunks(truth, _EVENTS_PER_FILE))
    values = [np.asarray(chunk.columns[name], float) for name in truth]
    if truth == _OUR_TRUTH:
        values = list(to_camera(direction(*values[2:]), camera_axes(*values[:2])))
    return np.hypot(*values)

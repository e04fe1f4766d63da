"""``tmvapy.export``: models, written for other programs."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tmvapy.core.arguments import as_list
from tmvapy.core.errors import ConfigError
from tmvapy.core.files import PathLike


def export(
    model: Any,
    output: PathLike,
    *,
    to: str | None = None,
    cut: str | float | None = None,
    epoch: str | Sequence[str] = (),
    variables: str | Sequence[str] = (),
    names: str | Sequence[str] = (),
    missing: str | float | Sequence[str] = (),
    overwrite: bool = False,
) -> list[Path]:
    """Writes a model of ours for Eventdisplay, or an XGBoost model for TMVA.

    Parameters
    ----------
    model
        With ``to``, a model folder. Else a ``.json`` or ``.ubj`` file of XGBoost, a Booster, or
        one of its scikit-learn models.
    output
        A folder for Eventdisplay, or for a regressor with several targets. Else an XML file.
    to
        Eventdisplay's flavour: "vts" or "cta".
    cut
        Which of the model's cuts goes into the lines for Eventdisplay's cut file.
    epoch
        For "vts", one or more epochs of the runs, such as "V6_2016_2017_ATM61". For "cta", that
        of the data files, if it is not "noepoch".
    variables
        A formula for each of XGBoost's features. The default is their names.
    names
        The names of its targets, or of the classes of a multiclass model.
    missing
        The number that XGBoost took for a missing value, such as -99 or NaN. Or else its variables
        that may be NaN, or ``["all"]``. An event with any other NaN gets no score.

    Returns
    -------
    list of Path
        The written files. For Eventdisplay, the first holds the lines for its cut file.

    Examples
    --------
    >>> import xgboost
    >>> classifier = xgboost.XGBClassifier(n_estimators=5).fit([[0], [1]] * 20, [1, 0] * 20)
    >>> (weights,) = tmvapy.export(classifier, "width.xml", variables="MRSW")
    >>> tmvapy.Model(weights).variables
    ['MRSW']
    """
    variables, names, missing = as_list(variables), as_list(names), as_list(missing)
    if to is not None:
        from tmvapy.mva.export.eventdisplay import export_set

        if variables or names or missing:
            raise ConfigError("variables, names and missing values are options for XGBoost models")
        epochs = list(dict.fromkeys(as_list(epoch)))
        return export_set(model, Path(output), to, cut, epochs, overwrite)
    if cut is not None or epoch or (isinstance(model, str | os.PathLike) and Path(model).is_dir()):
        raise ConfigError(
            "to export a model folder, name Eventdisplay's flavour: --to vts or --to cta"
        )

    from tmvapy.mva.export.xgboost_models import export_booster

    return export_booster(model, output, variables, names, missing, overwrite)

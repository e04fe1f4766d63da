"""``tmvapy.init``."""

from pathlib import Path

from tmvapy.core.errors import OutputError
from tmvapy.core.files import PathLike, write_text
from tmvapy.mva.analysis.loading import Overrides
from tmvapy.recipes import recipe_for


def init(source: PathLike, output: PathLike | None = None, *, overrides: Overrides = ()) -> Path:
    """Writes an analysis file to edit.

    For a preset it is a commented copy. A runparameter file of Eventdisplay, or a parameter file of
    Eventdisplay-ML, is translated, with ``overrides`` for its placeholders and other keys.

    Returns
    -------
    Path
        The file: ``output``, or by default ``NAME.toml``.

    Examples
    --------
    >>> print(tmvapy.init("tuned"))
    tuned.toml
    """
    text = recipe_for(source).template(source, overrides)
    path = Path(output or f"{Path(source).stem}.toml")
    if path.exists():
        raise OutputError(f"{path}: exists already. Remove it, or choose another name with -o.")
    write_text(path, text)
    return path

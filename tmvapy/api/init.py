"""``tmvapy.init``, for one model or a chain."""

from pathlib import Path

import tomli_w

from tmvapy.chain.definition import PRESETS, is_chain
from tmvapy.core.errors import ConfigError, OutputError
from tmvapy.core.files import PathLike, read_text, write_text
from tmvapy.mva.analysis.loading import Overrides, load_analysis, preset_file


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
    if is_chain(source):
        if overrides or Path(source).is_file():
            raise ConfigError("init copies a chain's preset as it is. Edit the copy.")
        text = read_text(PRESETS / f"{str(source).lower()}.toml")
    elif Path(source).is_file() or overrides:
        # The variables are written out for every rank.
        table = load_analysis(source, overrides).model_dump(exclude_none=True, exclude={"ranks"})
        text = f"# From {Path(source).name}\n{tomli_w.dumps(table)}"
    else:
        text = read_text(preset_file(source))
    path = Path(output or f"{Path(source).stem}.toml")
    if path.exists():
        raise OutputError(f"{path}: exists already. Remove it, or choose another name with -o.")
    write_text(path, text)
    return path

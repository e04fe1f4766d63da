"""Tells the kinds of model apart."""

from pathlib import Path

from tmvapy.core.errors import ModelError
from tmvapy.core.files import PathLike
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.mva.kinds.eventdisplay_set import Options, is_set, open_set
from tmvapy.mva.kinds.foreign import LoneWeightFile
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.trained import Classifier, EventdisplayClassifier, Regression
from tmvapy.mva.storage.manifest import CHAIN, MANIFEST, UNFINISHED, read_manifest

#: The endings of files that get into the model's place when arguments are swapped.
_NO_MODELS = (".root", ".h5", ".hdf5", ".fits", ".parquet", ".csv", ".ecsv", ".toml", ".zst")


def open_banded(
    location: PathLike, macro: PathLike | None = None, options: Options | None = None
) -> StoredModel:
    """A model folder, a lone weight file or an Eventdisplay set. ``verify`` checks its weights."""
    path, user_macro = Path(location), UserMacro(macro) if macro else None
    if path.is_file() and path.name == MANIFEST:
        path = path.parent
    if (path / CHAIN).is_file():
        raise ModelError(
            f"{path}: is a chain, which only tmvapy and its macros can run. Each stage's forests "
            "are TMVA weight files already, in its folder."
        )
    if not path.exists():
        raise ModelError(f"{path}: no such model folder or weight file")
    if path.is_dir() and not (path / MANIFEST).exists():
        if is_set(path):
            return open_set(path, user_macro, options or Options())
        if (path / UNFINISHED).is_dir():
            raise ModelError(
                f"{path}: its training did not finish. Run the same train command again."
            )
        raise ModelError(
            f"{path}: not a model folder: it has no {MANIFEST}, and no BDTs of Eventdisplay"
        )
    (options or Options()).refuse(path)
    if path.is_file():
        if path.suffix.lower() in _NO_MODELS:
            raise ModelError(
                f"{path}: is no model. Give the folder that train wrote, or a weight XML."
            )
        return LoneWeightFile(path, user_macro)
    manifest = read_manifest(path)
    if manifest.analysis.is_regression:
        return Regression(path, user_macro, manifest)
    if manifest.analysis.scoring == "eventdisplay":
        return EventdisplayClassifier(path, user_macro, manifest)
    return Classifier(path, user_macro, manifest)

"""Tells the three kinds of model apart."""

from pathlib import Path

from tmvapy.core.errors import ConfigError, ModelError
from tmvapy.core.files import PathLike
from tmvapy.mva.analysis.bands import Grid
from tmvapy.mva.forest.weight_file import WeightFile
from tmvapy.mva.kinds.eventdisplay_set import Options, is_set, open_set
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.storage.manifest import MANIFEST, UNFINISHED, read_manifest


def open_model(location: PathLike, options: Options | None = None) -> StoredModel:
    """A model folder, a lone weight file or an Eventdisplay set. ``verify`` checks its weights."""
    path = Path(location)
    if path.is_file() and path.name == MANIFEST:
        path = path.parent
    if not path.exists():
        raise ModelError(f"{path}: no such model folder or weight file")
    if path.is_dir() and not (path / MANIFEST).exists():
        if is_set(path):
            return open_set(path, options or Options())
        if (path / UNFINISHED).is_dir():
            raise ModelError(
                f"{path}: its training did not finish. Run the same train command again."
            )
        raise ModelError(
            f"{path}: not a model folder: it has no {MANIFEST}, and no BDTs of Eventdisplay"
        )
    if options and options != Options():
        raise ConfigError(
            f"{path}: a cut file, epoch or energy is only for a folder of Eventdisplay's BDTs"
        )
    if path.is_file():
        file = WeightFile(path.absolute())
        return StoredModel(path, file.header.inputs, "", Grid(), {0: file}, None)
    manifest = read_manifest(path)
    weights = {
        place: WeightFile(path.absolute() / band.learner.weights)
        for place, band in enumerate(manifest.bands)
        if band.learner and band.result
    }
    analysis = manifest.analysis
    model = StoredModel(
        path, analysis.variables, analysis.selection, manifest.grid, weights, manifest
    )
    if not model.bands:
        raise ModelError(f"{path}: has no trained band")
    return model

"""How a chain wants its images measured, for ``convert --like``."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tmvapy.chain.definition import is_chain, load_chain, presets
from tmvapy.chain.fitting import reads_profiles
from tmvapy.chain.model import Chain, open_chain
from tmvapy.chain.storage import TABLES
from tmvapy.core.errors import ConfigError
from tmvapy.core.lineage import Setup
from tmvapy.mva.analysis.loading import AnalysisLike
from tmvapy.mva.storage.manifest import is_chain_folder
from tmvapy.reconstruction.measuring import ImageCuts


@dataclass(frozen=True)
class Measuring:
    cuts: ImageCuts
    fits_profiles: bool
    model_fit: bool
    #: The rest is known only of a chain that is trained.
    trained: Chain | None = None
    tables: Path | None = None
    setups: Sequence[Setup] = ()


def asked_by(chain: AnalysisLike) -> Measuring:
    """What a trained chain, a chain's file or its preset asks."""
    if isinstance(chain, str | os.PathLike) and is_chain_folder(chain):
        trained = open_chain(chain)
        analysis, setups = trained.record.analysis, trained.record.setups
        model_fit = analysis.images.model_fit and any(setup.from_pixels for setup in setups)
        tables = trained.path / TABLES if trained.tables() else None
        return Measuring(
            analysis.images.cuts, reads_profiles(analysis), model_fit, trained, tables, setups
        )
    if not is_chain(chain):
        raise ConfigError(
            f"{chain}: is no chain. --like takes a trained one, a file with [[stages]], or a "
            f"preset: {', '.join(presets())}."
        )
    analysis = load_chain(chain)
    return Measuring(analysis.images.cuts, reads_profiles(analysis), analysis.images.model_fit)

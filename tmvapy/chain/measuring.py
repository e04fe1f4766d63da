"""How a chain wants its images measured, for ``convert --like``."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tmvapy.chain.definition import ChainAnalysis, is_chain, load_chain, presets
from tmvapy.chain.model import Chain, open_chain
from tmvapy.chain.storage import TABLES
from tmvapy.core.errors import ConfigError
from tmvapy.core.lineage import Setup
from tmvapy.mva.analysis.loading import AnalysisLike
from tmvapy.mva.storage.manifest import is_chain_folder


@dataclass(frozen=True)
class Measuring:
    analysis: ChainAnalysis
    model_fit: bool
    #: The rest is known only of a chain that is trained.
    trained: Chain | None = None
    tables: Path | None = None
    setups: Sequence[Setup] = ()

    @property
    def computed_columns(self) -> list[str]:
        return [column for stage in self.analysis.stages for column in stage.columns]


def asked_by(chain: AnalysisLike) -> Measuring:
    """What a trained chain, a chain's file or its preset asks."""
    if isinstance(chain, str | os.PathLike) and is_chain_folder(chain):
        trained = open_chain(chain)
        analysis, setups = trained.record.analysis, trained.record.setups
        model_fit = analysis.images.model_fit and any(setup.from_pixels for setup in setups)
        tables = trained.path / TABLES if trained.tables() else None
        return Measuring(analysis, model_fit, trained, tables, setups)
    if not is_chain(chain):
        raise ConfigError(
            f"{chain}: is no chain. --like takes a trained one, a file with [[stages]], or a "
            f"preset: {', '.join(presets())}."
        )
    analysis = load_chain(chain)
    return Measuring(analysis, analysis.images.model_fit)

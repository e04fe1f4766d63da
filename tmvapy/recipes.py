"""Finds the kind of model that an analysis describes."""

from tmvapy.chain.definition import is_chain
from tmvapy.mva.analysis.loading import AnalysisLike
from tmvapy.mva.training.recipe import BandedRecipe, Recipe


def recipe_for(analysis: AnalysisLike) -> type[Recipe]:
    if not is_chain(analysis):
        return BandedRecipe

    from tmvapy.chain.recipe import ChainRecipe

    return ChainRecipe

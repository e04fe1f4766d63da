"""Formulas as the fields of a settings file, checked when that is read."""

from typing import Annotated

from pydantic import AfterValidator

from tmvapy.core.errors import ConfigError
from tmvapy.io.formulas.syntax import parse


def _valid_formula(text: str) -> str:
    try:
        parse(text)
    except ConfigError as error:
        raise ValueError(str(error)) from error
    return text.strip()


def _valid_or_empty(text: str) -> str:
    return _valid_formula(text) if text.strip() else ""


FormulaText = Annotated[str, AfterValidator(_valid_formula)]
OptionalFormula = Annotated[str, AfterValidator(_valid_or_empty)]

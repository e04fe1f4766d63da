"""Keeps users' text away from ROOT's C++ interpreter."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from tmvapy.core.errors import ConfigError
from tmvapy.io.formulas.formula import Formula
from tmvapy.mva.forest.weight_file import WeightFile


def check_fda_formula(text: str) -> None:
    """Refuses a Formula option of the FDA method that is not plain arithmetic. TMVA compiles it."""
    strangers = [name for name in Formula(text).columns if not re.fullmatch(r"x[0-9]+", name)]
    if strangers or '"' in text or "`" in text:
        raise ConfigError(
            f"the FDA formula '{text}' may hold only numbers, x0, x1, ... and functions"
        )


def check_weight_file(file: WeightFile) -> None:
    """Checks each formula that TMVA would compile, also in a method within a method."""
    if file.header.method == "BDT":  # has none, and can be large
        return
    try:
        for element in file.document().iter():
            if "EncapsulatedMethodTypeName" in element.attrib:
                raise file.fault(
                    "a CrossValidation file only points to the weight files of its folds. "
                    "Apply one of those."
                )
            for formula in _fda_formulas(element):
                check_fda_formula(formula)
            if {"Cut", "Variables"} <= element.attrib.keys():  # a method of a Category
                cut = Formula(element.attrib["Cut"]).text
                if "`" in cut or not re.sub(r'"[^"]*"', "", cut).isascii():
                    raise file.fault(f"TMVA cannot read the names in the category's cut '{cut}'")
    except ConfigError as error:
        raise file.fault(str(error)) from error


def _fda_formulas(element: Element) -> Iterator[str]:
    """The formulas of each FDA method: with its weights, and among its options."""
    if "Formula" in element.attrib:
        yield element.attrib["Formula"]
    # TMVA joins all options to one string, and splits that at colons.
    options = f"{element.get('Options', '')}:{element.get('name', '')}={element.text or ''}"
    yield from re.findall(r"formula\s*=([^:]*)", options, re.IGNORECASE)

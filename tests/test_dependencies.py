"""pyproject.toml declares all that the package imports. .ci/lowest tries the lower bounds."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

TOP = Path(__file__).parents[1]
#: ROOT comes from conda-forge, and distributed with dask[distributed].
OTHERWISE = {"tmvapy", "ROOT", "distributed"}
#: tmvapy uses parts of these that they may change in any release.
USED_FROM_WITHIN = ("ctapipe", "numba", "uproot")


def requirements():
    """Those of users, by name."""
    project = tomllib.loads((TOP / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    lines = [line for name in set(extras) - {"benchmarks", "dev", "docs"} for line in extras[name]]
    found = map(Requirement, project["dependencies"] + lines)
    return {canonicalize_name(one.name): one for one in found if one.name != "tmvapy"}


def imported():
    for path in (TOP / "tmvapy").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_every_imported_package_is_declared():
    declared, providers = requirements(), packages_distributions()
    undeclared = [
        name
        for name in set(imported()) - OTHERWISE - sys.stdlib_module_names
        if declared.keys().isdisjoint(map(canonicalize_name, providers.get(name, [name])))
    ]
    assert not undeclared


def test_every_requirement_has_the_bounds_that_it_needs():
    for name, requirement in requirements().items():
        operators = {bound.operator for bound in requirement.specifier}
        assert ">=" in operators, name
        assert "<" in operators or name not in USED_FROM_WITHIN, name

"""No option, keyword or key is silently ignored.

The quick tests list them all from the product itself, and fail for one that has no trial in
option_keywords.py, option_figures.py or option_keys.py. The slow ones run those trials.
"""

import importlib
import inspect
import pkgutil
import typing
from unittest.mock import MagicMock

import click
import option_figures
import option_keys
import option_keywords
import pytest
from option_inputs import inputs  # noqa: F401
from toys import QUIET, cli

import tmvapy
from tmvapy.cli import main
from tmvapy.core.settings import Settings

pytestmark = QUIET
SUBJECTS = option_keywords.SUBJECTS | option_figures.SUBJECTS | option_keys.SUBJECTS
#: What has no trial, and why.
UNTRIED = {
    "demo": "takes a minute, and hands its keywords to train and apply",
    "precompile": "takes half a minute",
    "train.progress": "draws only on a terminal",
    "compare.progress": "draws only on a terminal",
    "simulate.any_layout": "needs tables of another array with the same cameras",
    "dl3.any_layout": "needs a run of another array with the same cameras",
    "dl3.add": "needs the folder of an earlier call, and has its tests in test_stored_levels.py",
    "Analysis.in_chain": "is set by a chain, for its stages",
    "ChainAnalysis.stages.analysis": "is gathered from the stage's other keys",
    "run list.comment": "is for the reader",
}


def public_functions():
    owners = {"": tmvapy, "Model.": tmvapy.Model}
    owners |= {f"{name}.": getattr(tmvapy, name) for name in ("pid", "figures", "showers")}
    for prefix, owner in owners.items():
        for name in getattr(owner, "__all__", dir(owner)):
            if not name.startswith("_") and inspect.isfunction(function := getattr(owner, name)):
                yield prefix + name, function


def without_trial(name, options):
    tried = SUBJECTS[name].options if name in SUBJECTS else ()
    missing = [f"{name}.{option}" for option in options if option not in tried]
    return [] if name in UNTRIED else [option for option in missing if option not in UNTRIED]


def test_every_keyword_has_a_trial():
    missing = []
    for name, function in public_functions():
        parameters = inspect.signature(function).parameters.values()
        optional = [p.name for p in parameters if p.default is not p.empty]
        missing += without_trial("apply" if name == "Model.apply" else name, optional)
    assert not missing


def tables_in(annotation):
    if inspect.isclass(annotation) and issubclass(annotation, Settings):
        return [annotation]
    return [table for part in typing.get_args(annotation) for table in tables_in(part)]


def keys_of(schema, seen):
    """Its dotted keys. A stage's analysis is tried as any other."""
    seen.update(schema.__mro__)
    for name, field in schema.model_fields.items():
        tables = [table for table in tables_in(field.annotation) if table is not tmvapy.Analysis]
        is_named = typing.get_origin(field.annotation) is dict
        if is_named or not tables:
            yield name
        for table in tables:
            yield from (f"{name}.{'own.' * is_named}{key}" for key in keys_of(table, seen))


def subclasses(schema):
    return {found for own in schema.__subclasses__() for found in (own, *subclasses(own))}


def test_every_key_of_every_schema_has_a_trial():
    for module in pkgutil.walk_packages(tmvapy.__path__, "tmvapy."):
        try:
            importlib.import_module(module.name)
        except ModuleNotFoundError as error:
            pytest.skip(f"{error.name} is not installed")
    schemas, seen, missing = subclasses(Settings), set(), []
    for schema in schemas:
        if schema.__name__ in SUBJECTS:
            missing += without_trial(schema.__name__, list(keys_of(schema, seen)))
    assert not missing
    assert schemas <= seen


def test_every_column_of_a_run_list_has_a_trial():
    from tmvapy.observations.run_list import _COLUMNS

    assert not without_trial("run list", _COLUMNS)


def commands(group, path=()):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))
        else:
            yield (*path, name), command


def words_for(parameter):
    """A parameter on the command line, with a value that is not its default."""
    if getattr(parameter, "is_flag", False):
        return [parameter.opts[-1]]
    if isinstance(parameter.type, click.Choice):
        value = next(choice for choice in parameter.type.choices if choice != parameter.default)
    else:
        value = {"scan": "a=7", "priors": "a=7"}.get(parameter.name, "7")
    return [parameter.opts[-1], value] if isinstance(parameter, click.Option) else [value]


class Called(Exception):
    pass


@pytest.mark.parametrize(("path", "command"), list(commands(main)), ids=lambda item: str(item)[:20])
def test_every_option_of_a_command_reaches_the_keyword_of_its_name(path, command, monkeypatch):
    owner, name = (tmvapy.pid if len(path) == 2 else tmvapy), path[-1].replace("-", "_")
    signature = inspect.signature(getattr(owner, name))
    monkeypatch.setattr(owner, name, function := MagicMock(side_effect=Called))
    needed = [p for p in command.params if p.required or (name, p.name) == ("train", "output")]

    def arguments(parameters):
        with pytest.raises(Called):
            cli(*path, *(word for parameter in parameters for word in words_for(parameter)))
        return signature.bind(*function.call_args.args, **function.call_args.kwargs).arguments

    before = arguments(needed)
    for parameter in command.params:
        if parameter in needed:
            assert "7" in str(before[parameter.name])
        else:
            assert arguments([*needed, parameter])[parameter.name] != before.get(parameter.name)


@pytest.mark.slow
@pytest.mark.parametrize("name", SUBJECTS)
def test_every_option_changes_the_result_or_is_refused(name, inputs, subtests):  # noqa: F811
    subject = SUBJECTS[name]
    subject.check_kinds(inputs)
    for option in subject.options:
        with subtests.test(option):
            subject.check(option, inputs)

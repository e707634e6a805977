"""YAML from other people into Pydantic models, refused with the line and the cause."""

from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from methodscore.errors import InputError

MAX_DEPTH = 20
Model = TypeVar("Model", bound=BaseModel)


class _Loader(yaml.CSafeLoader):
    """Leaves every scalar as text, so `no`, `1.10` and `70:30` stay as typed; the model gives the types."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            seen = set()
            for key, _ in node.value:
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f"'{key.value}' is given twice", problem_mark=key.start_mark
                    )
                seen.add(key.value)
        return mapping


def parse(text: str, source: str | Path, *, bundled: bool = False) -> Any:
    """Lists, dictionaries and strings. There is no null: leave a key out instead."""
    try:
        if not bundled:
            _check_shape(text)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise InputError(source, f"{line}not valid YAML: {error.problem}") from None
    except yaml.YAMLError:
        raise InputError(source, "not valid YAML: it holds control characters") from None


def validate(model: type[Model], data: Any, text: str, source: str | Path) -> Model:
    """`data`, which was parsed from `text`, as a model."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        cause = {"extra_forbidden": "unknown key", "missing": "is missing"}.get(first["type"], first["msg"])
        raise refusal(text, source, first["loc"], cause.removeprefix("Value error, ")) from None


def load(model: type[Model], text: str, source: str | Path, *, bundled: bool = False) -> Model:
    return validate(model, parse(text, source, bundled=bundled), text, source)


def refusal(text: str, source: str | Path, keys: Sequence[int | str], cause: str) -> InputError:
    """An error that points at the line where the path of `keys` leads."""
    node = yaml.compose(text, _Loader)
    line = 0
    for key in keys:
        if isinstance(node, yaml.SequenceNode) and isinstance(key, int):
            node = node.value[key]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            for name, value in node.value:
                if name.value == key:
                    node, line = value, name.start_mark.line
    name = next((f"{key}: " for key in reversed(keys) if isinstance(key, str)), "")
    return InputError(source, f"line {line + 1}: {name}{cause}")


def _check_shape(text: str) -> None:
    """Aliases multiply without limit, deep nesting overflows the C loader's stack, and tags change types."""
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            cause = f"nested more than {MAX_DEPTH} levels deep"
        elif isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
            cause = "YAML aliases (*) and tags (!) are not allowed; put the value in quotes"
        else:
            continue
        raise yaml.MarkedYAMLError(problem=cause, problem_mark=event.start_mark)  # type: ignore[arg-type]

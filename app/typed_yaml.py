"""YAML as people type it. Every value stays text, so that a class called `no` or `010` keeps its name."""

import re
from pathlib import Path
from typing import Any

import yaml

from app.errors import ConfigError
from app.paths import write_whole
from app.text import MOST_BYTES, read_text

type Value = str | list[Value] | dict[str, Value]

# Tabs and aliases make a short file expand without bound, so these limits apply after expansion.
MAX_NODE_COUNT = 20_000
MAX_TOTAL_CHARACTERS = MOST_BYTES
MAX_SCALAR_CHARACTERS = 10_000
_SLIPS = [
    (r"[\u00a0\u3000]", " "),  # pasted from a web page, or typed with a Chinese keyboard
    (r"\u200b|\ufeff|\x1a\s*\Z", ""),
    (r"(?m)^```\w* *$", ""),  # copied from a page together with its fence
    (r"(?m)^( *\w+) *：", r"\1: "),
    (r"(?m)^( *[^\W\d]\w+):(?=[^\s/\\])", r"\1: "),
    (r"(?<=[\s\[,])[“”‘’]([^“”‘’\n]*)[“”‘’]", r'"\1"'),
    (r"(?<=: )%(\d+(?:[.,]\d+)?)", r"\1%"),  # Turkish puts the sign first, where YAML forbids it
]
_QUOTED_VALUE = r'(?m)(?<=[ \[,])"([^"\n]*)"(?= *(?:[,\]}#]|$))'


class _SizeLimitError(Exception):
    """A document exceeds one of the `MAX_` limits."""


class _SizeCounter:
    def __init__(self) -> None:
        self._node_count = 0
        self._character_count = 0

    def add_node(self, character_count: int = 0) -> None:
        self._node_count += 1
        self._character_count += character_count
        if (
            self._node_count > MAX_NODE_COUNT
            or character_count > MAX_SCALAR_CHARACTERS
            or self._character_count > MAX_TOTAL_CHARACTERS
        ):
            raise _SizeLimitError


class _BoundedLoader(yaml.SafeLoader):
    """Stops parsing after `MAX_NODE_COUNT` nodes."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._size_counter = _SizeCounter()

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        self._size_counter.add_node()
        return super().compose_node(parent, index)


def without_slips(typed: str) -> str:
    """The YAML that was meant, line for line. A tab is one level of the indentation that the other lines use."""
    text = "\n".join(typed.expandtabs(_get_indent_width(typed)).splitlines())
    for slip, meant in _SLIPS:
        text = re.sub(slip, meant, text)
    # In "C:\new\w.onnx" nobody means a line break.
    return re.sub(_QUOTED_VALUE, _as_typed, text)


def write_mapping(path: Path, mapping: dict[str, Any]) -> None:
    """Readable, unless a name in it would be taken for a slip: then it is quoted and escaped."""
    text = yaml.safe_dump(mapping, allow_unicode=True, sort_keys=False, width=10_000)
    if without_slips(text) != text.removesuffix("\n"):
        text = yaml.safe_dump(mapping, default_style='"', sort_keys=False, width=10_000)
        text = re.sub(r"\\.", lambda escape: r"\x22" if escape[0] == r"\"" else escape[0], text)  # or it ends a path
    write_whole(path, text)


def read_mapping(path: Path) -> dict[str, Value]:
    raw_text = read_text(path)
    tab_count, indent_width = raw_text.count("\t"), _get_indent_width(raw_text)
    if tab_count * indent_width > MAX_TOTAL_CHARACTERS:
        raise ConfigError(f"{path} is too large: {tab_count} tabs, with an indentation of {indent_width} spaces.")
    text = without_slips(raw_text)
    try:
        documents = [node for node in yaml.compose_all(text, _BoundedLoader) if node.value]
        if len(documents) != 1 or not isinstance(documents[0], yaml.MappingNode):
            raise ConfigError(f"{path} must hold one set of `key: value` lines.")
        mapping = _convert_node(documents[0], path, _SizeCounter())
    except _SizeLimitError as error:
        raise ConfigError(
            f"{path} is too large. With its aliases expanded, the limits are {MAX_NODE_COUNT} values, "
            f"{MAX_SCALAR_CHARACTERS} characters in one value, and {MAX_TOTAL_CHARACTERS} characters in total."
        ) from error
    except yaml.MarkedYAMLError as error:
        line = (error.problem_mark.line if error.problem_mark else 0) + 1
        shown = "".join(text.splitlines()[line - 1 : line]).strip()[:80]
        raise ConfigError(
            f"{path}, line {line} (`{shown}`): {error.problem}. Check the indentation, brackets and quotes there."
        ) from error
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError) as error:
        raise ConfigError(f"{path} is not a plain YAML file.") from error
    assert isinstance(mapping, dict)
    return mapping


def _as_typed(quoted: re.Match[str]) -> str:
    escaped_on_purpose = re.fullmatch(r"(?:[^\\]|\\\\|\\u[0-9A-Fa-f]{4}|\\x[0-9A-F]{2})*", quoted[1])
    return quoted[0] if escaped_on_purpose else quoted[0].replace("\\", "\\\\")


def _get_indent_width(text: str) -> int:
    return min(map(len, re.findall(r"(?m)^ +(?=[^\s#])", text)), default=4)


def _convert_node(node: yaml.Node, path: Path, size_counter: _SizeCounter) -> Value:
    if isinstance(node, yaml.ScalarNode):
        size_counter.add_node(len(node.value))
        return "" if node.tag.endswith(":null") else str(node.value).strip()
    size_counter.add_node()
    if isinstance(node, yaml.SequenceNode):
        return [_convert_node(item, path, size_counter) for item in node.value]
    mapping: dict[str, Value] = {}
    for key, value in node.value:
        name = _convert_node(key, path, size_counter)
        if not isinstance(name, str):  # as text, nested keys would double in length at each level
            raise yaml.MarkedYAMLError(problem="a key cannot be a list or a mapping", problem_mark=key.start_mark)
        if name in mapping:
            raise ConfigError(f"{path}, line {key.start_mark.line + 1}: `{name}` is set twice. Keep one of them.")
        mapping[name] = _convert_node(value, path, size_counter)
    return mapping

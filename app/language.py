"""The language of the window and the reports. It reads Qt Linguist's catalogue itself, since reports know no Qt.

`tr` translates a text where it is written. Errors, notices and reasons are made in English, because the record, the
logs and other programs get them too: `retold` translates one where it is shown, by the pattern that it was made from.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from string.templatelib import Template, convert
from xml.etree import ElementTree

from app.text import counted as counted_in_english

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "zh": "简体中文"}
LOCALES = {"zh": "zh_CN"}
MESSAGES, TEXTS, CLASSES = "Messages", "Texts", "Classes"  # the catalogue's contexts
SHIPPED_CLASSES = ("hole", "stain", "warp", "weft", "foreign", "abrasion"), ("hole", "stitch", "seam"), ("unknown",)
PLACEHOLDER = re.compile(r"%(L?)([1-9])")  # a translation writes %L1 where that part is a message too
_BREAK = re.compile(r"([:;.] |\.$|\n)")
_NEXT_SENTENCE = re.compile(r"\S{3}\. |\n")
_AMOUNT = re.compile(r"%1 [a-z ]{1,20}(%2)?")
_MOST_BREAKS = 8  # within one message


@dataclass(frozen=True)
class _Catalogue:
    texts: dict[str, str] = field(default_factory=dict)
    classes: dict[str, str] = field(default_factory=dict)
    patterns: list[tuple[str, list[str]]] = field(default_factory=list)  # of messages, each cut at its placeholders


_catalogue = _Catalogue()


def catalogue_file(language: str) -> Path:
    return Path(__file__).with_name("translations") / f"loomsight_{LOCALES[language]}.ts"


def read_catalogue(language: str) -> dict[tuple[str, str], str]:
    """By context and source. What is unfinished is empty."""
    return {
        (context.findtext("name", ""), message.findtext("source", "")): (
            message.findtext("translation", "") if message.find("translation[@type]") is None else ""
        )
        for context in ElementTree.parse(catalogue_file(language)).iter("context")
        for message in context.iter("message")
    }


def speak(language: str) -> None:
    """From now on, on every thread. What is on the screen already stays as it is."""
    global _catalogue
    catalogue = _Catalogue()
    for (context, source), said in (read_catalogue(language) if language != ENGLISH else {}).items():
        if said and said != source:
            (catalogue.classes if context == CLASSES else catalogue.texts)[source] = said
            if context == MESSAGES and "%1" in source:
                catalogue.patterns.append((source, PLACEHOLDER.split(source)[::3]))
    catalogue.patterns.sort(key=lambda pattern: -sum(map(len, pattern[1])))
    _catalogue = catalogue
    _recognised.cache_clear()


def tr(text: str | Template) -> str:
    """The product's own words. Users' text goes in as a t-string's value, which is never looked up."""
    if isinstance(text, str):
        return _catalogue.texts.get(text, text)
    values = [format(convert(each.value, each.conversion), each.format_spec) for each in text.interpolations]
    source = source_of(text.strings)
    return _filled(_catalogue.texts.get(source, source), values)


def source_of(words: Sequence[str]) -> str:
    """As the catalogue has it, from the words around the values."""
    return words[0] + "".join(f"%{number}{after}" for number, after in enumerate(words[1:], 1))


def retold(message: object) -> str:
    """A finished English message, or several in a row. What is not recognised stays as it is."""
    text = str(message)
    return (_recognised(text) or "".join(_in_parts(text))) if _catalogue.texts else text


def sentence(reason: str) -> str:
    return tr(t"{capitalised(retold(reason))}.")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(number: int, thing: str) -> str:
    return retold(counted_in_english(number, thing))


def class_labels(labels: Mapping[str, str]) -> dict[str, str]:
    """By class. Those of a shipped model are translated, unless a config has renamed them."""
    ours = {name for shipped in SHIPPED_CLASSES if labels.keys() >= set(shipped) for name in shipped}
    return {
        name: _catalogue.classes.get(name, name) if label == name and name in ours else label
        for name, label in labels.items()
    }


def class_label(labels: Mapping[str, str], name: str) -> str:
    return class_labels({name: name} | dict(labels))[name]


def with_class_labels(told: str, labels: Mapping[str, str]) -> str:
    """For a message that names classes, and holds no other text of a user's."""
    shown = class_labels({"unknown": "unknown"} | dict(labels))
    ours = "|".join(name for name in shown if shown[name] != labels.get(name, name))
    return re.sub(rf"(?<![\w-])({ours})(?![\w-])", lambda name: shown[name[0]], told, flags=re.ASCII) if ours else told


def _filled(text: str, values: Sequence[str]) -> str:
    return PLACEHOLDER.sub(lambda place: (retold if place[1] else str)(values[int(place[2]) - 1]), text)


@lru_cache(maxsize=2048)
def _recognised(text: str) -> str | None:
    """As one message."""
    if text in _catalogue.texts:
        return _catalogue.texts[text]
    for source, words in _catalogue.patterns:
        if (values := _values_between(words, text)) and _can_be(source, values):
            return _filled(_catalogue.texts[source], values)
    return None


def _values_between(words: Sequence[str], text: str) -> list[str] | None:
    first, *middle, last = words
    if not (text.startswith(first) and text.endswith(last) and len(text) >= len(first + last)):
        return None
    values, rest = [], text[len(first) : len(text) - len(last)]
    for word in middle:
        if word not in rest:
            return None
        value, rest = rest.split(word, 1) if word else ("", rest)
        values.append(value)
    return [*values, rest]


def _can_be(source: str, values: Sequence[str]) -> bool:
    """A value must not swallow the messages beside its own, and `%1 of %2` must not claim any such words."""
    if _AMOUNT.fullmatch(source) and not values[0][:1].isdigit():
        return False
    for number, value in enumerate(values, 1):
        nested, leads = f"%L{number}" in _catalogue.texts[source], source.startswith(f"%{number}")
        several = _NEXT_SENTENCE.search(value) or (": " in value and (leads or source.endswith(f"%{number}")))
        if several and not (nested and (not leads or _recognised(value))):
            return False
    return True


def _in_parts(text: str) -> Iterator[str]:
    """The longest messages first. What stands before a colon is a file's name, or the like."""
    parts = [*_BREAK.split(text), ""]  # words and breaks, by turns
    while parts:
        for end in range(min(len(parts), 2 * _MOST_BREAKS), 0, -2):
            words, after = "".join(parts[: end - 1]), parts[end - 1]
            if " " not in words or after == ": ":
                continue
            if said := _recognised(words):
                yield tr(t"{said}.") if after.startswith(".") else said + tr(after)
                break
            if after.startswith(".") and (said := _recognised(f"{words}.")):
                yield said
                break
        else:
            yield "".join(parts[: (end := 2)])
        del parts[:end]

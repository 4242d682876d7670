"""Finds the texts that need a translation. `python -m tests.catalogue` brings the catalogues up to date with them."""

import ast
import re
from pathlib import Path
from xml.etree import ElementTree

from app.language import CLASSES, LOCALES, MESSAGES, SHIPPED_CLASSES, TEXTS, catalogue_file, read_catalogue, source_of
from app.reports.spreadsheets import COLUMNS

ROOT = Path(__file__).parent.parent
NOTE = "This translation is model-made. No native speaker has checked it."
WORDED = "ui/", "app/reports/"  # here a single word may be a text too
NEVER_SHOWN = (  # in the window or a report
    *("app/cli/", "app/simulator/[!d]*", "app/plant/journal.py", "app/records/fonts.py"),
    *("app/*/probes.py", "app/training/ablation*", "app/training/charts.py", "app/training/studies.py"),
    *("app/training/synthetic.py", "app/upkeep/bundle.py", "app/upkeep/installer.py", "app/upkeep/serv*"),
    *("ui/theme.py", "ui/launch.py"),
)
NO_WORDS = re.compile(
    r"PRAGMA|SELECT|BEGIN|DROP|Ctrl\+|Q[A-Z]|[-#$*]\w|,\n|.*(px;|\?:|%\(|\$env|\$Err|libgl|sys\.|QPush)"
)
WORD = re.compile(r"([A-Z][a-z-]+…?|(NOT )?[A-Z]{4,}( [A-Z]+)?)$")
NOT_FOR_PEOPLE = "logger.", "logging.", "re.", "QKeySequence", "TypeVar", "cast"
# What the code holds as bare words, or glues together.
WORDS = (
    *("pass", "fail", "incomplete", "provisional", "rework", "reject", "superseded", "pictures", "yes", "no"),
    *("new", "confirmed", "rejected", "added", "repeat", "person", "model", "all", "none", "unknown"),
    *("name", "article", "lot", "loom", "shift", "operator", "style", "line", "day", "week", "month", "year"),
    *("metre", "yard", "holding", "input", "logged", "same", "Roll id", "Article", "Loom", "Operator", "Style"),
    *("rolls", "batches", "metres", "defects", "length", "points", "pieces", "defective", "re-checks", "re-checked"),
    *("Libraries", "Window", "Fonts", "Processor", "Disk", "Media", "Clock", "Passwords", "; "),
    *("No space left on device", "Permission denied", "No such file or directory", "Read-only file system"),
    *("Connection refused", "alarm", "stop", "mark"),
)
GLUED = (
    *("%1 per 100 m²", "%1 per 100 yd²", "per 100 m²", "per 100 yd²", "no defect", "%1 piece", "%1 pieces"),
    *("%1 picture", "%1 pictures", "the run was stopped before it", "the run was stopped at %1 s"),
    *("No examples to learn from: %1.", "Fewer than %1 faults to learn from: %2.", "Not in val, so not judged: %1."),
    *("%1 of its %2 views is missing", "%1 of its %2 views are missing"),
)


def wanted():
    """Each context and source, with the file that holds it first."""
    found = {(CLASSES, name): "" for classes in SHIPPED_CLASSES for name in classes}
    found |= {(MESSAGES, source): "" for source in GLUED} | {(TEXTS, word): "" for word in (*WORDS, *COLUMNS.values())}
    for file in sorted((*ROOT.glob("app/**/*.py"), *ROOT.glob("ui/**/*.py"))):
        path = file.relative_to(ROOT)
        if not any(path.match(f"{each}*") for each in NEVER_SHOWN):
            for key in _texts(ast.parse(file.read_text(encoding="utf-8")), path.as_posix().startswith(WORDED)):
                found.setdefault(key, path.as_posix())
    return {key: path for key, path in found.items() if key[0] != TEXTS or (MESSAGES, key[1]) not in found}


def _texts(node, worded):
    called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
    if called.startswith(NOT_FOR_PEOPLE) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        return
    children = list(ast.iter_child_nodes(node))
    if called == "tr" and isinstance(node.args[0], ast.Constant):
        yield TEXTS, node.args[0].value
        return
    if called == "counted" and isinstance(node.args[-1], ast.Constant):
        yield from ((MESSAGES, f"%1 {node.args[-1].value}{ending}") for ending in ("", "s"))
        return
    if isinstance(node, ast.TemplateStr | ast.JoinedStr):
        words = [""]
        for part in node.values:
            words = [*words[:-1], part.value] if isinstance(part, ast.Constant) else [*words, ""]
        children = [part.value for part in node.values if not isinstance(part, ast.Constant)]
        if isinstance(node, ast.TemplateStr):
            yield TEXTS, source_of(words)
        elif _is_prose(source := source_of(words)) and len(words) < 10:
            yield MESSAGES, source.strip()
    elif isinstance(text := getattr(node, "value", None), str) and (_is_prose(text) or (worded and WORD.match(text))):
        yield TEXTS, text.strip()
    for child in children:
        yield from _texts(child, worded)


def _is_prose(text):
    has_words = re.search(r"\b(?!mm|px|ms|yd)[A-Z]?[a-z]{2,}\b", re.sub("`.*?`", "", text))
    return bool(has_words and " " in text.strip() and not NO_WORDS.match(text))


def write(language, translations):
    """Texts that are gone from the code are dropped, and new ones are marked as unfinished."""
    root = ElementTree.Element("TS", version="2.1", language=LOCALES[language], sourcelanguage="en")
    ElementTree.SubElement(root, "extra-note").text = NOTE
    contexts = {name: ElementTree.SubElement(root, "context") for name in (CLASSES, TEXTS, MESSAGES)}
    for name, context in contexts.items():
        ElementTree.SubElement(context, "name").text = name
    for (context, source), path in wanted().items():
        message = ElementTree.SubElement(contexts[context], "message")
        if path:
            ElementTree.SubElement(message, "location", filename=f"../../{path}")
        ElementTree.SubElement(message, "source").text = source
        moved = translations.get(({TEXTS: MESSAGES, MESSAGES: TEXTS}.get(context), source))
        said = translations.get((context, source)) or moved
        ElementTree.SubElement(message, "translation", {} if said else {"type": "unfinished"}).text = said
    ElementTree.indent(root, "")
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    catalogue_file(language).write_text(f"{head}{ElementTree.tostring(root, 'unicode')}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    for each in LOCALES:
        write(each, read_catalogue(each))
        unfinished = [source for (_, source), said in read_catalogue(each).items() if not said]
        print(f"{catalogue_file(each).name}: {len(unfinished)} to translate", *unfinished, sep="\n")

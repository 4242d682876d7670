"""constraints.txt pins every dependency. CONTRIBUTING.md says how to regenerate it."""

import tomllib
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from app.upkeep.requirements import CONSTRAINTS_FILE, PROJECT_FILE


def read_constraints():
    lines = CONSTRAINTS_FILE.read_text(encoding="utf-8").splitlines()
    return [Requirement(line) for line in lines if not line.startswith("#")]


def is_applicable(requirement, extras=()):
    return not requirement.marker or any(requirement.marker.evaluate({"extra": extra}) for extra in ("", *extras))


def list_transitive_requirements():
    """Return the requirements of pyproject.toml, and those of their installed distributions, recursively."""
    project = tomllib.loads(PROJECT_FILE.read_text(encoding="utf-8"))["project"]
    lines = [*project["dependencies"], *project["optional-dependencies"]["plant"]]
    lines += [line for line in project["optional-dependencies"]["dev"] if not line.startswith("loomsight")]
    requirements = list(filter(is_applicable, map(Requirement, lines)))
    for requirement in requirements:  # it grows during the iteration
        for child in map(Requirement, metadata.requires(requirement.name) or ()):
            if is_applicable(child, requirement.extras) and child not in requirements:
                requirements.append(child)
    return requirements


def test_each_constraint_is_one_exact_version_without_a_url():
    for constraint in read_constraints():
        assert [specifier.operator for specifier in constraint.specifier] == ["=="], constraint
    assert "://" not in CONSTRAINTS_FILE.read_text(encoding="utf-8")


def test_every_dependency_is_pinned_within_its_range():
    constraints = filter(is_applicable, read_constraints())
    pinned_versions = {pin.name: next(iter(pin.specifier)).version for pin in constraints}
    for requirement in list_transitive_requirements():
        version = pinned_versions.get(canonicalize_name(requirement.name))
        assert version, f"{requirement.name} is missing from constraints.txt"
        assert version in requirement.specifier, f"constraints.txt pins {version}, which violates {requirement}"

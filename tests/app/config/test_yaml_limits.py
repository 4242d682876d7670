"""A small settings file cannot expand into a large amount of memory or work."""

import tracemalloc

import pytest

from app.config import load_recipe
from app.errors import ConfigError

MAX_PEAK_BYTES = 20_000_000
DOCUMENTS = {
    "tabs": " " * 10_000 + "a: b\n" + "\t" * 10_000,
    "aliases of a long value": f"a: &x {'b' * 50_000}\nscale: [{'*x, ' * 4000}]",
    "aliases of a short value": f"a: &x {'b' * 5000}\nscale: [{'*x, ' * 4000}]",
    "nested aliases": "a0: &x0 [b]\n" + "".join(f"a{n + 1}: &x{n + 1} [*x{n}, *x{n}]\n" for n in range(40)),
    "many values": f"classes: [{'a,' * 400_000}]",
    "long number": f"iou: {'1' * 50_000}x",
}


@pytest.mark.parametrize("name", DOCUMENTS)
def test_an_oversized_document_is_refused_before_it_expands(name, tmp_path):
    path = tmp_path / "recipe.yaml"
    path.write_text(DOCUMENTS[name])
    tracemalloc.start()
    try:
        with pytest.raises(ConfigError, match=r"recipe\.yaml is too large"):
            load_recipe(path)
        peak_bytes = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak_bytes < MAX_PEAK_BYTES


def test_a_mapping_is_refused_as_a_key(tmp_path):
    path = tmp_path / "recipe.yaml"
    path.write_text("{" * 20 + "a: b" + "}: c" * 19 + "}")
    with pytest.raises(ConfigError, match=r"line 1 .* a key cannot be a list or a mapping"):
        load_recipe(path)

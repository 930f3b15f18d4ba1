import numpy as np
import pytest

from workings.words.array_cache import cached_arrays


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "list").write_text("cat")
    return tmp_path / "list"


def get(source, if_built):
    return cached_arrays("list", [source], lambda: {"n": np.full(99, if_built)})["n"][0]


def test_arrays_are_built_again_only_when_a_source_changes(source):
    assert [get(source, 1), get(source, 2)] == [1, 1]
    source.write_text("cot")
    assert get(source, 3) == 3


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-40], lambda data: data[:500] + b"x" + data[501:]],
    ids=["empty", "cut short", "altered"],
)
def test_a_damaged_copy_is_replaced(source, damage):
    get(source, 1)
    (copy,) = (source.parent / "cache").iterdir()
    copy.write_bytes(damage(copy.read_bytes()))
    assert [get(source, 2), get(source, 3)] == [2, 2]


def test_with_nowhere_to_keep_them_they_are_built_each_time(source, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", "/dev/null/nowhere")
    assert [get(source, 1), get(source, 2)] == [1, 2]

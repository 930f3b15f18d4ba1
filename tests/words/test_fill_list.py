import hashlib

import pytest

from benchmarks.solvers.crossword import word_list


def test_the_benchmark_list_is_the_one_that_the_figures_come_from(tmp_path, monkeypatch):
    if not word_list.SCOWL.is_dir():
        pytest.skip("needs Debian's scowl")
    monkeypatch.setattr(word_list, "user_cache_path", lambda *_, **__: tmp_path)
    data = word_list.bench_list().read_bytes()
    assert data.count(b"\n") == 111_503
    assert hashlib.sha256(data).hexdigest().startswith("6b9c7a42c8764fad")


def test_a_missing_scowl_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(word_list, "SCOWL", tmp_path)
    with pytest.raises(SystemExit, match="apt-get install scowl"):
        word_list.bench_list()

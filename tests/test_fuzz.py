from benchmarks import fuzz


def test_mutated_files_never_crash_or_leave_a_hand_unbalanced(db, monkeypatch):
    monkeypatch.setattr(fuzz, "SLOW", float("inf"))
    assert list(fuzz.fuzz_import(db, 500, seed=0)) == []


def test_mutated_filters_run_or_are_refused(db):
    assert 0 < fuzz.fuzz_filters(db, 300, seed=0) < 300

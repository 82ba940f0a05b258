from tests.sturdiness.kills import faults, kill_during_saves


def test_killing_the_kernel_while_it_saves_loses_nothing(tmp_path, monkeypatch):
    saves, found = kill_during_saves(tmp_path, kills=3)
    assert saves >= 6
    assert found == []

    monkeypatch.setenv("CARD_TUTOR_HOME", str(tmp_path / "home"))
    (tmp_path / "finished").write_bytes(b"." * (saves + 2))
    assert len(faults(tmp_path)) >= 4, "the check must notice saves that never happened"

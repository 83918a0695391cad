import pytest

import dyncent_sql

DAMAGE = {
    "emptied": lambda whole: b"",
    "cut off": lambda whole: whole[:-100],
    "one bit": lambda whole: whole[:9000] + bytes([whole[9000] ^ 1]) + whole[9001:],
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_template_is_made_again(damage, tmp_path, monkeypatch, load_events):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    dyncent_sql.connect(tmp_path / "first.duckdb").close()
    [template] = (tmp_path / "cache" / "dyncent").iterdir()
    damaged = damage(template.read_bytes())
    template.write_bytes(damaged)
    with dyncent_sql.connect(tmp_path / "second.duckdb") as db:
        load_events(db, [("a", "b", "2024-03-01")])
        assert db.top("in_degree")["node"][0] == "b"
    assert template.read_bytes() != damaged

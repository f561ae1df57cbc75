import json

import pytest

from engine.errors import FileError, IllegalMoveError
from engine.storage.saves import read_save, write_save
from tests.playing import new_session, play_until, state_of


@pytest.fixture(scope="module")
def session():
    return play_until(new_session(), lambda s: s.moves_made >= 18 and s.pending.plans)


@pytest.fixture
def path(session, tmp_path):
    path = tmp_path / "Zoë’s game.emptychair"
    write_save(session, path)
    return path


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_reformatted_and_reencoded_save_opens(session, path, encoding):
    text = json.dumps(json.loads(path.read_bytes()), indent=1, sort_keys=True, ensure_ascii=False)
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert state_of(read_save(path)) == state_of(session)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda raw: b"", "is empty"),
        (lambda raw: raw[: len(raw) // 2], "cut short"),
        (lambda raw: b"\x89PNG\r\n\x1a\n\xff", "not text"),
        (lambda raw: raw.replace(b"Erie", b"\\ud83d"), "damaged"),
        (lambda raw: b"[1]", "not a file of Empty Chair"),
        (lambda raw: b'{"name": "package"}', "not a saved game"),
        (lambda raw: b"[" * 100_000, "nests too deeply"),
    ],
)
def test_a_broken_file_is_refused_with_its_cause_and_left_alone(path, damage, cause):
    path.write_bytes(broken := damage(path.read_bytes()))
    with pytest.raises(FileError, match=cause):
        read_save(path)
    assert path.read_bytes() == broken


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data.update(format=99), "format 99, from a newer"),
        (lambda data: data.update(format="1"), "no whole-number 'format'"),
        (lambda data: data.update(cursor=9999), "cursor"),
        (lambda data: data.update(game="chess"), "chess"),
        (lambda data: data.pop("seed"), "seed: Field required"),
        (lambda data: data["settings"].update(colour=1), "no house rule 'colour'"),
        (lambda data: data["position"]["passengers"].update(J99=1), "junction 'J99'"),
        (lambda data: data["position"].update(clock="school"), "clock"),
        (lambda data: data["position"]["buildings"].clear(), "history does not match"),
        (lambda data: data["board"]["nodes"].pop(), "does not exist"),
    ],
)
def test_wrong_content_is_refused_with_its_cause(path, damage, cause):
    data = json.loads(path.read_bytes())
    damage(data)
    path.write_text(json.dumps(data))
    with pytest.raises(FileError, match=cause):
        read_save(path)


def test_a_position_that_is_merely_against_the_rules_opens(tmp_path):
    session = new_session()
    session.correct(session.position.with_company("red", buses=9))
    write_save(session, tmp_path / "odd")
    loaded = read_save(tmp_path / "odd")
    assert "9 buses" in loaded.game.oddities(loaded.position)[0]


def test_changed_rules_rewrite_no_past_and_only_drop_the_waiting_plan(session, path, monkeypatch):
    def refuse(*_):
        raise IllegalMoveError("Every rule has changed.")

    monkeypatch.setattr(type(session.game), "play", refuse)
    loaded = read_save(path)
    loaded.undo()
    loaded.redo()
    assert (loaded.position, loaded.steps[:-1]) == (session.position, session.steps[:-1])
    assert loaded.pending.is_blank

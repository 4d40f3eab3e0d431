import datetime
import errno
import os

import msgspec
import pytest
from msgspec.structs import replace

from samoloty.airfight.rules.flight import Course
from samoloty.airfight.rules.orders import Fly
from samoloty.core.record import Step
from samoloty.games import load
from samoloty.saves.format import encode
from samoloty.saves.shelf import Shelf
from tests.airfight.duels import act, circle_on, duel

RECORD = replace(duel(seed=0xABC).record, date=datetime.date(2026, 3, 9))


def test_a_game_is_named_by_its_date_and_12_digits_of_its_seed_and_overwrites_nothing(tmp_path):
    shelf = Shelf(tmp_path)
    shelf.put(place := next(shelf.free_places(RECORD)), RECORD)
    assert place == tmp_path / "2026-03-09-000000000abc.samoloty"
    assert next(shelf.free_places(RECORD)).name == "2026-03-09-000000000abc-2.samoloty"
    assert next(shelf.free_places(replace(RECORD, seed=0xFE_DCBA_9876_5432_10))).stem == "2026-03-09-ba9876543210"


def test_the_folder_is_made_once_and_if_it_vanishes_saving_fails(tmp_path):
    shelf = Shelf(tmp_path / "stick" / "games")
    assert (shelf.paths(), shelf.paths(deleted=True), shelf.last()) == ([], [], None)
    shelf.put(place := shelf.folder / "a.samoloty", RECORD)
    assert list(shelf.folder.iterdir()) == [place]
    shelf.folder.rename(tmp_path / "pulled")
    with pytest.raises(FileNotFoundError):
        shelf.put(place, RECORD)


def test_games_are_listed_latest_first_without_being_opened(tmp_path):
    for name, time in {"a.samoloty": 2000, "b.samoloty": 3000, "c.samoloty": 1000, "notes.txt": 4000}.items():
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (time, time))
    assert [path.stem for path in Shelf(tmp_path).paths()] == ["b", "a", "c"]


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_a_broken_link_hides_no_game(tmp_path):
    for name in "ace":
        (tmp_path / f"{name}.samoloty").touch()
        (tmp_path / f"{name}-link.samoloty").symlink_to(tmp_path / "gone")
    assert sorted(path.stem for path in Shelf(tmp_path).paths()) == ["a", "c", "e"]


def test_the_file_follows_the_game_through_undo_and_other_orders(tmp_path):
    shelf, match, place = Shelf(tmp_path), duel(), tmp_path / "a.samoloty"
    circle_on(match, 2)
    for length in (2, 3, 4):
        shelf.put(place, act(match, Fly(Course(length, (0,)))).record)
        assert place.read_bytes() == encode(match.record)
        match.undo()


def test_saving_again_encodes_only_the_new_steps(tmp_path, monkeypatch):
    shelf, match, encoded, encode_json = Shelf(tmp_path), duel(), [], msgspec.json.encode
    monkeypatch.setattr(msgspec.json, "encode", lambda value: encoded.append(value) or encode_json(value))
    for _ in range(3):
        circle_on(match, 1)
        shelf.put(tmp_path / "a.samoloty", match.record)
    assert tuple(value for value in encoded if isinstance(value, Step)) == match.record.steps


def test_a_game_too_large_to_open_again_is_refused_as_too_large(tmp_path, monkeypatch):
    monkeypatch.setattr("samoloty.saves.shelf.LARGEST_BYTES", 100)
    with pytest.raises(OSError) as refused:
        Shelf(tmp_path).put(tmp_path / "a.samoloty", RECORD)
    assert refused.value.args == (errno.EFBIG, os.strerror(errno.EFBIG))


def test_the_bookmark_outlives_the_program_but_not_its_game(tmp_path):
    for name in ("a.samoloty", "Żaneta.samoloty"):
        (place := tmp_path / name).touch()
        Shelf(tmp_path).bookmark(place)
        assert (Shelf(tmp_path).last(), (tmp_path / "last.txt").read_text("utf-8")) == (place, name)
    place.unlink()
    assert Shelf(tmp_path).last() is None


@pytest.mark.parametrize(("text", "found"), [(b" a.samoloty\r\n", True), (b"../a.samoloty", True), (b"\xff", False)])
def test_a_bookmark_changed_by_hand_names_a_game_on_the_shelf_or_nothing(tmp_path, text, found):
    (place := tmp_path / "a.samoloty").touch()
    (tmp_path / "last.txt").write_bytes(text)
    assert Shelf(tmp_path).last() == (place if found else None)


def test_a_name_that_is_no_unicode_does_not_break_the_bookmark(tmp_path):
    Shelf(tmp_path).bookmark(tmp_path / "\udcff.samoloty")
    assert (tmp_path / "last.txt").read_bytes() == b"?.samoloty"


def test_a_bookmark_that_is_right_already_is_not_written_again(tmp_path):
    (place := tmp_path / "a.samoloty").touch()
    (tmp_path / "last.txt").write_bytes(b"a.samoloty\n")
    Shelf(tmp_path).bookmark(place)
    assert (tmp_path / "last.txt").read_bytes() == b"a.samoloty\n"


def test_a_deleted_game_waits_in_the_bin_and_comes_back(tmp_path):
    shelf = Shelf(tmp_path)
    shelf.put(place := tmp_path / "a.samoloty", RECORD)
    assert shelf.move(place) == (binned := tmp_path / "deleted" / "a.samoloty")
    assert (shelf.paths(), shelf.paths(deleted=True)) == ([], [binned])
    assert (shelf.move(binned), load(place), shelf.paths(deleted=True)) == (place, RECORD, [])


def test_a_game_with_no_file_yet_gets_a_place_in_the_bin_that_is_not_promised_to_another(tmp_path):
    shelf = Shelf(tmp_path)
    place = shelf.move(tmp_path / "a.samoloty", taken=[shelf.bin / "a.samoloty"])
    assert (place, shelf.bin.exists()) == (shelf.bin / "a-2.samoloty", False)
    for record in (RECORD, replace(RECORD, title="Again")):
        shelf.put(place, record)
        assert load(place) == record


def test_games_saved_within_one_tick_of_the_disks_clock_are_listed_in_order_all_the_same(tmp_path, monkeypatch):
    def write_in_one_tick(path, data):
        path.write_bytes(data)
        os.utime(path, (5000, 5000))

    monkeypatch.setattr("samoloty.saves.shelf.write_whole", write_in_one_tick)
    shelf = Shelf(tmp_path)
    for name in "cadbc":
        shelf.put(tmp_path / f"{name}.samoloty", RECORD)
    assert [path.stem for path in Shelf(tmp_path).paths()] == ["c", "b", "d", "a"]

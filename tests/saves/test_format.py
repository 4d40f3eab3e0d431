import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from samoloty.airfight import rules
from samoloty.airfight.rules.doll import Zone
from samoloty.airfight.rules.orders import Claim, Dispute, Fire, Toss
from samoloty.core import position
from samoloty.core.match import Match
from samoloty.core.record import MOST_STEPS, Assist
from samoloty.core.rules import Refused
from samoloty.drawing.exports import picture
from samoloty.games import decode, load, log_of, named, pages_of
from samoloty.saves.format import LARGEST_BYTES, BadFile, Trouble, encode
from samoloty.saves.upgrades import VERSION
from samoloty.words.files import cannot_open
from tests.airfight.duels import SAMPLE, act, circle_on, dogfight, duel, long_duel, random_duel

KEPT = sorted(Path(__file__).parent.glob("v*.samoloty"))
GOOD = SAMPLE.read_bytes()


def changed(path, value, data=GOOD):
    document = place = json.loads(data)
    *parents, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    for key in parents:
        place = place[key]
    place[last] = value
    return json.dumps(document).encode()


@pytest.mark.parametrize("seed", range(40))
def test_random_duels_with_tosses_and_undos_reload_to_equal_steps(seed):
    record = random_duel(seed, undos=True).record
    assert decode(encode(record)) == record
    assert decode(encode(record.at(record.cursor // 2))).steps == record.steps


def test_a_duel_ten_times_the_usual_length_loads():
    record = long_duel(1400)
    assert decode(encode(record)) == record


def test_a_file_that_passed_through_notepad_opens():
    assert decode(b"\xef\xbb\xbf" + GOOD.replace(b"\n", b"\r\n") + b"\r\n") == decode(GOOD)
    assert decode(b"\r\n " + GOOD) == decode(GOOD)
    assert decode(json.dumps(json.loads(GOOD), indent=2, sort_keys=True).encode()) == decode(GOOD)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (b"%PDF-1.4", "not a Samoloty file"),
        (b"[1, 2]", "not a Samoloty file"),
        (b'{"name": "x"}', "not a Samoloty file"),
        (GOOD[:5000], "damaged or cut short"),
        (b'{"format":' + b"[" * 100_000, "damaged or cut short"),
        (GOOD.decode().encode("utf-16"), "not saved as UTF-8"),
        (GOOD.replace(b"Ola", "Łucja".encode("cp1250")), "not saved as UTF-8"),
        (changed("version", VERSION + 1), "newer Samoloty"),
        (changed("version", "1"), "at version"),
        (changed("game", "chess"), "does not know"),
        (changed("game", ["airfight"]), "does not know"),
        (changed("cursor", 999), "at cursor"),
        (GOOD.replace(b'"cursor"', b'"cursar"'), "at cursor"),
        (GOOD.replace(b'"crew":', b'"crow":', 1), "at start.planes[0].hp"),
        (GOOD.replace(b'"steps"', b'"stops"'), "at steps"),
        (GOOD.replace(b'"seed"', b'"sead"'), "at seed"),
        (changed("seed", 0.125).replace(b"0.125", b"1e999", 1), "at seed"),
        (changed("version", 0.125).replace(b"0.125", b"1e999", 1), "at ?"),
        (changed("date", "2027-02-30"), "at date"),
        (changed("seats.0.name", "\x1b[2J"), "at seats[0].name"),
        (changed("seats", [{}] * 3), "at seats"),
        (changed("options.fuel", [18, 61]), "at options.fuel[1]"),
        (changed("start.planes.0.hp.engine", 7), "at start.planes[0].hp.engine"),
        (changed("start.planes.0.hp.fuel", 19), "at start.planes[0].hp"),
        (changed("start.planes.0.hp.crew", 0), "at start.planes[0].hp"),
        (changed("start.planes.1.nose", [500, 3, 0]), "at start.planes[1]"),
        (changed("steps.0.orders.0.0", 2), "at seat"),
        (changed("steps.0.events.0.flight.points.3", [40, 2]), "at steps[0].flight"),
        (changed("steps.0.state.ending", {"winner": 0, "cause": "edge"}), "at steps[1].orders"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_sentence_with_its_name_and_the_cause_and_is_left_untouched(tmp_path, data, cause):
    path = tmp_path / "bad.samoloty"
    path.write_bytes(data)
    with pytest.raises(BadFile) as bad:
        load(path)
    sentence = cannot_open(path, bad.value)
    assert str(path) in sentence and cause in sentence and "\n" not in sentence
    assert path.read_bytes() == data


def test_past_the_limits_a_file_is_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(LARGEST_BYTES + 1)
    with pytest.raises(BadFile) as bad:
        load(tmp_path / "huge")
    assert bad.value.trouble is Trouble.TOO_LARGE
    record = load(SAMPLE)
    with pytest.raises(BadFile) as bad:
        decode(encode(replace(record, steps=record.steps[1:2] * (MOST_STEPS + 1))))
    assert bad.value.trouble is Trouble.TOO_MANY_STEPS


def test_a_file_of_exactly_32_mb_is_read_and_one_that_is_not_there_is_unreadable(tmp_path):
    path = tmp_path / "large"
    with pytest.raises(BadFile) as bad:
        load(path)
    assert (bad.value.trouble, bad.value.detail) == (Trouble.UNREADABLE, "")
    path.write_bytes(GOOD.ljust(32_000_000))
    assert load(path) == decode(GOOD)
    path.write_bytes(GOOD.ljust(32_000_001))
    with pytest.raises(BadFile, match="TOO_LARGE"):
        load(path)


@pytest.mark.parametrize(
    ("place", "value", "field"),
    [
        ("steps", json.loads(GOOD)["steps"][:1], "drafts"),
        ("drafts.earlier.0.ending", {"winner": 0, "cause": "resigned"}, "drafts"),
        ("drafts.undone.0.planes.0.hp.crew", 0, "start.planes[0].hp"),
    ],
    ids=["steps", "ended", "dead"],
)
def test_a_position_has_no_steps_and_every_draft_of_it_can_be_played(place, value, field):
    record = position.begun(duel().record, start := dogfight().state)
    for turn in (2, 3):
        record = position.changed(record, replace(start, turn=turn))
    with pytest.raises(BadFile) as bad:
        decode(changed(place, value, encode(position.undone(record))))
    assert (bad.value.trouble, bad.value.detail) == (Trouble.IMPOSSIBLE, field)


def test_play_stops_at_the_step_limit_and_so_never_makes_a_file_that_will_not_open():
    match = duel()
    circle_on(match, 1)
    match.record = replace(match.record, steps=match.record.steps[1:] * MOST_STEPS, cursor=MOST_STEPS)
    with pytest.raises(Refused, match="too_many_steps") as refused:
        circle_on(match, 1)
    assert (refused.value.amount, match.record.cursor) == (MOST_STEPS, MOST_STEPS)


@pytest.mark.parametrize("place", ["start.turn", "start.planes.0.disputes"])
def test_playing_on_from_a_counter_at_the_first_releases_limit_makes_a_file_that_opens(place):
    record = act(dogfight(), Fire(Zone.LEFT_GUN, 90)).record.at(0)
    match = Match(rules, decode(changed(place, 100_000 if "turn" in place else 1_000_000, encode(record))))
    circle_on(act(match, Fire(Zone.LEFT_GUN, 90), Dispute(), Claim(Zone.CREW), Claim(Zone.LEFT_WING), Toss()), 3)
    assert decode(encode(match.record)) == match.record


def test_nor_do_hints_and_take_backs_past_their_limit():
    match = duel()
    match.record = replace(match.record, assists=(Assist("take_back", 0, 0),) * MOST_STEPS)
    match.count_hint(1)
    assert decode(encode(match.record)) == match.record


def _places(value, path=""):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield f"{path}{key}"
        if key not in ("points", "rates") and not (
            path.endswith(("trail.", "hits.")) and isinstance(key, int) and key > 1
        ):
            yield from _places(child, f"{path}{key}.")


def _shortened(path):
    record = load(path)
    return encode(replace(record, steps=record.steps[:14], cursor=min(14, record.cursor)))


SHORT = [(data, list(_places(json.loads(data)))) for data in map(_shortened, KEPT)]
_VALUES = st.sampled_from(
    [None, True, False, -1, 0, 1, 2, 3, 7, 2**70, 0.5, 1e308, "", "crew", [], {}, [0, 0], [0, 0, 0]]
)


def opens_and_works_or_is_refused(data):
    try:
        record = decode(data)
    except BadFile as bad:
        return "Cannot open" in cannot_open(Path("x"), bad)
    named(record.game).summary(record)
    return bool(log_of(record).standing()) and all(not picture(page, 1).isNull() for page in pages_of(record))


@settings(max_examples=400)
@given(st.data(), _VALUES)
def test_any_value_anywhere_is_refused_or_harmless(data, value):
    file, places = data.draw(st.sampled_from(SHORT))
    assert opens_and_works_or_is_refused(changed(data.draw(st.sampled_from(places)), value, file))


@settings(max_examples=200)
@given(st.data(), st.binary(max_size=6), st.integers(0, 40))
def test_any_bytes_anywhere_are_refused_or_harmless(data, junk, cut):
    file, _ = data.draw(st.sampled_from(SHORT))
    at = data.draw(st.integers(0, len(file)))
    assert opens_and_works_or_is_refused(file[:at] + junk + file[at + cut :])

"""`samoloty host`, as a program of its own. SAMOLOTY_PROGRAM names another build to try."""

import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from samoloty.games import load
from samoloty.irim.rules.orders import Fly
from samoloty.saves.format import encode
from tests.airfight.duels import SAMPLE
from tests.irim.flying import ACE, JAN, OLA, sortie
from tests.irim.sorties import random_sortie
from tests.support import pdf
from tests.support.phones import PROGRAM, fly, hosting, news, order, request, until


def refusal(*arguments):
    done = subprocess.run([*PROGRAM, "host", *map(str, arguments)], capture_output=True, encoding="utf-8", timeout=60)
    assert done.returncode and not done.stdout and done.stderr.count("\n") == 1
    return done.stderr


def saved(record, folder):
    (file := folder / "sortie.samoloty").write_bytes(encode(record))
    return file


def test_after_a_kill_the_same_links_work_and_orders_are_still_sealed():
    with hosting("--players", 3) as first:
        assert "not encrypted" in first.said and "firewall" in first.said
        for link in first.links:
            order(link)
        order(first.links[0], fly(30, "up"))
    with hosting(first.file) as again:
        assert again.links == first.links and len(set(first.links)) == 3
        assert [news(link)["sealed"] for link in again.links] == [fly(30, "up"), None, None]
        order(again.links[1])
        order(again.links[2])
        until(lambda: load(Path(again.file)).cursor == 2)
        assert load(Path(again.file)).steps[1].orders[0][1].angle == 30
        assert request(again.links[0], "hand.ttf").status == 200
        for link in again.links[:2]:
            order(link, {"order": "resign"})
        assert "Player 3 wins" in "".join(pdf.texts(request(again.links[0], "game.pdf").body))


def test_a_file_goes_on_from_the_shelf_with_its_computer_pilots_and_is_never_written(tmp_path, open_window):
    file = saved(sortie(OLA, ACE), tmp_path)
    for turn in (1, 2):
        with hosting(file) as host:
            (ola,) = host.links
            order(ola)
            until(lambda host=host, turn=turn: load(Path(host.file)).cursor == turn)
            assert "open in another window" in refusal(file)
    assert not load(file).steps
    assert dict(open_window(file).record.steps[1].orders)[0] == Fly()


def test_undone_turns_stay_on_the_shelf(tmp_path, home):
    record = random_sortie(3, careful=True).at(1)
    with hosting(saved(record, tmp_path)) as host:
        for link in host.links:
            order(link, fly(30, "down"))
        until(lambda: load(Path(host.file)).cursor == 2)
    assert record.steps in [load(file).steps for file in (home / "shelf").glob("*.samoloty")]


@pytest.mark.skipif(sys.platform == "win32", reason="there, Ctrl+C needs a console")
def test_ctrl_c_stops_it_with_the_game_saved():
    with hosting("--language", "pl") as host:
        assert "Gracz 2: http://127.0.0.1:" in host.said
        for link in host.links:
            order(link)
        host.process.send_signal(signal.SIGINT)
        assert host.process.wait(30) == 130
    assert load(Path(host.file)).cursor == 1


def test_what_cannot_be_hosted_is_refused_in_one_line(tmp_path, home):
    assert "not a game of Skies Over Irim" in refusal(SAMPLE)
    assert "with a person" in refusal(saved(sortie(ACE, ACE), tmp_path))
    assert "--players" in refusal("--players", 5)
    assert "not allowed with" in refusal(saved(sortie(OLA, JAN), tmp_path), "--players", 2)
    for place in ("localhost:80", "127.0.0.1:70000", "127.0.0.1:", ""):
        assert "not an IPv4 address" in refusal("--listen", place)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Cannot listen" in refusal("--listen", f"127.0.0.1:{taken.getsockname()[1]}")
    assert not list((home / "shelf").iterdir())

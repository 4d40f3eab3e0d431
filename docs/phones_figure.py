"""The codes at the desk beside a pilot's page, as the program and Chromium draw them."""

import io
import os
import random

from PIL import Image, ImageOps
from PySide6.QtWidgets import QApplication

from samoloty.core.match import Match
from samoloty.irim import pilots, rules
from samoloty.window.window import Window
from tests.irim.flying import EWA, JAN, OLA, sortie
from tests.support.phones import Phone, chromium, until
from tests.support.player import Player


def picture(seed=5, turns=3):
    os.environ["SAMOLOTY_LISTEN"] = "127.0.0.1:0"
    match, rng = Match(rules, sortie(OLA, JAN, EWA, seed=seed)), random.Random(seed)
    while match.record.cursor < turns:
        seat = match.awaited[0]
        match.give(seat, pilots.decide("veteran", match.record.options, match.state, seat, rng))
    player = Player(Window())
    player.window.notice.hide()
    player.window.resize(1000, 640)
    player.window.show()
    player.window.play(match.record, match.record.people)
    phones = player.desk.switchboard.phones
    with chromium() as browser:
        phone = Phone(browser, phones.link(0))
        phone.pick(30)
        until(lambda: phones.has(0))
        QApplication.processEvents()
        desk = Image.fromqpixmap(player.window.grab())
        page = Image.open(io.BytesIO(phone.do(lambda page: page.screenshot(scale="css"))))
        phone.close()
    player.window.close()
    both = Image.new("RGB", (desk.width + page.width + 40, desk.height + 12), "white")
    both.paste(desk, (0, 6))
    both.paste(ImageOps.expand(page, 6, "#333333"), (desk.width + 28, 0))
    return both

"""Phones on 127.0.0.1: bare requests, real browsers, and `samoloty host`.

Whatever waits for an answer does so on another thread, so that a window in this process goes on working.
"""

import http.client
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

from PySide6.QtCore import QEventLoop, QTimer

PROGRAM = [os.environ["SAMOLOTY_PROGRAM"]] if "SAMOLOTY_PROGRAM" in os.environ else [sys.executable, "-m", "samoloty"]
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE, LAPTOP = {"width": 360, "height": 640}, {"width": 1366, "height": 700}
_worker = ThreadPoolExecutor(1)  # Playwright must stay on the thread where it began.


def until(found, seconds=30):
    """Unlike `qWait`, an event loop lets Python's other threads run."""
    loop, looking = QEventLoop(), QTimer(interval=2)
    looking.timeout.connect(lambda: found() and loop.quit())
    looking.start()
    QTimer.singleShot(1000 * seconds, loop, loop.quit)
    if not found():
        loop.exec()
    looking.stop()
    assert found(), "it never happened"


def meanwhile(work, *arguments):
    future = _worker.submit(work, *arguments)
    until(future.done, 120)
    return future.result()


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: dict

    @property
    def json(self):
        assert self.status == 200, self
        return json.loads(self.body)


def connect(link):
    place = urlsplit(link)
    assert place.hostname == "127.0.0.1"
    return http.client.HTTPConnection(place.hostname, place.port, timeout=30)


def request(link, name="", body=None, method=None, headers=None):
    def work():
        with closing(connect(link)) as connection:
            data = json.dumps(body).encode() if isinstance(body, dict) else body
            connection.request(
                method or ("GET" if body is None else "POST"), urlsplit(link).path + name, data, headers or {}
            )
            reply = connection.getresponse()
            return Answer(reply.status, reply.read(), dict(reply.headers))

    return meanwhile(work)


def is_listening(link):
    try:
        request(link, "page.css")
    except ConnectionError:
        return False
    return True


def news(link):
    return request(link, "news").json["news"]


def fly(angle=0, throttle="steady", pitch="steady"):
    return {"order": "fly", "throttle": throttle, "pitch": pitch, "angle": angle}


def order(link, given=None, turn=None, replaces=None):
    return request(link, "order", {"turn": turn or news(link)["turn"], "order": given or fly(), "replaces": replaces})


class Host(NamedTuple):
    process: subprocess.Popen
    links: list
    file: str
    said: str


@contextmanager
def hosting(*arguments):
    command = [*PROGRAM, "host", *map(str, arguments), "--listen", "127.0.0.1:0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            said = ""
            while "samoloty host" not in said:
                line = process.stdout.readline()
                assert line, process.stderr.read()
                said += line
            yield Host(process, re.findall(r"http://\S+", said), re.search(r'samoloty host "(.*)"', said)[1], said)
        finally:
            process.kill()
        assert not process.stderr.read()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    playwright = meanwhile(lambda: sync_playwright().start())
    try:
        # Whatever else it might look for is not found, with no question asked of any server.
        only_here = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = meanwhile(lambda: playwright.chromium.launch(executable_path=CHROMIUM, args=[only_here]))
        yield browser
        meanwhile(browser.close)
    finally:
        meanwhile(playwright.stop)


class Phone:
    """A pilot with a browser of their own, who only taps and reads. It notes all that it is sent."""

    def __init__(self, browser, link, size=PHONE):
        self.link, self.finished, self.asked, self.faults, self.confirmed = link, [], [], [], []

        def start():
            mobile = size is PHONE
            self.context = browser.new_context(
                viewport=size, is_mobile=mobile, has_touch=True, device_scale_factor=1 + mobile
            )
            self.page = self.context.new_page()
            self.page.on("request", lambda request: self.asked.append(request.url))
            self.page.on("requestfinished", lambda request: self.finished.append(request))
            self.page.on("pageerror", lambda error: self.faults.append(error))
            self.page.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))
            self.page.on("dialog", lambda dialog: self.confirmed.append(dialog.message) or dialog.accept())
            self.page.goto(link)
            self.page.wait_for_selector("#table")

        meanwhile(start)

    def do(self, work):
        return meanwhile(work, self.page)

    def close(self):
        meanwhile(self.context.close)
        assert not self.faults

    def tap(self, selector):
        self.do(lambda page: page.tap(selector, force="aria-disabled" in selector))

    def text(self, selector):
        return self.do(lambda page: page.inner_text(selector))

    def shows(self, selector):
        return self.do(lambda page: page.is_visible(selector))

    def wait(self, selector):
        self.do(lambda page: page.wait_for_selector(selector))

    @property
    def turn(self):
        return self.do(lambda page: page.get_attribute("body", "data-turn"))

    def wait_for_turn_after(self, turn):
        self.wait(f'body:not([data-turn="{turn}"])')

    def pick(self, angle=0, throttle="steady", pitch="steady"):
        while self.shows("#next"):
            self.tap("#next")
        for row, value in (("throttle", throttle), ("pitch", pitch), ("angle", angle)):
            if not self.shows(button := f'#{row} [value="{value}"][aria-pressed=true]'):
                self.tap(button.replace("[aria-pressed=true]", "[aria-disabled=false]:visible"))
                self.wait("#pad:not([aria-busy=true])")
        self.wait("#send:enabled")

    def order(self, *picks):
        self.pick(*picks)
        self.tap("#send")

    def received(self):
        """Each answer since the last call: its address and its body."""
        requests, self.finished = self.finished, []
        return meanwhile(lambda: [(each.url, each.response().body()) for each in requests])

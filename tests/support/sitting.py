"""What fills a long sitting at the window, and a count of what it leaves behind."""

import gc
from collections import Counter

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from samoloty import games
from samoloty.words.language import tr
from tests.airfight.duelling import play_to_the_end
from tests.airfight.duels import duel

_DIALOGS = ("shelf", "export", "kit", "worksheets", "rules", "about")
ROUND = len(games.GAMES) * len(_DIALOGS)  # So many new games bring each dialog over each game.


def pause():
    """What the event loop does whenever the players do nothing."""
    QApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def whole_duel(player, seed, **options):
    player.window.play(duel(seed, **options).record)
    play_to_the_end(player)
    pause()


def new_game(player, number):
    """Each game in turn, from its page of the dialog. Then one of the other dialogs, and now and then a language."""
    player.command("new")
    player.dialog.tabs.setCurrentIndex(number % len(games.GAMES))
    player.click(tr("Start"))
    pause()
    if player.window.menus.named[name := _DIALOGS[number // len(games.GAMES) % len(_DIALOGS)]].isEnabled():
        player.command(name)
        pause()
        player.dialog.reject()
    if number % 3 == 0:
        player.command("language:en" if player.window.preferences.language == "pl" else "language:pl")
    pause()


def census():
    """How many there are of each kind of our own objects, and of what Qt owns."""
    QTest.qWait(400)  # Until they have run, the timers of a pen or a view hold objects.
    pause()
    gc.collect()
    kinds = Counter(map(type, gc.get_objects()))
    ours = (kind for kind in kinds if str(kind.__module__).startswith("samoloty"))
    in_python = Counter({f"{kind.__module__}.{kind.__qualname__}": kinds[kind] for kind in ours})
    owners = [QApplication.instance(), *QApplication.topLevelWidgets()]
    owned = {id(each): each for owner in owners for each in (owner, *owner.findChildren(QObject))}.values()
    return in_python + Counter(f"Qt's {each.metaObject().className()}" for each in owned)

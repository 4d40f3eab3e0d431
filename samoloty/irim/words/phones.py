"""What is said of phones: on their page, at the desk and by `samoloty host`."""

from collections.abc import Iterable

from samoloty.irim.rules.events import Sortie
from samoloty.words.language import tr
from samoloty.words.match import name_of


def names(record: Sortie, seats: Iterable[int]) -> str:
    return ", ".join(name_of(record.seats, seat) for seat in seats)


def waiting_for(record: Sortie, seats: Iterable[int]) -> str:
    """The computer pilots order once the people have."""
    people = [seat for seat in seats if seat in record.people]
    return tr("Waiting for: {names}.").format(names=names(record, people)) if people else ""


def advice() -> list[str]:
    return [
        tr("The link is not encrypted: someone on this network could read an order or borrow a seat."),
        tr(
            "If a page will not load, put the phone on the same Wi-Fi, and let Samoloty through this computer's "
            "firewall. Guest and school Wi-Fi often keep devices apart: then all join one phone's hotspot."
        ),
    ]


def page_words() -> dict[str, str]:
    return {
        "throttle": tr("Throttle"),
        "pitch": tr("Pitch"),
        "angle": tr("Turn", "an order"),
        "send": tr("Send"),
        "change": tr("Send this instead"),
        "sending": tr("Sending…"),
        "sealed": tr("Sealed"),
        "unsent": tr("This change is not sent yet."),
        "withdrawn": tr("Your order was withdrawn at the desk. Send it again."),
        "whole": tr("Whole page"),
        "reach": tr("Enemy reach"),
        "sheet": tr("The sheet"),
        "next": tr("To the next order"),
        "dice": tr("The latest dice"),
        "log": tr("The latest turns"),
        "rules": tr("Rules"),
        "pdf": tr("Save the PDF"),
        "resign": tr("Give up"),
        "resigning": tr("Leave the fight for good?"),
        "offline": tr("No connection to the desk. Trying again…"),
        "ordered": tr("order sealed"),
        "thinking": tr("thinking"),
        "out": tr("out of the fight"),
        "over": "",
    }

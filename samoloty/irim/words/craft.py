"""Names for a craft's parts, its commands and its condition."""

from samoloty.irim.rules.damage import COMPONENT_ROLLED
from samoloty.irim.rules.events import Sortie
from samoloty.irim.rules.manoeuvres import Manoeuvre
from samoloty.irim.rules.model import DESTROYED, IMPAIRED, Altitude, Component, Craft, Fate
from samoloty.irim.rules.orders import Pitch, Throttle
from samoloty.words.language import tr
from samoloty.words.match import name_of


def altitude_name(altitude: Altitude) -> str:
    return (tr("Min"), tr("Low"), tr("Med"), tr("High"), tr("Max"))[altitude - 1]


def bank_name(bank: int) -> str:
    return (tr("left", "bank"), tr("level", "bank"), tr("right", "bank"))[bank + 1]


def banking(bank: int) -> str:
    return (tr("banked left"), tr("wings level"), tr("banked right"))[bank + 1]


def throttle_name(throttle: Throttle) -> str:
    names = tr("Down", "throttle"), tr("Steady", "throttle"), tr("Up", "throttle"), tr("Overthrottle")
    return dict(zip(Throttle, names, strict=True))[throttle]


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−") if amount else "0"


def pitch_name(pitch: Pitch) -> str:
    return dict(zip(Pitch, (tr("Dive"), tr("Steady", "pitch"), tr("Climb")), strict=True))[pitch]


def component_name(component: Component) -> str:
    names = tr("frame"), tr("thrusters"), tr("control surfaces"), tr("guns", "of a Crane"), tr("cockpit")
    return dict(zip(Component, names, strict=True))[component]


def part_label(component: Component) -> str:
    """Short enough to stand beside a doll."""
    return tr("controls") if component is Component.CONTROLS else component_name(component)


def faces_of(component: Component) -> str:
    """Those of the damage die that hit it."""
    return "–".join(str(die) for die, part in COMPONENT_ROLLED.items() if part is component)


def effect(component: Component, hits: int) -> str:
    """Of a component's first, second or third hit."""
    second, third = {
        Component.FRAME: (tr("strain cap 1"), tr("craft destroyed")),
        Component.THRUSTERS: (tr("no Overthrottle"), tr("no Up throttle")),
        Component.CONTROLS: (tr("no 90° turns"), tr("no 60° turns")),
        Component.GUNS: (tr("track gain −1"), tr("1 die fewer")),
        Component.COCKPIT: (tr("strain doubled"), tr("+1 strain a turn")),
    }[component]
    return {IMPAIRED: second, DESTROYED: third}.get(hits, tr("no effect yet"))


def troubles(craft: Craft) -> list[str]:
    """The gravest first."""
    if craft.fate:
        return [dict(zip(Fate, (tr("craft destroyed"), tr("withdrawn"), tr("resigned")), strict=True))[craft.fate]]
    return [effect(part, hits) for hits in (DESTROYED, IMPAIRED) for part in Component if craft.hits[part] >= hits]


def handling(craft: Craft) -> str:
    return tr("speed {speed}, altitude {altitude}, {banking}, strain {strain} of {cap}").format(
        speed=craft.speed,
        altitude=altitude_name(craft.altitude),
        banking=banking(craft.bank),
        strain=craft.strain,
        cap=craft.hits.strain_cap,
    )


def condition(craft: Craft) -> str:
    hits = [f"{component_name(part)} {craft.hits[part]}/{DESTROYED}" for part in Component if craft.hits[part]]
    hurt = [tr("hits: {hits}").format(hits=", ".join(hits))] if hits else []
    return "; ".join(
        [
            handling(craft),
            tr("{hp} HP").format(hp=craft.hits.hp),
            tr("track {track}").format(track=craft.track),
            *hurt,
            *troubles(craft),
        ]
    )


def tracking(record: Sortie, seat: int) -> list[str]:
    """Whom a craft has its track on, if anyone."""
    craft = record.state.craft[seat]
    if craft.target is None or not craft.track:
        return []
    return [tr("target: {name}").format(name=name_of(record.seats, craft.target))]


def notation(manoeuvre: Manoeuvre) -> str:
    """A break has the length and angle of a plain 2x90, and only this word tells them apart."""
    return tr("break {turn}").format(turn=manoeuvre.notation) if manoeuvre.is_break else manoeuvre.notation

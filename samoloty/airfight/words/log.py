"""The log of a duel, and its result. The present tense spares Polish from guessing a player's gender."""

from samoloty.airfight.rules.damage import hp_a_hit
from samoloty.airfight.rules.disputes import disputes_left
from samoloty.airfight.rules.doll import GUNS, Zone
from samoloty.airfight.rules.events import (
    Claimed,
    Damaged,
    Disputed,
    Duel,
    Event,
    Flew,
    Overruled,
    Shot,
    Slid,
    Tossed,
    Wore,
)
from samoloty.airfight.rules.gunnery import ready_guns
from samoloty.airfight.rules.model import Cause, Ending, Options, Plane, State
from samoloty.airfight.rules.orders import Fire, Fly, Order
from samoloty.airfight.rules.records import shots_and_hits
from samoloty.airfight.words import game_title
from samoloty.airfight.words.coaching import turning
from samoloty.airfight.words.plane import zone_name
from samoloty.airfight.words.story import deeds
from samoloty.words.language import squares, tr
from samoloty.words.log import Line, TurnLog
from samoloty.words.match import name_of


class DuelLog(TurnLog[Duel]):
    def game_title(self) -> str:
        return game_title()

    def heading(self, cursor: int) -> Line:
        state = self.record.state_after(cursor)
        return Line(turn_title(self.record, state), state.seat, heading=True)

    def lines(self, index: int) -> list[Line]:
        record = self.record
        before, step = record.state_after(index), record.steps[index]
        found = [Line(toss)] if not index and (toss := toss_for_start(record)) else []
        if isinstance(step.orders[0][1], Fly | Fire) and not before.flown and before.unfired == GUNS:
            found.append(self.heading(index))
        found += [Line(sentence(record, index, event), event.seat) for event in step.events]
        if step.state.ending:
            found.append(Line(result(record, step.state.ending), heading=True))
        return found

    def episode(self, steps: range) -> list[Line]:
        return deeds(self.record, steps) + ([Line(self.standing())] if self.record.state.ending else [])

    def marksmanship(self, seat: int) -> str:
        shots, hits = shots_and_hits(self.record, seat)
        return tr("Hits: {hits} of {shots} shots").format(hits=hits, shots=shots)

    def points(self) -> tuple[int, ...]:
        ending = self.record.state.ending
        return tuple(1 if ending and ending.winner == seat else 0 for seat in range(len(self.record.seats)))

    def standing(self) -> str:
        record = self.record
        state = record.state
        if state.ending:
            return result(record, state.ending)
        guns = ", ".join(map(zone_name, ready_guns(record.options, state))) if state.enemy.airborne else ""
        if state.hit:
            due = tr("settle the hit")
        elif state.flown:
            due = tr("fire ({guns}) or end the turn") if guns else tr("end the turn and mark the wear")
        elif state.unfired == GUNS:
            due = tr("fly")
        else:
            due = tr("fire ({guns}) or fly") if guns else tr("fly, with no shots after")
        return tr("{turn}. Next: {due}.").format(turn=turn_title(record, state), due=due.format(guns=guns))

    def variant(self) -> list[str]:
        options = self.record.options
        named = {
            f"{tr('Damage')} ×{options.multiplier}": options.multiplier > 1,
            tr("Propeller: at most 2 HP a hit"): options.sturdy_propeller,
            _tanks(options): options.fuel != Options().fuel,
            tr("Dry engine"): options.dry_engine,
            tr("Either order"): options.either_order,
            tr("Full speed"): options.full_speed,
            tr("Fly by eye"): options.by_eye,
            tr("Free arguing"): options.free_arguing,
        }
        found = [name[0].lower() + name[1:] for name, is_on in named.items() if is_on]
        if options.disputes is not None:
            first, second = (disputes_left(options, self.record.state, seat) for seat in (0, 1))
            found.append(tr("disputes left: {first} and {second}").format(first=first, second=second))
        return found


def _tanks(options: Options) -> str:
    return f"{tr('Fuel')} {' : '.join(map(str, dict.fromkeys(options.fuel)))}"


def turn_title(record: Duel, state: State) -> str:
    return tr("{name}, turn {turn}").format(name=name_of(record.seats, state.seat), turn=state.turn)


def toss_for_start(record: Duel) -> str | None:
    if not record.options.toss_for_start or record.start.plane.airborne:
        return None
    return tr("The coin gives the first turn to {name}.").format(name=name_of(record.seats, record.start.starter))


def result(record: Duel, ending: Ending) -> str:
    if ending.winner is None:
        if ending.cause is Cause.AGREED:
            return tr("A draw, by agreement.")
        return tr("A draw: both planes come down in the same round.")
    text = {
        Cause.EDGE: tr("{winner} wins: {loser} crashes into the edge of the page."),
        Cause.CREW: tr("{winner} wins: {loser} loses the crew."),
        Cause.ENGINE: tr("{winner} wins: {loser} loses the engine."),
        Cause.STALL: tr("{winner} wins: {loser} loses the last of the speed to damage."),
        Cause.FUEL: tr("{winner} wins: {loser} runs out of fuel and glides down."),
        Cause.PROPELLER: tr("{winner} wins: {loser} has no propeller and glides down."),
        Cause.DRY_ENGINE: tr("{winner} wins: {loser} has no oil, and the engine seizes."),
    }.get(ending.cause, tr("{winner} wins: {loser} resigns."))
    return text.format(winner=name_of(record.seats, ending.winner), loser=name_of(record.seats, 1 - ending.winner))


def sentence(record: Duel, index: int, event: Event) -> str:
    name = name_of(record.seats, event.seat)
    before, after = record.state_after(index).planes[event.seat], record.steps[index].state.planes[event.seat]
    match event:
        case Slid():
            return tr("{name} slides the doll along the side.").format(name=name)
        case Flew():
            return _flew(name, event, record.steps[index].orders[0][1])
        case Shot():
            return _shot(event)
        case Disputed(named=named):
            return tr("{name} disputes the zone.").format(name=name) if named else tr("The zone is disputed.")
        case Claimed(zone=zone):
            return tr("{name} claims: {zone}.").format(name=name, zone=zone_name(zone))
        case Tossed(claims=claims):
            return tr("The coin picks {name}: {zone}.").format(name=name, zone=zone_name(claims[event.seat]))
        case Damaged():
            return _damaged(record.options, name, event, after)
        case Wore():
            return _wore(name, event, after)
        case Overruled():
            return tr("Overruled by agreement. {name}: {changes}.").format(name=name, changes=_changes(before, after))


def _flew(name: str, event: Flew, order: Order) -> str:
    turn = order.course.turn if isinstance(order, Fly) else 0
    if event.crashed:
        text = tr("{name} flies {length} and touches the edge.")
    elif abs(turn) < 5:
        text = tr("{name} flies {length}.")
    else:
        text = tr("{name} flies {length}, turning {turn}.")
    return text.format(name=name, length=squares(event.flight.length), turn=turning(turn))


def _shot(event: Shot) -> str:
    gun = zone_name(event.gun).capitalize()
    if event.crossing:
        return tr("{gun}: a hit!").format(gun=gun)
    if event.missed_by is None:
        return tr("{gun}: nothing in the air to hit.").format(gun=gun)
    if event.missed_by < 0.01:
        return tr("{gun}: a miss, by less than {gap}.").format(gun=gun, gap=squares(0.01, 2))
    gap = squares(event.missed_by, 1 if event.missed_by >= 0.1 else 2)
    return tr("{gun}: a miss, by {gap}.").format(gun=gun, gap=gap)


def _damaged(options: Options, name: str, event: Damaged, after: Plane) -> str:
    if event.zone is None:
        return tr("The shot passes through and does no harm.")
    text = tr("{name} is hit: {zone} −{lost}, {left} left.")
    parts = [text.format(name=name, zone=zone_name(event.zone), lost=event.lost, left=after.hp[event.zone])]
    if event.by == "agreement":
        parts.insert(0, tr("Both agree on the zone."))
    if event.chosen != event.zone:
        parts.append(tr("The oil shields the engine."))
    if hp_a_hit(options, event.zone) < options.multiplier:
        parts.append(tr("A sturdy propeller loses at most 2 HP to a hit."))
    if event.new_leak:
        parts.append(tr("A leak opens."))
    return " ".join(parts)


def _wore(name: str, event: Wore, after: Plane) -> str:
    losses = ((Zone.FUEL, event.fuel), (Zone.OIL, event.oil), (Zone.ENGINE, event.engine))
    parts = [
        tr("{zone} −{lost} ({left} left)").format(zone=zone_name(zone), lost=lost, left=after.hp[zone])
        for zone, lost in losses
        if lost
    ]
    if event.glided:
        parts.append(tr("glides, speed {speed}").format(speed=after.speed))
    return f"{name}: {', '.join(parts)}."


def _changes(before: Plane, after: Plane) -> str:
    changes = [
        tr("{zone} from {old} to {new}").format(zone=zone_name(zone), old=before.hp[zone], new=after.hp[zone])
        for zone in Zone
        if before.hp[zone] != after.hp[zone]
    ]
    if before.oil_leak != after.oil_leak:
        changes.append(tr("oil leak") if after.oil_leak else tr("oil leak closed"))
    if before.fuel_leak != after.fuel_leak:
        changes.append(tr("fuel leak") if after.fuel_leak else tr("fuel leak closed"))
    return ", ".join(changes) or tr("no change")

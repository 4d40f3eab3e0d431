"""The log of a sortie, and its result. The present tense spares Polish from guessing a pilot's gender."""

from samoloty.irim.rules.events import Damaged, Event, Fired, Flew, LostTrack, Overruled, Overstrained, Sortie
from samoloty.irim.rules.model import Cause, State
from samoloty.irim.rules.orders import Pitch, Resign, Throttle
from samoloty.irim.rules.records import shots_and_hits
from samoloty.irim.words import game_title
from samoloty.irim.words.craft import altitude_name, component_name, condition, effect, notation
from samoloty.irim.words.story import deeds
from samoloty.words.language import number, tr
from samoloty.words.log import Line, TurnLog
from samoloty.words.match import name_of
from samoloty.words.text import isolated


class SortieLog(TurnLog[Sortie]):
    def game_title(self) -> str:
        return game_title()

    def heading(self, cursor: int) -> Line:
        return Line(turn_title(self.record, self.record.state_after(cursor)), heading=True)

    def lines(self, index: int) -> list[Line]:
        record = self.record
        step = record.steps[index]
        found = [self.heading(index)] if is_turn(record, index) else []
        found += [Line(sentence(record, step.state, event), event.seat) for event in step.events]
        for seat, order in step.orders:
            if isinstance(order, Resign):
                found.append(Line(tr("{name} gives up the fight.").format(name=name_of(record.seats, seat)), seat))
        if step.state.ending:
            found.append(Line(result(record, step.state), heading=True))
        return found

    def episode(self, steps: range) -> list[Line]:
        return deeds(self.record, steps) + ([Line(self.standing())] if self.record.state.ending else [])

    def marksmanship(self, seat: int) -> str:
        shots, hits = shots_and_hits(self.record, seat)
        return tr("Hits: {hits} of {shots} dice").format(hits=hits, shots=shots)

    def points(self) -> tuple[int, ...]:
        ending = self.record.state.ending
        return tuple(1 if ending and seat in ending.winners else 0 for seat in range(len(self.record.seats)))

    def standing(self) -> str:
        record = self.record
        if record.state.ending:
            return result(record, record.state)
        return tr("{turn}. Next: secret orders.").format(turn=turn_title(record, record.state))


def turn_title(record: Sortie, state: State) -> str:
    text = tr("Turn {turn} of {limit}") if record.options.turn_limit else tr("Turn {turn}")
    return text.format(turn=state.turn, limit=record.options.turn_limit)


def result(record: Sortie, state: State) -> str:
    assert state.ending
    winners, cause = state.ending.winners, state.ending.cause
    if not winners:
        return {
            Cause.AGREED: tr("A draw, by agreement."),
            Cause.TURN_LIMIT: tr("A draw: the turn limit is reached with equal HP."),
        }.get(cause, tr("A draw: no craft is left flying."))
    hp = sorted(state.hp_by_side(record.options).values(), reverse=True)
    why = {
        Cause.DESTROYED: tr("the last enemy is destroyed"),
        Cause.WITHDREW: tr("the last enemy leaves the sheet"),
        Cause.TURN_LIMIT: tr("the most HP at the turn limit, {hp}").format(hp=" : ".join(map(str, hp))),
    }.get(cause, tr("the last enemy gives up"))
    text = tr("{names} wins for {side}: {why}.") if len(winners) == 1 else tr("{names} win for {side}: {why}.")
    names = ", ".join(name_of(record.seats, seat) for seat in winners)
    return text.format(names=names, side=isolated(record.options.sides[winners[0]]), why=why)


def sentence(record: Sortie, after: State, event: Event) -> str:
    name = name_of(record.seats, event.seat)
    match event:
        case Flew():
            return _flew(name, event, after)
        case LostTrack():
            return tr("{name} loses the track.").format(name=name)
        case Fired():
            text = tr("{volley}: rolls {dice}, needing {needed}+. %n hit(s). Track {track}.", "", event.hits)
            dice = ", ".join(map(str, event.dice))
            return text.format(volley=volley(record, event), dice=dice, needed=event.needed, track=event.track)
        case Overstrained():
            return overstrained(record, event)
        case Overruled():
            text = tr("Overruled by agreement. {name}: {changes}.")
            return text.format(name=name, changes=condition(after.craft[event.seat]))
        case Damaged():
            return tr("{name} rolls {die} for damage: {harm}.").format(name=name, die=event.die, harm=harm(event))


def volley(record: Sortie, fired: Fired) -> str:
    name, target = name_of(record.seats, fired.seat), name_of(record.seats, fired.target)
    return tr("{name} fires at {target}, range {range}").format(name=name, target=target, range=number(fired.distance))


def overstrained(record: Sortie, event: Overstrained) -> str:
    text = tr("{name} is overstrained: {strain}, with a cap of {cap}.")
    return text.format(name=name_of(record.seats, event.seat), strain=event.strain, cap=event.cap)


def harm(roll: Damaged) -> str:
    text = tr("{component}, hit {hits}: {effect}")
    if roll.rolled != roll.component:
        text = tr("{rolled} already destroyed, so {component}, hit {hits}: {effect}")
    rolled, component = component_name(roll.rolled), component_name(roll.component)
    return text.format(rolled=rolled, component=component, hits=roll.hits, effect=effect(roll.component, roll.hits))


def is_turn(record: Sortie, index: int) -> bool:
    return any(isinstance(event, Flew) for event in record.steps[index].events)


def _flew(name: str, flew: Flew, after: State) -> str:
    commands = (
        {
            Throttle.DOWN: tr("throttle down"),
            Throttle.UP: tr("throttle up"),
            Throttle.OVER: tr("overthrottle"),
        }.get(flew.throttle),
        {Pitch.DIVE: tr("dive"), Pitch.CLIMB: tr("climb")}.get(flew.pitch),
    )
    order, craft = ", ".join([*filter(None, commands), notation(flew.manoeuvre)]), after.craft[flew.seat]
    if flew.withdrew:
        return tr("{name}: {order}; leaves the sheet and is out.").format(name=name, order=order)
    text = tr("{name}: {order} (speed {speed}, {altitude}, strain {strain})")
    return text.format(
        name=name, order=order, speed=craft.speed, altitude=altitude_name(craft.altitude), strain=craft.strain
    )

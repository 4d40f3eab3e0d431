"""A small vocabulary for setting up duels and playing them."""

import random
from pathlib import Path

from msgspec.structs import replace

from samoloty.airfight import rules
from samoloty.airfight.rules import disputes, gunnery
from samoloty.airfight.rules.doll import Hp, Zone
from samoloty.airfight.rules.flight import DEGREES_PER_HP, Course, crash_site, fly
from samoloty.airfight.rules.model import Options, State
from samoloty.airfight.rules.orders import Claim, Dispute, EndTurn, Fire, Fly, Overrule, Settle, Toss
from samoloty.airfight.rules.setup import new_record
from samoloty.core.geometry import Pose, bearing, turn_between
from samoloty.core.match import Match
from samoloty.core.paper import Paper
from samoloty.core.record import Seat

SAMPLE = Path(__file__).parents[1] / "saves" / "v1-airfight.samoloty"  # A finished duel that never changes.
SEATS = (Seat("Ola"), Seat("Jan"))
BROADSIDE = Pose(24, 14.3, 0)  # The left gun of a plane at (20, 15, 90), fired straight, crosses this one's wings.


def duel(seed=1, seats=SEATS, **options):
    return Match(rules, new_record(seats, Options(**options), seed))


def dogfight(own=None, enemy=None, flown=True, seed=1, seats=SEATS, **options):
    """Both in the air, the first player to act. `own` and `enemy` change a plane's fields or its HP."""
    record = duel(seed, seats, **options).record
    planes = []
    for plane, nose, changes in zip(record.start.planes, (Pose(20, 15, 90), BROADSIDE), (own, enemy), strict=True):
        changes = {"nose": nose, "airborne": True} | (changes or {})
        hp = replace(plane.hp, **{key: changes.pop(key) for key in Hp.__struct_fields__ if key in changes})
        planes.append(replace(plane, hp=hp, **changes))
    return Match(rules, replace(record, start=State(tuple(planes), flown=flown)))


def act(match, *orders):
    for order in orders:
        match.give(match.awaited[0], order)
    return match


def hit(match, zone):
    """A hit that both agree was on that zone."""
    return act(match, aimed(match.state, match.state.unfired[0]), Settle(Zone(zone)))


def aimed(state, gun, error=0.0):
    nose = state.plane.nose
    off = turn_between(nose.heading, bearing(gunnery.gun_at(nose, gun), state.enemy.nose.ahead(-0.6).point)) + error
    return Fire(gun, (nose.heading + min(max(off, -45), 45)) % 360)


def circle_on(match, turns=1):
    """Turns with no shots, each a tight circle that stays on the page. Returns the speeds flown, by seat."""
    speeds = ([], [])
    while turns and match.awaited:
        state = match.state
        if not state.flown:
            speeds[state.seat].append(state.plane.speed)
            act(match, Fly(Course(state.plane.speed, (30.0,))))
        act(match, EndTurn())
        turns -= 1
    return speeds


def random_options(rng):
    flags = ("dry_engine", "either_order", "full_speed", "free_arguing", "toss_for_start")
    return {
        "paper": Paper(rng.choice(("A5", "A4", "A3")), rng.random() < 0.5),
        "fuel": (rng.randint(3, 24), rng.randint(3, 24)),
        "multiplier": rng.randint(1, 3),
        "disputes": rng.choice((None, 1, 3)),
    } | {flag: rng.random() < 0.4 for flag in flags}


def random_order(options, state, rng):
    """A legal order with its seat, from a careless player who mostly stays on the page."""
    (seat,) = rules.to_act(state)
    if hit := state.hit:
        if len(hit.claims) == 2:
            return seat, Toss()
        if hit.disputed:
            return seat, Claim(rng.choice(disputes.claimable(options, state, hit)))
        by = rng.randrange(2)
        if rng.random() < 0.4 and not disputes.why_not_dispute(options, state, hit, by):
            return by, Dispute()
        return seat, Settle(hit.crossing.suggestion(state.enemy.hp) if rng.random() < 0.8 else rng.choice(list(Zone)))
    if (guns := gunnery.ready_guns(options, state)) and rng.random() < 0.6:
        return seat, aimed(state, rng.choice(guns), rng.gauss(0, 2))
    if state.flown:
        return seat, EndTurn()
    limits, middle = state.plane.limits(options), (options.paper.width / 2, options.paper.height / 2)
    nose = state.plane.nose
    for _ in range(3):
        homing = turn_between(nose.heading, bearing(nose.point, middle)) / 6
        rates = [rng.gauss(homing, 14) for _ in range(rng.randint(1, 3))]
        rates = [min(max(rate, -DEGREES_PER_HP * limits.left), DEGREES_PER_HP * limits.right) for rate in rates]
        course = Course(limits.speed if rng.random() < 0.6 else rng.uniform(limits.least, limits.speed), tuple(rates))
        if not crash_site(fly(nose, course), options.paper):
            break
    return seat, Fly(course)


def random_duel(seed, undos=False):
    rng = random.Random(seed)
    match = duel(seed, **random_options(rng))
    while match.awaited:
        match.give(*random_order(match.record.options, match.state, rng))
        if undos and rng.random() < 0.08:
            match.undo(consented=True)
    return match


def long_duel(steps):
    """Unfinished, and kept flying by overruling: as much ink and smoke as that many steps can leave."""
    rng, match = random.Random(steps), duel()
    while match.record.cursor < steps or match.state.flown or match.state.hit:
        state = match.state
        if not state.hit and state.plane.hp.fuel < 5:
            match.give(0, Overrule(state.seat, Hp(), state.seat == 0, state.seat == 1))
        match.give(*random_order(match.record.options, match.state, rng))
        if not match.awaited:
            match.record = match.record.at(max(0, match.record.cursor - 12))
    return match.record

"""Playing the next few turns out from many flights at once, with expected harm in place of dice."""

from dataclasses import dataclass

import numpy as np

from samoloty.airfight.pilots import aiming, edge, harm, ranges
from samoloty.airfight.pilots.harm import Harm
from samoloty.airfight.pilots.poses import FORWARD, Array, Poses
from samoloty.airfight.pilots.repertoire import sparse
from samoloty.airfight.rules.doll import GUNS
from samoloty.airfight.rules.endurance import later_turns
from samoloty.airfight.rules.model import Options, Plane, State

_FADE = 0.9  # For each flight further ahead.
_BLUNT_SHARE = 0.75  # Of the playouts: those in which the enemy flies for any hit, and not for zones and safety.
_JOLT_SQUARES, _JOLT_RADIANS = 0.3, 0.09
_TO_CLOSE_IN, _TO_FACE = 0.02, 0.05  # Small, to choose between flights that do the same harm.


@dataclass(frozen=True, slots=True)
class Side:
    turns: list[Plane]  # The plane at the start of each turn that it has left.
    hits: Harm  # What it does to the other plane.
    shots: Harm


@dataclass(frozen=True, slots=True)
class Starts:
    """The flights to play on from, with what the shots of this turn achieve."""

    noses: Poses
    gain: Array
    tight: Array  # The chance that they open no leak in the enemy's fuel.

    def __getitem__(self, index: Array) -> Starts:
        return Starts(self.noses[index], self.gain[index], self.tight[index])


def sides(options: Options, state: State) -> tuple[Side, Side]:
    """The plane whose turn it is, then its enemy."""

    def side(seat: int) -> Side:
        plane, hits = state.planes[seat], harm.of_hits(options, state, seat)
        return Side([plane, *later_turns(options, plane)], hits, ranges.of_shots(hits))

    return side(state.seat), side(1 - state.seat)


class Playouts:
    """Lists are by side. Arrays have a row for each playout of each start."""

    def __init__(self, options: Options, both: tuple[Side, Side], starts: Starts, each: int) -> None:
        rows = starts[np.arange(len(starts.gain)).repeat(each)]
        self._options, self._sides, self._each = options, both, each
        self._rows = np.arange(len(rows.gain))
        self._noses = [rows.noses.rough(), Poses.of(both[1].turns[0].nose).rough()[np.zeros_like(self._rows)]]
        self._tight = [rows.tight.astype(np.float32), np.ones(len(self._rows), np.float32)]
        self._balance = rows.gain
        self._blunt = (self._rows % each < each * _BLUNT_SHARE)[:, None]

    def balance(self, flights: int, chance: np.random.Generator | None = None) -> Array:
        """Harm done less harm taken over so many more flights, for each start."""
        for number in range(1, flights + 1):
            turn, mover = divmod(number, 2)
            if turn >= len(self._sides[mover].turns):
                break
            if chance:
                self._jolt(mover, chance)
            self._balance += _FADE**number * (-1 if mover else 1) * self._play_turn(mover, turn)
        return np.asarray(self._balance.reshape(-1, self._each).mean(axis=1))

    def _jolt(self, mover: int, chance: np.random.Generator) -> None:
        """Real planes have more flights than the sparse set, so no plan may rest on its gaps."""
        x, y, turn = chance.normal(size=(3, self._each))[:, self._rows % self._each]
        at = self._noses[mover]
        self._noses[mover] = Poses(
            at.place + _JOLT_SQUARES * (x + 1j * y), at.turn * np.exp(1j * _JOLT_RADIANS * turn)
        ).rough()

    def _play_turn(self, mover: int, turn: int) -> Array:
        plane, target = self._sides[mover].turns[turn], self._noses[1 - mover][:, None]
        start = self._noses[mover][:, None]
        ends = start.then(sparse(plane.limits(self._options)).noses.rough())
        places = cells = ranges.cell_of(ends, target)
        in_sector, ahead = ranges.facing(ends, target.to_page(aiming.MIDDLE))
        if self._options.either_order and (turn or plane.airborne):
            here, now = ranges.cell_of(start, target), self._sides[mover].shots.now
            first = ranges.facing(start, target.to_page(aiming.MIDDLE))[0] & (now[here] > now[cells] * in_sector)
            cells, in_sector = np.where(first, here, cells), first | in_sector
        shots = in_sector * np.float32(sum(plane.hp[gun] > turn for gun in GUNS))
        liking = self._liking(mover, turn, places, cells, shots) + _TO_FACE * ahead
        on_page = edge.room(self._options.paper, ends.to_page(FORWARD)) > 0
        picked = self._rows, np.where(on_page, liking, liking - 100).argmax(axis=1)
        self._noses[mover] = ends[picked]
        return self._fire(mover, cells[picked], shots[picked])

    def _liking(self, mover: int, turn: int, places: Array, cells: Array, shots: Array) -> Array:
        side, other = self._sides[mover], self._sides[1 - mover]
        replier = other.turns[min(turn + mover, len(other.turns) - 1)]
        tight = self._tight[1 - mover][:, None]
        reply = len(GUNS) * (tight * other.hits.now.mean() + (1 - tight) * other.hits.once_leaking.mean())
        liking = shots * side.shots[cells].given(self._tight[mover][:, None])
        liking -= reply * ranges.threat(replier.limits(self._options)).take(places)
        if mover:
            liking = np.where(self._blunt, shots * ranges.hit_chance().take(cells), liking)
        return np.asarray(liking - _TO_CLOSE_IN * ranges.DISTANCE.take(places))

    def _fire(self, mover: int, cells: Array, shots: Array) -> Array:
        shot, done = self._sides[mover].shots[cells], np.zeros(len(cells))
        for earlier in range(len(GUNS)):
            done += (shots > earlier) * shot.given(self._tight[mover])
            self._tight[mover] *= 1 - (shots > earlier) * shot.opens_leak
        return done

"""Playing Airfight at the window."""

from samoloty.airfight.rules.gunnery import gun_at
from samoloty.airfight.ui.aiming import Aiming
from samoloty.airfight.ui.flying import Flying
from samoloty.core.geometry import bearing, towards, turn_between
from tests.support.strokes import arc


def fly(player, length=None, turn=0.0):
    """From the nose that has the fan."""
    plane = player.desk.tool.state.plane
    player.draw(arc(plane.nose, length or plane.speed, turn, samples=30))


def redraw(player, length, turn=0.0):
    player.draw(arc(player.record.state_after(player.record.cursor - 1).plane.nose, length, turn, samples=30))


def dot_for(player, shot_bearing, distance=1.0):
    """Where to tap: on the arc as it is drawn."""
    tool = player.desk.tool
    return towards(tool.muzzle, shot_bearing, distance * tool.power)


def fire(player, shot_bearing=None):
    """By default at the enemy's middle, if the armed gun can swing that far. Returns whether it fired."""
    tool = player.desk.tool
    if shot_bearing is None:
        shot_bearing = bearing(gun_at(tool.nose, tool.gun), player.state.enemy.nose.ahead(-0.6).point)
    if abs(turn_between(tool.nose.heading, shot_bearing)) > 44:
        return False
    player.tap(dot_for(player, shot_bearing))
    return True


def chase(player):
    """One flight, towards the enemy, or towards the middle of the page when the edge is near."""
    state, paper = player.desk.tool.state, player.record.options.paper
    nose, plane = state.plane.nose, state.plane
    goal = state.enemy.nose.point if paper.holds(nose.ahead(6).point, 4) else (21, 15)
    wanted = 1.4 * turn_between(nose.heading, bearing(nose.point, goal))
    fly(player, turn=min(max(wanted, -4.6 * plane.left * plane.speed), 4.6 * plane.right * plane.speed))


def play_to_the_end(player, disputes=1):
    """With the pointer alone."""
    for _ in range(400):
        state, labels = player.state, [button.choice.label for button in player.buttons()]
        if state.ending:
            return
        if state.hit and state.hit.disputed:
            player.click(player.desk.bar.choices.choices[-1 if state.hit.claims else 0].label)
        elif state.hit and state.hit.crossing.near and disputes:
            disputes -= 1
            player.click("Dispute")
        elif state.hit:
            player.click(player.desk.bar.choices.choices[-1].label)
        elif "Crash" in labels:
            player.click("Crash")
        elif isinstance(player.desk.tool, Flying):
            chase(player)
        elif not (isinstance(player.desk.tool, Aiming) and fire(player)):
            player.click("End turn")
    raise AssertionError("the duel did not end")

"""Playing Airfight at the window."""

from samoloty.airfight.rules.gunnery import gun_at
from samoloty.airfight.ui.loupe import Loupe
from samoloty.core.geometry import bearing, towards, turn_between
from tests.support.strokes import arc


def fly(player, length=None, turn=0.0):
    plane = player.state.plane
    player.draw(arc(plane.nose, length or plane.speed, turn, samples=30))


def in_loupe(loupe: Loupe, point):
    return tuple(
        centre + (at - focus) * loupe.power for at, focus, centre in zip(point, loupe.focus, loupe.centre, strict=True)
    )


def dot_for(player, shot_bearing, distance=1.0):
    """Where to tap: in the loupe, where there is one."""
    tool = player.desk.tool
    dot = towards(gun_at(tool.nose, tool.gun), shot_bearing, distance)
    return in_loupe(tool.loupe, dot) if tool.loupe else dot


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
    nose, plane, paper = player.state.plane.nose, player.state.plane, player.record.options.paper
    goal = player.state.enemy.nose.point if paper.holds(nose.ahead(6).point, 4) else (21, 15)
    wanted = 1.4 * turn_between(nose.heading, bearing(nose.point, goal))
    fly(player, turn=min(max(wanted, -4.6 * plane.left * plane.speed), 4.6 * plane.right * plane.speed))


def play_to_the_end(player, disputes=1):
    """With the pointer alone."""
    for _ in range(400):
        state, labels = player.state, [button.choice.label for button in player.buttons()]
        if state.ending:
            return
        if state.hit and state.hit.disputed:
            zones = [choice.label for choice in player.desk.note.choices.choices]
            player.click(zones[-1 if state.hit.claims else 0])
        elif state.hit and state.hit.crossing.near and disputes:
            disputes -= 1
            player.click("Dispute")
        elif state.hit:
            player.click(player.desk.note.choices.choices[0].label)
        elif "Crash" in labels or "Take the legal flight" in labels:
            player.click("Crash" if "Crash" in labels else "Take the legal flight")
        elif not state.flown:
            chase(player)
        elif not (player.desk.tool.gun and state.enemy.airborne and fire(player)):
            player.click("End turn")
    raise AssertionError("the duel did not end")

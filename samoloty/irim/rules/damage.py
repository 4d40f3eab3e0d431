"""The damage table. What a hit component then does is with the rule that it changes."""

from samoloty.core.dice import Dice
from samoloty.irim.rules.model import DESTROYED, Component, Craft, Hits

COMPONENT_ROLLED = {
    1: Component.FRAME,
    2: Component.FRAME,
    3: Component.THRUSTERS,
    4: Component.CONTROLS,
    5: Component.GUNS,
    6: Component.COCKPIT,
}


def overstrain(craft: Craft) -> int:
    """How many damage rolls its strain costs."""
    return max(0, craft.strain - craft.hits.strain_cap)


def component_struck(hits: Hits, rolled: Component, dice: Dice, *key: int) -> Component:
    if hits[rolled] < DESTROYED:
        return rolled
    left = [component for component in Component if hits[component] < DESTROYED]
    return left[dice.roll(len(left), "redirect", *key) - 1]

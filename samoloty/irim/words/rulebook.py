"""The rules of Skies Over Irim, in our own words."""

from samoloty.irim.words import game_title
from samoloty.words.language import tr
from samoloty.words.rulebook import Rulebook, Section


def rulebook() -> Rulebook:
    return Rulebook(
        game_title(), _credit(), [_orders(), _turns(), _strain(), _cannon(), _damage(), _winning(), _on_screen()]
    )


def _credit() -> str:
    return tr(
        "Skies Over Irim was invented by a11ce, who publishes it at a11ce.itch.io/irim. The turn table is ours, "
        "and so are the words and figures here."
    )


def _orders() -> Section:
    return Section(
        tr("Secret orders"),
        "orders",
        tr(
            "Each pilot flies a Crane. Every turn, write down in secret a throttle, a pitch and a turn; then all "
            "show their orders and move at once. Speed runs from 1 to 5, and altitude from Min to Max."
        ),
        ours=(
            tr("An order may not end outside those limits. Only the sum counts: at speed 5, Up with Climb is legal."),
            tr("A turn goes: move, settle strain, fire, roll for damage. Craft never collide."),
        ),
    )


def _turns() -> Section:
    return Section(
        tr("The turn table"),
        "turns",
        tr(
            "Pick from the row of your new speed; x is L (left) or R (right), and S is straight. 3L60- flies 3 "
            "squares while turning 60° left, then loses 1 speed. Each ! is 1 strain. A break leaves speed 2."
        ),
        ours=(
            tr("The table is ours: the original's is not published with its rules. Each path is a circular arc."),
            tr("Every tight turn costs strain, so that two craft cannot circle each other for ever."),
        ),
    )


def _strain() -> Section:
    return Section(
        tr("Bank and strain"),
        "strain",
        tr(
            "A 90° turn banks you: next turn you cannot turn the other way. Anything softer levels you. A turn that "
            "adds no strain sheds 1. After each turn, roll for damage once for each point of strain above 2."
        ),
        ours=(
            tr("A break banks you too. Rolling for damage does not lower the strain."),
            tr("A destroyed cockpit's extra strain is not doubled, and counts as a gain, so none is ever shed."),
        ),
    )


def _cannon() -> Section:
    return Section(
        tr("Cannon and track"),
        "cannon",
        tr(
            "After moving, fire at an enemy in your 45° arc: 3, 2 or 1 dice by range, 1 fewer if you are 2 or more "
            "levels apart. A die hits on 5 minus your track, or more. Then add the dice rolled to your track. "
            "Lose the target and it is 0 again."
        ),
        ours=(
            tr("Measure between centres; limits count as inside. A craft on the very same spot is not in the arc."),
            tr(
                "Keep your target while you have a die against it. Otherwise take the nearest enemy against which "
                "you have one; on a tie, the earlier seat."
            ),
            tr("All fire at once, before any of this turn's damage counts."),
        ),
    )


def _damage() -> Section:
    return Section(
        tr("The damage table"),
        "damage",
        tr(
            "For each hit, roll a die and shade a circle of that component. A first hit does nothing; a third "
            "destroys it. A roll on a destroyed component moves to another at random."
        ),
        ours=(
            tr("Every component that is not destroyed is equally likely to take a moved roll."),
            tr("A lower strain cap counts from the next turn. When the frame is destroyed, its other rolls lapse."),
        ),
    )


def _winning() -> Section:
    return Section(
        tr("Start and end"),
        "start",
        tr(
            "Start as drawn, facing the centre, at speed 3 and altitude Med. Leave the sheet and you are out. The "
            "last side flying wins; after 40 turns, the side with the most unshaded circles (HP) in the air."
        ),
        original=(tr("Pilots fly for Arkand, for Qamar or for a minor party."),),
        ours=(
            tr("2 to 4 pilots play, and those of one side are allies."),
            tr(
                "Two start 5 squares in from the middles of the short edges. Three or four start evenly spaced on a "
                "circle round the centre, which passes 5 squares from the long edges."
            ),
            tr("A craft that leaves neither fires nor is fired at in that turn. The edge itself is still the sheet."),
            tr("No side flying, or equal HP at the limit, is a draw. Pilots may also resign or agree a draw."),
        ),
    )


def _on_screen() -> Section:
    return Section(
        tr("On screen"),
        None,
        tr(
            "Click a throttle, a pitch, and one of the turns on the sheet. With a finger, tap a turn to see it and "
            "again to order it. Keys: Up and Down for throttle, Page Up and Page Down for pitch, Left and Right for "
            "the turn, then Enter."
        ),
        ours=(
            tr(
                "Undo withdraws the orders that are still secret. Taking back a revealed turn needs every person's "
                "consent and clears its orders; the dice fall the same way again."
            ),
        ),
    )

"""The rules of Airfight, in our own words."""

from samoloty.airfight.words import game_title
from samoloty.words.language import tr
from samoloty.words.rulebook import Rulebook, Section


def rulebook() -> Rulebook:
    on_the_card = [_doll(), _flying(), _turning(), _shooting(), _zones(), _wear()]
    return Rulebook(game_title(), _credit(), [*on_the_card, _judging(), _disputes(), _options(), _dogfight()])


def _credit() -> str:
    return tr(
        "Airfight (Samoloty) was invented by dagothar, who describes it at "
        "deltastep.blogspot.com/2017/05/airfight.html. The words and figures here are ours."
    )


def _doll() -> Section:
    return Section(
        tr("The doll"),
        "doll",
        tr(
            "Each player has a doll at one short side of the page, and starts from its cross. A circle holds 3 hit "
            "points (HP); the engine has 6 cells. Take turns: fly, fire each gun if you wish, then mark the wear. "
            "The last plane flying wins."
        ),
        original=(
            tr("HP at the start: propeller 3, engine 6, oil 12, crew 6, each gun 12, fuel 18, each wing and tail 3."),
        ),
        measured=(tr("A circle is empty at 3 HP, barred at 2, half shaded at 1 and fully shaded at 0."),),
        ours=(
            tr(
                "A square is 5 mm. The cross lies 9 squares from its side, and the two dolls start 6 squares out of "
                "line. Until its first flight you may slide your doll along the side."
            ),
            tr("Planes fly freely over dolls, trails and each other."),
        ),
    )


def _flying() -> Section:
    return Section(
        tr("Flying"),
        "flying",
        tr(
            "Draw a curve from your nose, the way it points. It may be as many squares long as your speed: the "
            "engine's HP, less any speed lost by gliding. Draw a triangle on its end: that is your plane now. "
            "Touch the edge of the page and you crash."
        ),
        measured=(tr("The triangle is 1 square long and 0.6 wide, and is not counted in the flight's length."),),
        ours=(tr("A flight is at least 1 square long."),),
    )


def _turning() -> Section:
    return Section(
        tr("Turning"),
        "turning",
        tr(
            "A side's steering is its wing's HP plus its tail's. For each square flown you may turn 5° for each HP "
            "on that side: a half circle in 6 squares with steering 6, a quarter with 3, nothing with 0."
        ),
        measured=(
            tr(
                "The tightest radius is 11.46 / steering squares. The limit holds all along the curve, for each "
                "side on its own, so S-bends are allowed."
            ),
        ),
    )


def _shooting() -> Section:
    return Section(
        tr("Shooting"),
        "shooting",
        tr(
            "The guns are the triangle's rear corners. Put a dot, by eye, 1 square from a gun and within 45° of your "
            "heading. Only then rule a line from the gun through the dot. It hits if it touches the enemy's "
            "triangle. Each shot costs that gun 1 HP."
        ),
        ours=(
            tr(
                "On screen, press and release inside the sector at the gun. Anywhere else costs nothing. "
                "The second gun aims after the first line is seen."
            ),
            tr("A plane that has not flown yet has no triangle: it neither fires nor is hit."),
        ),
    )


def _zones() -> Section:
    return Section(
        tr("Where it hit"),
        "zone",
        tr(
            "Carry the line over to the enemy's doll: the same slant, the same part of the way across. The first "
            "zone on it with HP left loses 1 HP. While there is oil, it takes the engine's hits. Oil or fuel that is "
            "hit starts to leak. With no crew or no engine you lose. If you disagree, each name a zone and toss a coin."
        ),
        ours=(
            tr("Where the line meets two zones at once, the left one comes first."),
            tr("If no zone on the line has HP left, the hit does no harm unless a player claims a zone."),
            tr("Leaks neither add up nor close. Damage beyond a zone's HP is lost. A hit that leaves speed 0 wins."),
        ),
    )


def _wear() -> Section:
    return Section(
        tr("Wear"),
        "wear",
        tr(
            "After your turn, shade 1 fuel, and 1 more if it leaks. Shade 1 oil if it leaks. With no fuel or no "
            "propeller you glide, and lose 1 speed for good each turn. At speed 0 you crash. A leaking plane trails "
            "smoke."
        ),
        ours=(
            tr("The order is fuel, oil, dry engine, gliding. Gliding costs 1 speed even with both causes."),
            tr("Oil smoke is dense and fuel smoke is light. An empty store no longer smokes."),
            tr(
                "If the starting player crashes from wear, the other plane takes its wear for that round too. If "
                "both come down, it is a draw. Players may also resign, agree a draw, or agree to glide it out: "
                "no more shots, and the plane that stays up longer wins."
            ),
        ),
    )


def _judging() -> Section:
    return Section(
        tr("How a stroke is judged"),
        None,
        tr("The referee finds the legal flight nearest to your stroke. The plane flies that, never the raw ink."),
        ours=(
            tr(
                "A stroke is faulty if it is more than half a square too long or too short, or strays more than "
                "half a square from that flight. A fault costs nothing: go on with the nearest flight, or draw again."
            ),
            tr("A bend about a square long at the end of a stroke is flown. A flick as the pen lifts is not."),
            tr("You may redraw a flight until you fire or end the turn."),
        ),
    )


def _disputes() -> Section:
    return Section(
        tr("Disputes and take-backs"),
        None,
        tr("Either player may dispute the suggested zone. Each names a zone, and a fair coin picks one."),
        ours=(
            tr("A claim must have HP left, and lie on the line or within a quarter of a doll's square of it."),
            tr("Two players who agree may pick any zone, with no coin and no dispute spent."),
            tr(
                "Undo is free until a line is ruled, a coin is tossed or the turn passes. Going further back needs the "
                "opponent's consent and is counted in the log. The coin falls the same way if it is tossed again."
            ),
        ),
    )


def _options() -> Section:
    return Section(
        tr("Options"),
        None,
        tr(
            "Original is the game as above. Quick doubles the damage and adds the dry engine. Tournament has full "
            "speed, one dispute each and no take-backs."
        ),
        original=(
            tr("Paper may be A5, A4 or A3. Fuel may differ between the players. Hits may do more damage (×2 or ×3)."),
            tr("Dry engine: once the oil is gone, the engine loses 1 HP a turn."),
            tr("Either order: the shots may all come before the flight instead."),
        ),
        ours=(
            tr("Full speed: every flight is exactly as long as the speed."),
            tr("Training ruler: the line is shown before the shot."),
            tr("Disputes may be limited to 3 or 1 each. Free arguing lets a claim name any zone with HP left."),
            tr("As a handicap, a plane may start with less HP in any zone, but with at least 1 in crew and engine."),
            tr("Fly by eye: no fan and no counter are shown while you draw."),
        ),
    )


def _dogfight() -> Section:
    return Section(
        tr("Dogfight"),
        None,
        tr(
            "Dogfight is our preset, chosen by simulation so that gunfire decides the duel. It adds five rules to "
            "Original. All but the sturdy propeller build on the inventor's own options."
        ),
        ours=(
            tr("Each plane starts with 33 fuel."),
            tr("A hit takes 3 HP."),
            tr("Sturdy propeller: a hit on the propeller takes at most 2 HP."),
            tr("Dry engine: once the oil is gone, the engine loses 1 HP a turn."),
            tr("Either order: the shots may all come before the flight instead."),
        ),
    )

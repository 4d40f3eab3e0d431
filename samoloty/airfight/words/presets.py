"""The presets' names, and what each changes for players with pens."""

from samoloty.airfight.rules.model import Options
from samoloty.words.language import tr


def preset_names() -> dict[str, str]:
    return {
        "original": tr("Original"),
        "dogfight": tr("Dogfight"),
        "quick": tr("Quick"),
        "tournament": tr("Tournament"),
    }


def paper_rules(options: Options) -> list[str]:
    further = {
        tr("Sturdy propeller: a hit on the propeller takes at most 2 HP."): options.sturdy_propeller,
        tr("Dry engine: once the oil is gone, the engine loses 1 HP a turn."): options.dry_engine,
        tr("Either order: the shots may all come before the flight instead."): options.either_order,
        tr("Full speed: every flight is exactly as long as the speed."): options.full_speed,
        tr("Disputes for each player: {count}.").format(count=options.disputes): bool(options.disputes),
        tr("No move may be taken back."): not options.take_backs,
    }
    always = tr("Each plane starts with {fuel} fuel. A hit takes {damage} HP.")
    return [always.format(fuel=options.fuel[0], damage=options.multiplier), *filter(further.get, further)]

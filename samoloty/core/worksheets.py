"""What a teacher chooses for a set of worksheets, and the limits of that choice."""

import random
from string import ascii_uppercase
from typing import Literal, NamedTuple, get_args

from samoloty.core.record import AnyRecord

Topic = Literal["length", "legal", "fall", "hit", "angle", "zone"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
GROUP_NAMES = ascii_uppercase
USUAL_GROUPS, MOST_GROUPS = 2, len(GROUP_NAMES)
LARGEST_SEED = 999_999  # Short enough to copy from a printed key.
LONGEST_HEADING, LONGEST_QUESTION = 60, 200


class OwnTask(NamedTuple):
    """A position of a turn-based game, with the teacher's question about it."""

    position: AnyRecord
    question: str


class Plan(NamedTuple):
    seed: int
    groups: int = USUAL_GROUPS
    topics: tuple[Topic, ...] = TOPICS
    title: str = ""  # Empty for the usual one, which reads differently in each language.
    own: OwnTask | None = None


def fresh_seed() -> int:
    return random.SystemRandom().randint(1, LARGEST_SEED)

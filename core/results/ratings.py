"""Rates people by their places in finished games."""

from collections.abc import Mapping, Sequence

from core.engine import Seat
from core.storage.results.finished import Skill


def rate(places: Sequence[int], before: Mapping[Seat, Skill | None]) -> dict[Seat, Skill]:
    """Returns the skills of these seats' players after a game. None stands for someone not yet rated."""
    if len(before) < 2:
        return {}
    from openskill.models import BradleyTerryFull

    # Plackett-Luce would divide the gain of a shared place among those who share it.
    model = BradleyTerryFull()
    teams = [[model.rating(skill.mu, skill.sigma) if skill else model.rating()] for skill in before.values()]
    after = model.rate(teams, ranks=[float(places[seat]) for seat in before])
    return {seat: Skill(rating.mu, rating.sigma) for seat, [rating] in zip(before, after, strict=True)}


def points(skill: Skill) -> int:
    """Returns the rating that is shown: a cautious estimate, scaled so that a newcomer starts at 1000."""
    return round(1000 + 20 * (skill.mu - 3 * skill.sigma))

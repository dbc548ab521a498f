"""Takes from a screen what the picture of the final scores shows."""

from core.results.picture.scores import Scoreboard
from core.results.recaps import Finisher
from core.rooms.views.screen import Screen


def scoreboard(screen: Screen, language: str) -> Scoreboard | None:
    """Returns None unless the game has ended with scores."""
    outcome = screen.outcome
    if outcome is None or outcome.scores is None or outcome.places is None:
        return None
    standings = zip(screen.seats, outcome.scores, outcome.places, strict=True)
    seats = tuple(
        Finisher(seated.name, seated.character, seated.computer, score, seat in outcome.winners, place)
        for seat, (seated, score, place) in enumerate(standings)
    )
    return Scoreboard(screen.game, language, seats, screen.detectors)

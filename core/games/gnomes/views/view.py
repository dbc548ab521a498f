from core.games.gnomes.model.view import View

__all__ = ["View"]

"""TEMPORARY"""

from core.rooms.views.presenter import Presenter

Narrator = Presenter

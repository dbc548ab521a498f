"""Runs the Chromium 102 that Qt 6.4 embeds, with one blank page. The arguments are Chromium's own."""

import sys

from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication

application = QApplication(sys.argv)
view = QWebEngineView()
view.resize(1440, 900)
view.setHtml("")
view.show()
application.exec()

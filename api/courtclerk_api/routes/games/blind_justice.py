"""Verdict Books."""

from courtclerk_api.endpoints import blueprint

routes = blueprint("Verdict Books", "Looking up, importing and editing Blind Justice's Verdict Books.")

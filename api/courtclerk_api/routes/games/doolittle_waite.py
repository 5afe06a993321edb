"""The trial calculator."""

from courtclerk_api.endpoints import blueprint

routes = blueprint("Trial calculator", "A Doolittle & Waite trial, worked out without a table.")

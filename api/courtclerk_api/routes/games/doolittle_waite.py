"""The trial calculator."""

import secrets

from courtclerk_api.endpoints import blueprint, endpoint
from courtclerk_rules.chance import Chance
from courtclerk_rules.games.doolittle_waite import trial

routes = blueprint("Trial calculator", "A Doolittle & Waite trial, worked out without a table.")


@endpoint(routes, "POST", "/doolittle-waite/trial", body=trial.EXAMPLE_TRIAL, reply=trial.TrialReply, token="none")
def calculate_trial(body: trial.TrialRequest) -> trial.TrialReply:
    """Work out a trial from its cards. Nothing is stored."""
    return trial.hold_trial(body, Chance(secrets.token_bytes(32)))

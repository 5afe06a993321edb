"""The trial calculator."""

import secrets

from courtclerk_api.blueprints import blueprint
from courtclerk_api.reference import NO_TOKEN
from courtclerk_api.schemas import example_of, reply_of, schema_of
from courtclerk_rules.chance import Chance
from courtclerk_rules.games.doolittle_waite import trial

routes = blueprint("Trial calculator", "A Doolittle & Waite trial, worked out without a table.")


@routes.post("/doolittle-waite/trial")
@routes.arguments(schema_of(trial.TrialRequest), example=example_of(trial.EXAMPLE_TRIAL))
@routes.response(200, reply_of(trial.TrialReply))
@routes.doc(security=NO_TOKEN)
def calculate_trial(body: trial.TrialRequest) -> trial.TrialReply:
    """Work out a trial from its cards. Nothing is stored."""
    return trial.hold_trial(body, Chance(secrets.token_bytes(32)))

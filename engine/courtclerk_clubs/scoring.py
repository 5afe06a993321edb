"""What a club remembers of each game's end: scores, places and feats."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from courtclerk_clubs.records import Outcome, Seated, StoredFeat
from courtclerk_rules.game import Result, State
from courtclerk_rules.games.blind_justice.state import BlindJustice
from courtclerk_rules.games.doolittle_waite.state import DoolittleWaite
from courtclerk_rules.games.jaccuse.state import Jaccuse
from courtclerk_rules.games.witch_trial.state import DEFENSE, PROSECUTION, WitchTrial

LOWEST_IS_BEST = frozenset({"stingiest-juror", "longest-shot", "quickest-arrest", "quickest-conviction"})


class Scoring(NamedTuple):
    scores: Sequence[int] | None
    """By seat, for a game that has them. More is better."""
    feats: Mapping[str, Mapping[int, int]]
    """For each kind of feat, the figures of the seats that are in the running."""


def _blind_justice(game: BlindJustice) -> Scoring:
    tally = game.tally
    means = {seat: tally.tendered[seat] // count for seat, count in enumerate(tally.tenders) if count}
    best = {
        "largest-award": tally.biggest_award,
        "best-appeal": tally.best_appeal,
        "largest-settlement": tally.biggest_settlement,
    }
    feats = {kind: {feat.seat: feat.amount} for kind, feat in best.items() if feat}
    # A lone juror has nobody to be stingier than.
    feats |= {"stingiest-juror": means if len(means) > 1 else {}, "richest": _positive(game.bank.cash)}
    return Scoring(game.bank.cash, feats)


def _doolittle_waite(game: DoolittleWaite) -> Scoring:
    summary = game.summary
    best = {"largest-award": summary.biggest_award, "largest-settlement": summary.biggest_settlement}
    feats = {kind: {payout.plaintiff: payout.amount} for kind, payout in best.items() if payout}
    if (shot := summary.longest_shot) and shot.ways_to_win:
        feats["longest-shot"] = {shot.plaintiff: shot.ways_to_win}
    return Scoring(game.bank.cash, {**feats, "richest": _positive(game.bank.cash)})


def _jaccuse(game: Jaccuse) -> Scoring:
    records = [suspect.record for suspect in game.suspects]
    arrested = game.result.losers if game.result and game.result.reason == "arrest" else []
    feats = {
        "most-pinned": _positive([record.pinned for record in records]),
        "most-dodged": _positive([record.dodged for record in records]),
        "most-exonerated": _positive([record.exonerated for record in records]),
        "quickest-arrest": dict.fromkeys(arrested, game.round),
    }
    return Scoring(None, feats)


def _witch_trial(game: WitchTrial) -> Scoring:
    convicted = game.result is not None and game.result.reason == "third-execution"
    feats = {
        "widest-margin": _positive([tally.biggest_win for tally in game.tallies]),
        "most-witnesses": _positive([tally.witnesses_won for tally in game.tallies]),
        "most-escapes": {DEFENSE: game.narrow_escapes} if game.narrow_escapes else {},
        "quickest-conviction": {PROSECUTION: game.resolved} if convicted else {},
    }
    return Scoring(None, feats)


_SCORERS: dict[type[State], Callable[[Any], Scoring]] = {
    BlindJustice: _blind_justice,
    DoolittleWaite: _doolittle_waite,
    Jaccuse: _jaccuse,
    WitchTrial: _witch_trial,
}


def _positive(figures: Sequence[int]) -> dict[int, int]:
    return {seat: figure for seat, figure in enumerate(figures) if figure > 0}


def scoring_of(state: State) -> Scoring:
    """A game without a scorer still has winners and losers."""
    scorer = _SCORERS.get(type(state))
    return scorer(state) if scorer else Scoring(None, {})


def outcomes(state: State, result: Result, scores: Sequence[int] | None, players: Sequence[Seated]) -> list[Outcome]:
    """In a game that only has losers, as J'Accuse! does, everyone who stayed and escaped counts as having won."""
    escaped = [seat for seat in state.present() if seat not in result.losers] if result.losers else []
    winners = result.winners or escaped

    def standing(seat: int) -> tuple[bool, bool, int]:
        return seat not in state.retired, seat in winners, scores[seat] if scores else 0

    return [
        Outcome(
            player.regular,
            player.name,
            place=1 + sum(standing(other) > standing(seat) for other in range(state.seats)),
            won=seat in winners,
            score=scores[seat] if scores else None,
            left=seat in state.retired,
        )
        for seat, player in enumerate(players)
    ]


def feats(scoring: Scoring) -> list[StoredFeat]:
    found = []
    for kind, figures in scoring.feats.items():
        if figures:
            best = (min if kind in LOWEST_IS_BEST else max)(figures.values())
            found.append(StoredFeat(kind, [seat for seat, figure in figures.items() if figure == best], best))
    return found

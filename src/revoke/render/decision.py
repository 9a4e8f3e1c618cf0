"""The decision in one sentence, and the closing words for the table."""

from revoke.facts.incident import Incident
from revoke.facts.terms import Kind, Status
from revoke.laws.findings import Point
from revoke.laws.law62 import misplay_withdrawn
from revoke.laws.law64c import Adjustment
from revoke.laws.rectification import Rectification
from revoke.render.names import Names, capital, counted, listed, tricks
from revoke.render.scores import award_text, outcome_text
from revoke.ruling import Tricks


def decision(incident: Incident, verdict: Rectification, names: Names, totals: Tricks, review: bool) -> str:
    if verdict.status is Status.CORRECT:
        return _correction(verdict, names, totals)
    if verdict.status is Status.PLAY_ON:
        if incident.claim:
            return "The revoke is established: settle the claim, and then rule on the tricks."
        stands = any(standing.established and not standing.forfeited for standing in verdict.standings)
        return f"{'The revoke is established: play' if stands else 'Play'} on, and rule at the end of play."
    result = "" if totals.ruled is None else f": {outcome_text(incident, totals.ruled)}"
    if verdict.status is Status.NO_REVOKE:
        then = f"the table result stands{result}" if incident.play_over else "play goes on"
        return f"{_no_revoke(incident)}, so {then}."
    if verdict.status is Status.TOO_LATE:
        return f"It is too late to change the score, so the table result stands{result}."
    if verdict.adjustment:
        return f"{_why_adjusted(verdict)}: {_adjustment(incident, verdict.adjustment, names)}."
    return f"{_transfer(verdict, names)}{result}{'; but equity needs a look' if review else ''}."


def _no_revoke(incident: Incident) -> str:
    """A record can stop short of a revoke, or hold the legal card that broadcast software insisted on."""
    return "There was no revoke" if incident.revokes else "The cards given show no revoke"


def _correction(verdict: Rectification, names: Names, totals: Tricks) -> str:
    revokes = [standing.revoke for standing in verdict.standings if standing.to_correct]
    words = [names.words(revoke.place) for revoke in revokes]
    if all(revoke.trick == 12 for revoke in revokes):
        result = "" if totals.automatic is None else f", which gives declarer {tricks(totals.automatic)}"
        return f"Put the revoke right and replay the last two tricks{result}."
    if len(revokes) > 1:
        return capital(f"{listed(each['offender'] for each in words)} must each put the revoke right now.")
    if revokes[0].kind is Kind.NO_CARD:
        return "{Offender} must play a card to that trick now, with no penalty.".format_map(words[0])
    if misplay_withdrawn(revokes[0]):
        return (
            "Put it right now: dummy's card goes back, the one named is played, and there is no penalty card."
        )
    if revokes[0].kind is Kind.PENALTY_CARD:
        return "{Offender} must play the penalty card instead, unless declarer accepts {card}.".format_map(
            words[0]
        )
    faced = any(
        card.player is revokes[0].seat and card.card == revokes[0].card for card in verdict.penalty_cards
    )
    price = "{card} is a major penalty card" if faced else "there is no penalty card"
    if any(finding.point is Point.CORRECTED_AND_CHARGED for finding in verdict.findings):
        price = "the revoke is still paid for at the end of play"
    elif revokes[0].card_faced and not faced:
        price = "there is no further penalty"
    return f"Put it right now: {{offender}} plays {{substitute}}, and {price}.".format_map(words[0])


def _transfer(verdict: Rectification, names: Names) -> str:
    if moved := verdict.charges.transfer:
        to = names.side(declaring=verdict.shift > 0)
        after = "After the correction, " * any(standing.total is not None for standing in verdict.standings)
        return capital(f"{after}{counted(moved)} {'is' if moved == 1 else 'are'} transferred to {to}")
    if all(standing.corrected for standing in verdict.standings):
        done = "is" if verdict.charges.corrected_total is not None else "was"
        return f"The revoke {done} put right and no trick is transferred"
    return "No trick is transferred"


def _why_adjusted(verdict: Rectification) -> str:
    if verdict.charges.both_sides:
        return "Both sides revoked, so the board is scored as if neither had"
    if verdict.adjustment and any(award.artificial for award in verdict.adjustment):
        return "No result can be judged, so the score is artificial"
    if moved := verdict.charges.transfer:
        return f"Transferring {counted(moved)} is not enough, so the score is adjusted instead"
    return "No trick is transferred, but the score is adjusted"


def _adjustment(incident: Incident, adjustment: Adjustment, names: Names) -> str:
    declarers, defenders = (award_text(incident, award) for award in adjustment)
    if adjustment.declarer == adjustment.defenders:
        return declarers
    return f"for {names.side(True)}, {declarers}; for {names.side(False)}, {defenders}"


def closing_words(incident: Incident, verdict: Rectification, names: Names, totals: Tricks) -> list[str]:
    if verdict.status is Status.NO_REVOKE:
        return [
            f"{_no_revoke(incident)}. {'The result stands.' if incident.play_over else 'Please play on.'}"
        ]
    if verdict.status is Status.TOO_LATE:
        return ["The result stands."]
    unpaid = any(s.counts and (s.revoke.trick != 12 or not s.to_correct) for s in verdict.standings)
    if verdict.status is not Status.RULED:
        if incident.claim:
            return ["I will rule on the claim first, and then on the tricks."] * (
                verdict.status is Status.PLAY_ON
            )
        if unpaid and not incident.play_over:
            return ["Please play on, keep your cards in order, and call me back before you put them away."]
        return (
            [] if incident.play_over else ["Please play on, and call me back if you think you were damaged."]
        )
    if verdict.adjustment:
        lines = [f"The adjusted score is {_adjustment(incident, verdict.adjustment, names)}."]
    else:
        lines = [f"{_transfer(verdict, names)}."] if verdict.charges.transfer else []
        if totals.ruled is not None:
            lines.append(f"The result is {outcome_text(incident, totals.ruled)}.")
    counting = verdict.charges.established
    if len(counting) > len(verdict.charges.forfeited) and not any(revoke.equity for revoke in counting):
        lines.append(
            "If you think a revoke cost you more than this ruling gives back, tell me and I will look at the hand."
        )
    return [*lines, "Either side may appeal this ruling."] if counting else lines

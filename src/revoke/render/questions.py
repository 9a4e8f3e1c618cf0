"""A missing key, as a question."""

from revoke.bridge.cards import Suit
from revoke.facts.incident import Revoke

_CASE = {
    "revoke": "What happened? Give the hands and the play, or describe the revoke.",
    "contract": "What was the contract?",
    "declarer": "Who was declarer?",
    "vulnerable": "Who was vulnerable, or which board was it?",
    "tricks": "How many tricks did declarer take at the table, before any transfer?",
    "deal": "What were the four hands?",
    "play": "Which cards were played, at least as far as the revoke?",
    "leader": "Who was on lead when the ending began?",
    "tricks_before": "How many tricks had declarer won before the ending?",
    "dummy_lost_rights": "Had dummy looked at another hand, or left the seat to watch declarer play?",
    "field": "What did the other tables score?",
    "claim.by": "Who claimed or conceded?",
    "claim.response": "Did the other side agree to the claim, dispute it, or say nothing?",
}
_REVOKE = {
    "player": "Who revoked{where}?",
    "trick": "At which trick was the revoke?",
    "suit": "Which suit should have been played{where}?",
    "won_by": "Who won the revoke trick{where}: the offender, partner or the opponents?",
    "later_tricks": "How many tricks did the offending side win after the revoke trick{where}?",
    "played_on": "Had the offender or partner led, played or named a card to the next trick when attention was "
    "drawn to the revoke{where}?",
    "required": "Which penalty card should have been played{where}?",
    "equity": "How many tricks would declarer probably have taken without the revoke{where}?",
    "what_if": "Which line of play is to be adopted{where}?",
}


def question(key: str, revokes: tuple[Revoke, ...] = ()) -> str:
    head, _, rest = key.partition(".")
    if key in _CASE:
        return _CASE[key]
    if head == "play":
        return f"Which card is the x at card {rest} of the play? It could change the ruling."
    if head == "deal":
        return f"Which spot cards are the x's in {Suit(rest).plural}? They could change the ruling."
    number, _, fact = rest.partition(".")
    if head == "penalty_card":
        return (
            "Which card was the penalty card?"
            if fact == "card"
            else "From which trick was the penalty card on the table?"
        )
    trick = next((revoke.trick for revoke in revokes if revoke.key == f"revoke.{number}"), None)
    return _REVOKE[fact].format(where=f" (trick {trick})" if trick else "")

"""Judge one board: a marked revoke, a suspected one, or a bad record."""

from revoke.audit.findings import Finding, Place, Verdict
from revoke.audit.slips import crowded_trick, likely_slip
from revoke.formats.records.board import Board
from revoke.formats.records.commentary import mention
from revoke.formats.records.replay import Failure, Replay

_MOST_BELIEVABLE = 3  # different revokes on one board


def judge(board: Board, place: Place) -> Finding | None:
    play = board.play
    if play is None:
        return None
    failures = tuple(play.failures)
    marked = play.written.revokes

    def bad_record(reason: str) -> Finding:
        return Finding(
            place, Verdict.BAD_RECORD, reason[0].upper() + reason[1:] + ".", failures, result=board.result
        )

    if play.fault:
        slip = likely_slip(board.deal, play)
        return bad_record(f"{play.fault.message}; " + (f"likely {slip}" if slip else _misfit(play)))
    if not failures:
        legal = " ".join(card for card in play.written.cards if card in marked)
        return bad_record(f"{legal} is marked as a revoke, but is a legal card") if legal else None
    shown = "; ".join(map(_described, failures))
    if not any(failure.card in marked for failure in failures):
        slip = likely_slip(board.deal, play)
        if trick := crowded_trick(play):
            crowd = f"several seats fail to follow at trick {trick}"
            return bad_record(f"{crowd}; likely {slip or 'a mistyped card or a missing trick'}")
        if len({(failure.seat, failure.led) for failure in failures}) > _MOST_BELIEVABLE:
            return bad_record(f"{len(failures)} failures to follow are too many to believe")
        # A commentator who saw a revoke outweighs a slip that only could have happened.
        if slip and not mention(board.commentary):
            return bad_record(f"{shown}; likely {slip}")

    # The engine is slow to load, and most archives hold nothing to put to it.
    from revoke.audit.transfer import cost_of

    verdict = Verdict.REVOKE if any(failure.card in marked for failure in failures) else Verdict.SUSPECTED
    transfer, in_result = cost_of(board)
    result = board.result if board.scored is None else board.scored
    return Finding(place, verdict, f"{shown[0].upper()}{shown[1:]}.", failures, transfer, result, in_result)


def _described(failure: Failure) -> str:
    text = f"at trick {failure.trick} {failure.seat.full_name} plays {failure.card}"
    if failure.led is None or not failure.held:
        return f"{text}, marked as a revoke"
    return f"{text} to a {failure.led.singular} lead, holding {' '.join(failure.held)}"


def _misfit(play: Replay) -> str:
    return "the play may belong to another deal" if len(play.order) < 8 else "no single slip explains it"

"""Gathers a case, and its cards if it has any, into one incident for the laws."""

from collections.abc import Mapping
from typing import NamedTuple

from revoke.bridge.seats import Seat
from revoke.case import Case, Entry
from revoke.errors import ImpossibleError
from revoke.laws import law62, law62d
from revoke.laws.editions import CURRENT, EDITIONS
from revoke.laws.facts import ANY_TRICK, FacedCard, Incident, Revoke
from revoke.laws.terms import Kind, Noticed
from revoke.table.duties import duty_at
from revoke.table.found import Found, Moment
from revoke.table.played import find_revokes
from revoke.table.replay import Replay, could_be
from revoke.table.told import told_revoke


class LastTricks(NamedTuple):
    """The last two tricks once a trick-12 revoke is put right."""

    moment: Moment
    worse: law62d.Ending  # for the offenders
    better: law62d.Ending


class Board(NamedTuple):
    case: Case
    incident: Incident
    noticed: Noticed
    entries: tuple[Entry, ...]  # one for each of the incident's revokes
    moments: Mapping[int, Moment]
    replay: Replay | None = None
    last_tricks: LastTricks | None = None


def set_out(case: Case, played: Replay | None) -> Board:
    table = _table_result(case, played)
    short = played is not None and bool(played.turns) and not played.complete
    noticed = case.noticed or (
        Noticed.DURING_PLAY if short and table is None and not case.claim else Noticed.END_OF_PLAY
    )
    moments_told = (noticed, *(entry.noticed for entry in case.revoke if entry.noticed))
    play_over = table is not None or any(moment is not Noticed.DURING_PLAY for moment in moments_told)
    found = (
        find_revokes(case, played, noticed, play_over and not case.claim) if played else _told(case, noticed)
    )
    revokes = _numbered(found)
    _check_one_each(revokes)
    moments = {place: one.moment for place, one in enumerate(found) if one.moment}

    corrected_tricks, last_tricks = case.corrected_tricks, None
    if corrected_tricks is not None:
        revokes = _last_is_at_trick_12(case, revokes)
    if played and (last_tricks := _last_tricks(case, played, revokes, moments)) and corrected_tricks is None:
        corrected_tricks = None if table is None else last_tricks.worse.tricks
    incident = Incident(
        edition=EDITIONS[case.laws or CURRENT],
        revokes=revokes,
        play_over=play_over,
        declarer=case.declarer,
        contract=case.contract,
        vulnerability=case.vulnerability,
        table=table,
        corrected_tricks=corrected_tricks,
        recorded=played.tally() if played else {},
        claim=case.claim,
        dummy_lost_rights=case.dummy_lost_rights,
        penalty_cards=_still_on_the_table(case, played, revokes),
        field=case.field,
    )
    entries = [one.entry for one in found]
    first = next((place for place, revoke in enumerate(revokes) if not revoke.corrected), None)
    if case.what_if and first is not None:
        entries[first] = entries[first]._replace(what_if=case.what_if)
    return Board(case, incident, noticed, tuple(entries), moments, played, last_tricks)


def _table_result(case: Case, played: Replay | None) -> int | None:
    if played is None:
        return case.tricks
    won, left = played.end.declarer_tricks, played.end.tricks_left
    if case.tricks is not None and not won <= case.tricks <= won + left:
        still = f", with {left} still to play" if left else ""
        raise ImpossibleError(
            f"tricks = {case.tricks} and the cards in play cannot both be true: they give declarer {won}{still}. "
            "`tricks` is the result at the table, before any transfer"
        )
    return won if played.complete else case.tricks


def _told(case: Case, noticed: Noticed) -> list[Found]:
    found = [Found(told_revoke(case, e, f"revoke.{n}", noticed), e) for n, e in enumerate(case.revoke, 1)]
    if all(one.revoke.trick for one in found):
        found.sort(key=lambda one: one.revoke.tricks)
    return found


def _numbered(found: list[Found]) -> tuple[Revoke, ...]:
    """A revoke that only the cards show is asked about under the next free entry number."""
    unused = iter(range(1 + sum(bool(one.revoke.key) for one in found), 200))
    return tuple(
        one.revoke._replace(place=place, key=one.revoke.key or f"revoke.{next(unused)}")
        for place, one in enumerate(found)
    )


def _check_one_each(revokes: tuple[Revoke, ...]) -> None:
    seen: dict[object, Revoke] = {}
    for revoke in revokes:
        if revoke.trick and revoke.player and not revoke.corrected:
            first = seen.setdefault((revoke.trick, revoke.player), revoke)
            if first is not revoke:
                raise ImpossibleError(
                    f"{first.key} and {revoke.key} cannot both be true: one player cannot revoke twice at "
                    f"trick {revoke.trick}"
                )
        if revoke.same_suit and not any(revoke.place > other.place for other in revokes):
            raise ImpossibleError(f"{revoke.key}.same_suit = true cannot be true: no revoke comes before it")


def _last_is_at_trick_12(case: Case, revokes: tuple[Revoke, ...]) -> tuple[Revoke, ...]:
    if not revokes or 12 not in revokes[-1].tricks:
        raise ImpossibleError(
            f"corrected_tricks = {case.corrected_tricks} is for a revoke at trick 12, and there is none"
        )
    last = revokes[-1]
    return (*revokes[:-1], last._replace(tricks=(12,)) if last.tricks == ANY_TRICK else last)


def _last_tricks(
    case: Case, played: Replay, revokes: tuple[Revoke, ...], moments: Mapping[int, Moment]
) -> LastTricks | None:
    for revoke in revokes:
        moment = moments.get(revoke.place)
        due = revoke.trick == 12 and revoke.could_comply and law62.trick_12_in_time(revoke.noticed)
        if due and moment and moment.duty is not None and revoke.kind is not Kind.NO_CARD:
            twelfth = [turn for turn in played.turns if turn.trick_number == 12]
            duties = {turn.seat: duty_at(case, turn.position) for turn in twelfth} | {
                revoke.seat: moment.duty
            }
            cards = {turn.seat: turn.card for turn in twelfth}
            return LastTricks(moment, *law62d.replay(moment.position, cards, duties))
    return None


def _still_on_the_table(
    case: Case, played: Replay | None, revokes: tuple[Revoke, ...]
) -> tuple[FacedCard, ...]:
    cards = []
    for number, faced in enumerate(case.penalty_card, 1):
        told = f"penalty_card.{number}"
        if isinstance(faced.player, Seat) and case.declarer and faced.player.side is case.declarer.side:
            raise ImpossibleError(
                f"{told}.player = {faced.player} and declarer = {case.declarer} cannot both be true: "
                "only a defender has penalty cards"
            )
        on_table = faced.until is None
        if played and faced.card:
            owner = next((seat for seat, hand in played.start.hands.items() if faced.card in hand), None)
            if owner is None or not could_be(faced.player, owner, played.start.declarer):
                raise ImpossibleError(
                    f"{told}.card = {faced.card} and the deal cannot both be true: it is not his"
                )
            faced = faced._replace(player=owner)
            comes_back = any(revoke.card == faced.card and not revoke.played_on for revoke in revokes)
            on_table = on_table and (faced.card in played.end.hands[owner] or comes_back)
        if on_table:
            cards.append(faced)
    return tuple(cards)

"""Gathers a case, and its cards if it has any, into one incident for the laws."""

from collections.abc import Mapping
from typing import NamedTuple

from revoke.case import Case, Entry
from revoke.errors import ImpossibleError
from revoke.facts.incident import ANY_TRICK, Incident, Revoke
from revoke.facts.terms import Kind, Noticed
from revoke.laws import law62, law62d
from revoke.laws.editions import CURRENT, EDITIONS
from revoke.plays.cardplay import Cardplay
from revoke.plays.checks import check_entries
from revoke.plays.duties import duty_at, penalty_cards
from revoke.plays.played import find_revokes
from revoke.plays.sighting import Moment, Sighting
from revoke.plays.told import told_revoke


class LastTricks(NamedTuple):
    """The last two tricks once a trick-12 revoke is put right."""

    moment: Moment
    worse: law62d.Ending  # for the offenders
    better: law62d.Ending


class TableFacts(NamedTuple):
    case: Case
    incident: Incident
    noticed: Noticed
    entries: tuple[Entry, ...]  # one for each of the incident's revokes
    moments: Mapping[int, Moment]
    replay: Cardplay | None = None
    last_tricks: LastTricks | None = None

    @property
    def revoke_turns(self) -> set[int]:
        """The places in the play at which there was a revoke."""
        revokes = self.incident.revokes
        return {moment.turn for place, moment in self.moments.items() if revokes[place].could_comply}

    def hides_cards(self, show_hands: bool) -> bool:
        """The director may have yet to play this board, so unplayed cards stay unseen while play goes on."""
        return not (self.incident.play_over or show_hands)


def set_out(case: Case, played: Cardplay | None) -> TableFacts:
    table = _table_result(case, played)
    short = played is not None and bool(played.turns) and not played.complete
    noticed = case.noticed or (
        Noticed.DURING_PLAY if short and table is None and not case.claim else Noticed.END_OF_PLAY
    )
    moments_told = {noticed, *(entry.noticed for entry in case.revoke if entry.noticed)}
    in_play = (entry.noticed is Noticed.DURING_PLAY and entry.later_tricks is None for entry in case.revoke)
    if not (case.noticed or case.claim) and case.revoke and all(in_play):
        moments_told.discard(Noticed.END_OF_PLAY)  # only the default, and every entry overrides it
    play_over = table is not None or bool(moments_told - {Noticed.DURING_PLAY})
    found = (
        find_revokes(case, played, noticed, play_over and not case.claim) if played else _told(case, noticed)
    )
    revokes = _numbered(found)
    check_entries(revokes)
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
        penalty_cards=penalty_cards(case, played, revokes),
        field=case.field,
    )
    entries = [one.entry for one in found]
    first = next((place for place, revoke in enumerate(revokes) if not revoke.corrected), None)
    if case.what_if and first is not None:
        entries[first] = entries[first]._replace(what_if=case.what_if)
    return TableFacts(case, incident, noticed, tuple(entries), moments, played, last_tricks)


def _table_result(case: Case, played: Cardplay | None) -> int | None:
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


def _told(case: Case, noticed: Noticed) -> list[Sighting]:
    found = [Sighting(told_revoke(case, e, f"revoke.{n}", noticed), e) for n, e in enumerate(case.revoke, 1)]
    if all(one.revoke.trick for one in found):
        found.sort(key=lambda one: one.revoke.tricks)
    return found


def _numbered(found: list[Sighting]) -> tuple[Revoke, ...]:
    """A revoke that only the cards show is asked about under the next free entry number."""
    unused = iter(range(1 + sum(bool(one.revoke.key) for one in found), 200))
    return tuple(
        one.revoke._replace(place=place, key=one.revoke.key or f"revoke.{next(unused)}")
        for place, one in enumerate(found)
    )


def _last_is_at_trick_12(case: Case, revokes: tuple[Revoke, ...]) -> tuple[Revoke, ...]:
    if not revokes or 12 not in revokes[-1].tricks:
        raise ImpossibleError(
            f"corrected_tricks = {case.corrected_tricks} is for a revoke at trick 12, and there is none"
        )
    last = revokes[-1]
    return (*revokes[:-1], last._replace(tricks=(12,)) if last.tricks == ANY_TRICK else last)


def _last_tricks(
    case: Case, played: Cardplay, revokes: tuple[Revoke, ...], moments: Mapping[int, Moment]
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
            reachable = law62d.reachable(moment.position)
            if case.corrected_tricks not in (None, *reachable):
                raise ImpossibleError(
                    f"corrected_tricks = {case.corrected_tricks} and the cards in play cannot both be true: "
                    f"legal play of the last two tricks gives {' or '.join(map(str, sorted(reachable)))}"
                )
            return LastTricks(moment, *law62d.replay(moment.position, cards, duties))
    return None

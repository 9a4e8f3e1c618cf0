"""What a ruling's score and evidence sections say. The terminal and the pages only lay them out."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from revoke.bridge.seats import Seat
from revoke.engine import Judged
from revoke.render import cards
from revoke.render.names import capital, card_name, contract_name, counted, listed, tricks
from revoke.render.scores import points_text, score_text
from revoke.ruling import Evidence, LineOfPlay, OnlyMove, Result, RevokeEvidence


class ScoreTable(NamedTuple):
    heads: list[str]
    rows: list[tuple[list[str], bool]]  # and whether the row is the ruling


class Exhibit(NamedTuple):
    heading: str
    sentences: list[str]
    rows: list[cards.Row] | None = None


def heading(judged: Judged) -> str:
    """`Board 7, 4♠ by South, both vulnerable`, as far as the case says."""
    case = judged.case
    by = f"{contract_name(case.contract)} by" if case.contract else "declarer"
    vulnerable = {"None": "nobody", "NS": "North-South", "EW": "East-West", "All": "both sides"}
    parts = (
        case.board and f"Board {case.board}",
        f"{by} {case.declarer.full_name}"
        if case.declarer
        else case.contract and contract_name(case.contract),
        case.vulnerability and f"{vulnerable[case.vulnerability]} vulnerable",
    )
    return capital(", ".join(part for part in parts if isinstance(part, str)))


def score_table(judged: Judged) -> ScoreTable | None:
    results = judged.ruling.results
    if not results or not judged.hearing:
        return None
    incident = judged.hearing.board.incident

    def cells(row: Result) -> list[str]:
        points = ["" if p is None else points_text(incident, p) for p in (row.points_ns, row.points_ew)]
        total = row.mix or str(row.tricks)
        return [row.label, total, score_text(incident, row.tricks), *points]

    table = [["", "Tricks", "NS score", "NS", "EW"], *map(cells, results)]
    used = [column for column in range(5) if any(row[column] for row in table[1:])]
    heads, *rows = ([row[column] for column in used] for row in table)
    return ScoreTable(heads, [(row, result.is_ruling) for row, result in zip(rows, results, strict=True)])


def last_tricks(judged: Judged) -> Iterator[Exhibit]:
    played, endings = judged.replay, judged.ruling.last_tricks
    choices = (", if the withdrawn card suggested the better play", ", if partner may choose freely")
    for ending, choice in zip(endings, choices if len(endings) > 1 else ("",), strict=False):
        assert played is not None
        sentences = [f"Declarer ends with {tricks(ending.tricks)}."]
        if any(card.card is None for card in ending.cards):
            sentences.append("A card that has not been played yet is shown as ?.")
        yield Exhibit(f"The last two tricks, replayed{choice}", sentences, cards.last_rows(ending, played))


def exhibits(judged: Judged) -> Iterator[Exhibit]:
    evidence, played = judged.ruling.evidence, judged.replay
    if evidence is None or played is None:
        return
    for one in evidence.revokes:
        who = Seat(one.player).full_name
        yield Exhibit(f"{who}'s revoke at trick {one.trick}", _at_revoke(one))
        corrected = one.line is evidence.corrected_claim
        title = "The claim, with the card corrected" if corrected else f"A line without {who}'s revoke"
        yield Exhibit(
            title, _about_line(one.line, "With best play all round"), cards.line_rows(one.line, played)
        )
        for line in one.what_if:
            typed = " ".join(card_name(card.card or "") for card in line.cards[: line.typed])
            opening = (
                "Played out as you gave it" if line.typed == len(line.cards) else "With best play after that"
            )
            yield Exhibit(f"What if: {typed}", _about_line(line, opening), cards.line_rows(line, played))
    if evidence.revokes:
        yield Exhibit("Tricks given away after the revoke", _gifts(evidence, played.complete))
    if deal := evidence.whole_deal:
        lead = (
            f"after the {card_name(deal.opening_lead)} lead" if deal.opening_lead else "against the best lead"
        )
        yield Exhibit(
            "The whole deal (weaker evidence)",
            [f"Double dummy, {lead}, declarer takes {tricks(deal.tricks)}."],
        )
    if evidence.notes:
        yield Exhibit("Bear in mind", evidence.notes)


def _at_revoke(one: RevokeEvidence) -> list[str]:
    options = sorted(one.options, key=lambda option: option.tricks != one.line.tricks)
    sentences = [
        f"Legal: {listed((card_name(option.card) for option in group), 'or')} leaves declarer {tricks(total)}."
        for total, group in groupby(options, lambda option: option.tricks)
    ]
    if one.card and one.gain is not None and one.tricks_after_card is not None:
        effect = "gained" if one.gain > 0 else "cost"
        effect = f"{effect} the offenders {counted(abs(one.gain))}" if one.gain else "neither gained nor lost"
        sentences.append(
            f"The revoke, {card_name(one.card)}, left declarer {tricks(one.tricks_after_card)} double dummy: "
            f"it {effect}."
        )
    return sentences


def _figure(total: int, result: int | None) -> str:
    return tricks(total) + (
        "" if result in (None, total) else f" ({result} once the earlier revokes are paid for)"
    )


def _about_line(line: LineOfPlay, opening: str) -> list[str]:
    sentences = [f"{opening}, declarer takes {_figure(line.tricks, line.result)}."]
    if line.only_moves:
        first, *others = line.only_moves
        sentences.append(
            f"That rests on an only move: {_move(first)}. With the next best card declarer takes "
            f"{_figure(first.tricks_if_missed, first.result_if_missed)}. If it is not obvious, weigh the two "
            "figures by how often it would be found."
        )
        if others:
            each = "; ".join(f"{_move(move)} ({move.tricks_if_missed})" for move in others)
            sentences.append(f"Later only moves, with declarer's tricks if each is missed: {each}.")
    return sentences


def _move(move: OnlyMove) -> str:
    return f"{Seat(move.player).full_name}'s {listed(map(card_name, move.cards), 'or')} at trick {move.trick}"


def _gifts(evidence: Evidence, complete: bool) -> list[str]:
    sentences = [
        f"Trick {gift.trick}: {Seat(gift.player).full_name}'s {card_name(gift.card)} gave away {counted(gift.cost)} "
        f"({'an offender' if gift.by_offenders else 'a non-offender'})."
        for gift in evidence.gifts
    ]
    if any(not gift.by_offenders for gift in evidence.gifts):
        sentences.append(
            "An error that the revoke provoked, or an ordinary one, is still damage. Only a very serious, "
            "unconnected error or a gamble costs the non-offenders their relief."
        )
    return sentences or [
        f"No card cost a trick at double dummy{'' if complete else ', in the cards recorded'}."
    ]

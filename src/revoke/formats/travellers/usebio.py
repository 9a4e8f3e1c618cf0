"""USEBIO XML, as club scoring programs export it."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from revoke.bridge.field import Scoring
from revoke.errors import UnreadableError
from revoke.formats.notation import word
from revoke.formats.travellers.score import PASSED_OUT
from revoke.formats.travellers.traveller import Line, Traveller, scoring_named, whole_number


def read_usebio(text: str) -> Iterator[Traveller]:
    """A traveller for each board of each session; its sections and matches are one field."""
    root = _parse(text)
    for event in list(root.iter("EVENT")) or [root]:
        scoring = _scoring(event)
        sessions = [session for session in event.iter("SESSION") if session.find(".//BOARD") is not None]
        for session in sessions or [event]:
            boards: dict[int | None, list[Line]] = {}
            for number, line in _lines(session):
                boards.setdefault(number, []).append(line)
            for number, lines in boards.items():
                yield Traveller(number, scoring, _with_assigned(lines))


def _parse(text: str) -> Element:
    try:
        # The text is decoded already, and the declaration may name an encoding it was not saved in.
        root = fromstring(re.sub(r"^\s*<\?xml[^>]*>", "", text))
    except ParseError as error:
        raise UnreadableError(f"not well-formed XML: {error}") from None
    except DefusedXmlException:
        raise UnreadableError("XML that declares its own entities is not read") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].upper()
    if root.tag != "USEBIO" and root.find(".//TRAVELLER_LINE") is None:
        raise UnreadableError("this XML is not USEBIO")
    return root


def _scoring(event: Element) -> Scoring | None:
    if named := scoring_named(event.findtext(".//BOARD_SCORING_METHOD", "")):
        return named
    columns = [column.tag for line in event.iter("TRAVELLER_LINE") for column in line]
    signs = (event.get("EVENT_TYPE", ""), event.findtext("SCORING_METHOD", ""), *dict.fromkeys(columns))
    return next(filter(None, map(scoring_named, signs)), None)


def _lines(session: Element) -> Iterator[tuple[int | None, Line]]:
    # A Swiss match names its pairs once, above its boards.
    waiting = [(session, "", "")]
    while waiting:
        element, section, pair = waiting.pop()
        section = element.get("SECTION_ID", section)
        pair = element.findtext("NS_PAIR_NUMBER", pair)
        if element.tag != "BOARD":
            waiting += [(child, section, pair) for child in reversed(element)]
            continue
        number = whole_number(element.findtext("BOARD_NUMBER", ""))
        for count, line in enumerate(element.iter("TRAVELLER_LINE"), 1):
            yield (
                number,
                Line(
                    f"board {number}, traveller line {count}",
                    line.findtext("NS_PAIR_NUMBER", pair).strip(),
                    section,
                    score_ns=line.findtext("SCORE", "").strip(),
                    contract=line.findtext("CONTRACT", ""),
                    declarer=line.findtext("PLAYED_BY", ""),
                    tricks=line.findtext("TRICKS", ""),
                ),
            )


def _with_assigned(lines: list[Line]) -> list[Line]:
    """Where contracts are recorded, a score of 0 with no pass-out is one the director assigned."""
    if not any(line.contract.strip() for line in lines):
        return lines
    return [
        line._replace(artificial=line.score_ns == "0" and word(line.contract) not in PASSED_OUT)
        for line in lines
    ]

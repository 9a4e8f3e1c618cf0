"""Cuts a story into clauses of symbols, so that the grammar need not know how each thing may be spelt.

    @W @declarer @NS  a player or side      #HK  a card      %K  a rank      $H  a suit
    =2  a number                            ^2   an ordinal

Any other word stands for itself, or for the first of its synonyms.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from revoke.formats.notation import plain

_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_ORDINALS = [
    *("first", "second", "third", "fourth", "fifth", "sixth"),
    *("seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"),
]
_SYNONYMS = {
    "@N": "north n",
    "@E": "east e",
    "@S": "south s",
    "@W": "west w",
    "@NS": "ns",
    "@EW": "ew",
    "@declarer": "declarer",
    "@dummy": "dummy table",
    "@hand": "hand",
    "@defence": "defence defense defenders",
    "@he": "he she who",
    "$S": "spade spades",
    "$H": "heart hearts",
    "$D": "diamond diamonds",
    "$C": "club clubs",
    "$trumps": "trump trumps",
    "%A": "ace",
    "%K": "king k",
    "%Q": "queen q",
    "%J": "jack knave j",
    "%T": "t",
    "%2": "deuce",
    "a": "an another",
    "led": "leads leading returned returns returning continued continues "
    "cashed cashes cashing tried tries exited exits",
    "switched": "switches shifted shifts",
    "crossed": "crosses",
    "finessed": "finesses",
    "drew": "draws drawing drawn pulled pulls ran runs",
    "played": "plays playing",
    "won": "wins winning taken took takes",
    "held": "holds",
    "ruffed": "ruffs ruffing trumped",
    "overruffed": "overruffs overruffing overtrumped",
    "discarded": "discards discarding threw throws throwing pitched pitches pitching shed",
    "showed": "shows showing",
    "revoked": "revokes revoking reneged reneges",
    "followed": "follows following",
    "covered": "covers covering",
    "all": "everyone everybody",
    "rounds": "round",
    "tricks": "trick",
    "then": "now",
    "later": "eventually afterwards",
    "though": "although",
    "": "the his her their was were which also",
}
SYMBOLS = {
    **{word: symbol for symbol, words in _SYNONYMS.items() for word in words.split()},
    **{word: f"={n}" for n, word in enumerate(_NUMBERS, 1)},
    **{word: f"^{n}" for n, word in enumerate(_ORDINALS, 1)},
}
_TOKEN = re.compile(
    r"(?P<dots>\.{3,}|…)|(?P<stop>[.;!\n\r]+)|(?P<comma>[,:()–—]|\s-+\s)"
    r"|(?P<word>(?:north[-/ ]south|east[-/ ]west|[ne][-/][sw]|over[- ](?:ruff|trump)\w*)\b"
    r"|[♠♥♦♣♤♡♢♧][\ufe0e\ufe0f]? (?:10|[2-9AKQJT])\b|[\w♠♥♦♣♤♡♢♧\ufe0e\ufe0f]+(?:['’`]\w+)?)"
    r"|(?P<space>[^\S\n\r]|[-\"“”\u200b\ufeff])|(?P<other>.)",
    re.IGNORECASE | re.DOTALL,
)
_SIDES = {"NORTHSOUTH": "NS", "EASTWEST": "EW"}
_STOP, _COMMA = ".", ","
_RANK = r"(?:%\w|=(?:[2-9]|10))"


class Clause(NamedTuple):
    symbols: str  # each with a space after it
    said: str
    starts_sentence: bool


class _Word(NamedTuple):
    symbol: str
    start: int
    end: int


def clauses(story: str) -> Iterator[Clause]:
    run: list[_Word] = []
    starts_sentence = True
    for word in [*_with_cards(list(_words(story))), _Word(_STOP, 0, 0)]:
        if word.symbol not in (_STOP, _COMMA, "and", "but"):
            run.append(word)
            continue
        if symbols := "".join(f"{one.symbol} " for one in run if one.symbol):
            yield Clause(symbols, " ".join(story[run[0].start : run[-1].end].split()), starts_sentence)
            starts_sentence = False
        run, starts_sentence = [], starts_sentence or word.symbol == _STOP


def _words(story: str) -> Iterator[_Word]:
    for token in _TOKEN.finditer(story):
        if token["word"]:
            symbols = _symbols(token["word"])
        else:
            marks = {"dots": [_STOP, "later", _STOP], "stop": [_STOP], "comma": [_COMMA], "other": ["?"]}
            symbols = marks.get(token.lastgroup or "", [])
        yield from (_Word(symbol, *token.span()) for symbol in symbols)


def _symbols(typed: str) -> list[str]:
    text = re.sub(r"[-/ ]", "", plain(typed))
    text = re.sub("[’`]", "'", _SIDES.get(text, text))
    word = text.lower()
    if word in SYMBOLS:
        return [SYMBOLS[word]]
    if word.endswith("'s") and SYMBOLS.get(word[:-2], "").startswith("@"):
        return [SYMBOLS[word[:-2]], "'s"]
    if number := re.fullmatch(r"([0-9]{1,2})(ST|ND|RD|TH)?", text):
        return [f"{'^' if number[2] else '='}{int(number[1])}"]
    text = text.replace("10", "T")
    if re.fullmatch(r"[SHDC]X?", text) and (len(text) > 1 or not typed.isascii() or text != "S"):
        return [f"${text[0]}"]
    # A run of honours goes from the top down, which keeps words such as "sat" from being read as cards.
    ranks = r"(?P<ranks>[2-9]|(?=[AKQJT])A?K?Q?J?T?)"
    cards = re.fullmatch(rf"(?P<suit>[SHDC]){ranks}", text) or re.fullmatch(rf"{ranks}(?P<suit>[SHDC])", text)
    if cards and word not in ("sat", "hat", "cat"):
        return [f"#{cards['suit']}{rank}" for rank in cards["ranks"]]
    if re.fullmatch(r"AKQ?J?|KQJ?|QJ", text):
        return [f"%{rank}" for rank in text]
    return [word if re.fullmatch(r"[a-z']+", word) else "?"]


def _with_cards(words: list[_Word]) -> list[_Word]:
    """Joins "the ace and king of hearts" or "heart ace" into cards, before "and" can end a clause."""
    said = [word for word in words if word.symbol]
    text = "".join(f"{word.symbol} " for word in said)
    # In "to the ace, king of clubs" the ace is not a club.
    several = r"(?<!to )(?<!with )(?<!'s )%\w (?:(?:(?:, )?%\w )*(?:, )?and %\w |(?:%\w )+)"
    more = r"(?:(?:and )?%\w (?!of ))*"
    rank_first = rf"(?:{several}|(?:{_RANK}|a) )of \$\w+ "
    named = rf"(?<!\S)(?:{rank_first}|\$\w+ (?:%\w|=(?:[2-9]|10)(?! times| rounds| tricks)) {more})"
    listed = r"(?<!\S)(?:#\w+ (?:(?:and )?%\w (?!of ))+|%\w (?:(?:, |and )%\w (?!of ))+)"
    for found in reversed(list(re.finditer(f"{named}|{listed}", text))):
        first = text.count(" ", 0, found.start())
        run = said[first : first + found[0].count(" ")]
        suit = _suit_among([one.symbol for one in run])
        ranks = [_rank(one.symbol) for one in run if one.symbol[0] in "%=#" or one.symbol == "a"]
        joined = [
            _Word(f"#{suit}{rank}" if suit else f"%{rank}", run[0].start, run[-1].end) for rank in ranks
        ]
        words[words.index(run[0]) : words.index(run[-1]) + 1] = joined
    return words


def _rank(symbol: str) -> str:
    return "T" if symbol == "=10" else symbol[-1].upper()


def _suit_among(symbols: list[str]) -> str:
    suits = (symbol[1:] if symbol[0] == "$" else symbol[1] for symbol in symbols if symbol[0] in "$#")
    return next(suits, "")

"""Every sentence, by id. `catalogue.py` says how an entry is written."""

from revoke.wording.catalogue import section, speaking, word, words

__all__ = ["section", "speaking", "word", "words"]

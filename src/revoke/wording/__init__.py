"""Every sentence, by id. `catalogue.py` says how an entry is written."""

from revoke.wording.catalogue import section, speaking, spelt, word, words

__all__ = ["section", "speaking", "spelt", "word", "words"]

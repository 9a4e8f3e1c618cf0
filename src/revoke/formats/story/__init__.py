"""The play as the players tell it, read by the small grammar in `docs/accounts.md`."""

from revoke.formats.story.phrases import read_story
from revoke.formats.story.tricks import Setting

__all__ = ["Setting", "read_story"]

"""The play as the players tell it, read by the small grammar in `docs/accounts.md`."""

from revoke.formats.story.phrases import read_story

__all__ = ["read_story"]

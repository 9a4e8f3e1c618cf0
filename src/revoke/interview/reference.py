"""The quick reference for the table."""

from revoke.wording import section, words

_TOPICS = ("asking", "established", "transfer", "penalty-cards", "trick-12", "dummy", "late")


def reference() -> dict[str, list[str]]:
    """Each heading, with its points."""
    return {
        words(f"reference.{topic}"): [
            words(f"reference.{key}") for key in section("reference") if key.startswith(f"{topic}-")
        ]
        for topic in _TOPICS
    }

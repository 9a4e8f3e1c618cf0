"""Law 43B: what it costs when a dummy who has lost his rights (43A2) is the first to speak."""

from revoke.facts.incident import Incident, Missing, Revoke
from revoke.facts.terms import Role
from revoke.laws.law61 import raised_by


def spoke_without_rights(incident: Incident, revoke: Revoke) -> bool:
    if raised_by(incident, revoke) is not Role.DUMMY:
        return False
    if incident.dummy_lost_rights is None:
        raise Missing("dummy_lost_rights", (incident._replace(dummy_lost_rights=v) for v in (False, True)))
    return incident.dummy_lost_rights


def charged_though_corrected(incident: Incident, revoke: Revoke) -> bool:
    """43B2b: dummy queried a card from declarer's hand. It is replaced, and Law 64 applies all the same."""
    return incident.role(revoke) is Role.DECLARER and spoke_without_rights(incident, revoke)


def forfeits_rectification(incident: Incident, revoke: Revoke) -> bool:
    """43B3: dummy pointed out a defender's revoke. Play goes on as though nothing had happened."""
    return incident.role(revoke) is Role.DEFENDER and spoke_without_rights(incident, revoke)

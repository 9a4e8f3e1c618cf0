"""Law 86: team play."""

from revoke.facts.incident import Incident
from revoke.laws.findings import Finding, Point
from revoke.laws.rectification import Award


def b1_result_at_the_other_table(incident: Incident, *awards: Award) -> Finding | None:
    """A clearly favourable result there rules out an artificial score. Only the director can say if it is one."""
    at_teams = incident.field is not None and incident.field.scoring.is_a_match
    if not (at_teams and any(award.artificial for award in awards)):
        return None
    return Finding("86B1", Point.OTHER_TABLE_HAS_A_RESULT)

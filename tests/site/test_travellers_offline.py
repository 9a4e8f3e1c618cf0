"""A Bridgemate file on the installed site, with the network off."""

from travellers.jet import bws, result

from revoke.app.routes import answer
from tests.site.phones import ask


def test_a_bridgemate_file_reads_as_it_does_on_the_desktop(offline_page):
    data = bws(result(1, "S,4 S,-2,H10"), result(2, "N,3 NT,+1"), result(3, Remarks="40%-60%"))
    query = {"board": "1", "ns_pair": "1", "scoring": "matchpoints"}
    read = ask(offline_page, "traveller", data, **query)
    assert read == answer("traveller", data, query)
    assert read["field"]["scores_ns"] == [430, "A5050"]

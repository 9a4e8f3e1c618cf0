"""The web app: the public API, the interview and the analysis page. It keeps no state."""

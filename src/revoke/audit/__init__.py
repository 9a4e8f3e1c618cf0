"""Replay every board of an archive, and tell its revokes from its typing slips."""

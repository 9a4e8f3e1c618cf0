"""Revoke rulings for contract bridge directors."""

"""The steps of `scripts/build-site`. They need only the standard library, and fetch the rest."""

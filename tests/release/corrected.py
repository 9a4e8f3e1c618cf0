"""Results that a release got wrong. Correcting one is no break, but it is said here, and its right value is a test.

A row is (case, key, reason). The case is the name in the test's id. The key is as the failure prints it, such as
`tricks.ruled` or `cites.64B3`, and covers what is under it. Several keys are separated by spaces; `*` is the whole
ruling. A row that covers no difference fails.
"""

CORRECTED: list[tuple[str, str, str]] = []

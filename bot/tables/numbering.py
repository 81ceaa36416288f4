"""The numbers by which a button names a decision, a plan or a proposal.

Counting alone would not do: on a disk that was put back to an earlier day, the count would come
again, and an old button would answer a new question. So the leading digits are random.
"""

import secrets

_COUNTS = 10**6


def after(number: int) -> int:
    return secrets.randbelow(10**6) * _COUNTS + count(number) + 1


def count(number: int) -> int:
    """The part that chance may depend on, so that a seed always gives the same game."""
    return number % _COUNTS

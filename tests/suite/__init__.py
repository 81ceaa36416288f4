"""One suite for every registered game. `pytest tests/suite -k KEY` runs it for one.

`SUITE_EFFORT=10` in the environment plays and samples ten times as much.
"""

import pytest

pytest.register_assert_rewrite(
    "tests.suite.planning", "tests.suite.screens", "tests.suite.secrecy", "tests.suite.turns"
)

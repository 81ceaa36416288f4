"""The suite that every game must pass, which `turnwise check-game KEY` runs. It needs no pytest.

To run it among your own tests:

    @pytest.mark.parametrize("check", checks(GAME), ids=str)
    def test_the_game(check):
        check.run()

`SUITE_EFFORT=10` in the environment plays and samples ten times as much.
"""

from bot.testing.kit import Kit
from bot.testing.secrecy import Leak
from bot.testing.suite import Check, checks

__all__ = ["Check", "Kit", "Leak", "checks"]

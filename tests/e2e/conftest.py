import pytest


@pytest.fixture(autouse=True)
def _always_the_same_deals(same_deals):
    """Also for the tests that start a bot of their own."""

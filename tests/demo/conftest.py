"""One Chromium for a whole module. So these tests and their fixtures share its event loop."""

import os

import pytest
import pytest_asyncio

from tests.demo.browser import chromium, find_chromium


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    if find_chromium() is None:
        missing = "The page's tests need Chromium on PATH (on Debian: apt-get install chromium)."
        if os.environ.get("CI") == "true":
            pytest.fail(missing)
        pytest.skip(missing)
    async with chromium() as browser:
        yield browser

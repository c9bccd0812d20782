from functools import partial

import pytest
import pytest_asyncio
from web_player import Server, browser, launched


@pytest.fixture
def server(home):
    with Server() as server:
        yield server


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def chromium():
    async with launched() as chromium:
        yield chromium


@pytest.fixture
def visit(server, chromium):
    """Opens an address in a new profile. The test must run in the session's event loop."""
    return partial(browser, server, chromium=chromium)

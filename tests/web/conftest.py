import pytest
from web_player import Server


@pytest.fixture
def server(home):
    with Server() as server:
        yield server

import pytest


@pytest.fixture(autouse=True)
def _always_compiled(compiled):
    pass

import pytest


@pytest.fixture(autouse=True)
def _new_devices(first_visit):
    """Reviews are stored in the background, so one could arrive in the next test."""

import pytest

from sorry.lab.simulation.engine import get_ready
from sorry.lab.simulation.plan import make_plan


@pytest.fixture(autouse=True, scope="session")
def _compiled_engine():
    """Or the first few seconds of games would be played in plain Python, only to compile in the end."""
    get_ready(make_plan(None, "random,random", 0), progress=False)

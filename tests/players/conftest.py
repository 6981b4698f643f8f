import pytest


@pytest.fixture(params=["server", "servers"], ids=["sqlite", "postgres"])
def any_server(request):
    return request.getfixturevalue(request.param)

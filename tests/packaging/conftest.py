import pytest
from projects import ROOT, cmake


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """Where the shared library of build/ is installed."""
    prefix = tmp_path_factory.mktemp("prefix")
    cmake("--install", ROOT / "build", "--prefix", prefix)
    return prefix

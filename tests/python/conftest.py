import sys
import sysconfig

import pytest


@pytest.fixture(autouse=True)
def _the_gil_stays_off():
    """An import or a setting can turn the GIL on, and then no test would reach the games' lock."""
    yield
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        assert not sys._is_gil_enabled()

"""How the tests run CMake on outside projects.

Most projects are only configured, since the commands that CMake writes show what they would get.
"""

import json
import subprocess
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def cmake(*arguments, program="cmake"):
    result = subprocess.run([program, *arguments], capture_output=True, text=True)
    assert result.returncode == 0, " ".join(result.stderr.split())
    assert "Warning (dev)" not in result.stderr


def configure(source, build, *options, program="cmake"):
    """The commands that would compile the project."""
    options = ["-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *options]
    cmake("-S", source, "-B", build, *options, program=program)
    listed = build / "compile_commands.json"
    return [entry["command"] for entry in json.loads(listed.read_text())] if listed.exists() else []


def package(folder, owner, version="3.11.0"):
    """Writes a stand-in for an installed nlohmann/json, which defines JSON_OF_THE_owner."""
    folder.mkdir(parents=True)
    (folder / "nlohmann_jsonConfig.cmake").write_text(f"""
        if(NOT TARGET nlohmann_json::nlohmann_json)
            add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
            target_compile_definitions(nlohmann_json::nlohmann_json INTERFACE JSON_OF_THE_{owner})
        endif()""")
    (folder / "nlohmann_jsonConfigVersion.cmake").write_text(f"""
        set(PACKAGE_VERSION {version})
        if(NOT PACKAGE_VERSION VERSION_LESS PACKAGE_FIND_VERSION)
            set(PACKAGE_VERSION_COMPATIBLE TRUE)
        endif()""")
    return folder

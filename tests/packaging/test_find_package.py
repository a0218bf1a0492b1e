"""What the installed package gives a project that has dependencies of its own.

It needs the release build in build/, and CMake 3.22 in build/old-cmake. The projects are only
configured, since the commands that CMake writes show what they would get.
"""

import json
import re
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def cmake(*arguments, program="cmake"):
    result = subprocess.run([program, *arguments], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "Warning (dev)" not in result.stderr


def configure(source, build, *options, program="cmake"):
    """The commands that would compile the project."""
    options = ["-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *options]
    cmake("-S", source, "-B", build, *options, program=program)
    listed = build / "compile_commands.json"
    return [entry["command"] for entry in json.loads(listed.read_text())] if listed.exists() else []


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("prefix")
    cmake("--install", ROOT / "build", "--prefix", prefix)
    return prefix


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


@pytest.fixture
def owners(prefix, tmp_path):
    """Configures json/ twice, as a rebuild does. Gives whose nlohmann/json each program gets."""

    def owners(steps, *options, machine="3.11.0"):
        if machine:
            package(tmp_path / "machine/share/cmake/nlohmann_json", "MACHINE", machine)
        places = zip(("TOP", "SUBFOLDER", "LAST"), steps.split("|"), strict=False)
        options = [
            *options,
            *(f"-D{place}={';'.join(names.split())}" for place, names in places),
            f"-DCMAKE_PREFIX_PATH={prefix}",
            f"-DCMAKE_INSTALL_PREFIX={tmp_path}/machine",  # It is searched as /usr is.
            f"-DOTHER_PACKAGE={package(tmp_path / 'other', 'PROJECT')}",
            "-DCMAKE_IGNORE_PREFIX_PATH=/;/usr;/usr/local",
        ]
        first, second = (configure(HERE / "json", tmp_path / "build", *options) for _ in range(2))
        assert first == second
        return re.findall(r"JSON_OF_THE_(\w+)", " ".join(first))

    return owners


@pytest.mark.parametrize("machine", ["3.11.0", None])
@pytest.mark.parametrize(
    "steps",
    [
        "find add link",
        "find fetch link",
        "find search link",
        "find link add",
        "find | add link",
        "find | link | add",
        "add find present link",
        "fetch | component link",
        "search component link",
        "| search find link",
        "override find present link",
        "override component link",
        "| point find present link",
    ],
)
def test_the_projects_own_json_wins(owners, steps, machine):
    assert owners(steps, machine=machine) == ["PROJECT"] * 2


@pytest.mark.parametrize(
    "steps", ["component add link", "| find link | fetch", "find | search link"]
)
def test_it_wins_though_the_machines_json_was_counted_on(owners, steps):
    assert owners(steps) == ["PROJECT"] * 2


@pytest.mark.parametrize(
    "steps",
    [
        "find present link",
        "component link",
        "find component find link",
        "find | link",
        "| find link",
        "| find | find link",
        "find try link",
    ],
)
def test_the_machines_json_needs_no_search(owners, steps):
    assert owners(steps) == ["MACHINE"] * 2


@pytest.mark.parametrize(
    ("machine", "options"),
    [(None, []), ("3.7.3", []), ("3.11.0", ["-DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON"])],
)
class TestWithoutJson:
    def test_the_target_is_missing(self, owners, machine, options):
        assert owners("find absent | find absent | absent", *options, machine=machine) == []

    def test_the_component_is_refused(self, owners, machine, options):
        with pytest.raises(AssertionError, match="No component 'json'"):
            owners("component", *options, machine=machine)


@pytest.mark.parametrize(("steps", "owner"), [("find", "MACHINE"), ("add;find", "PROJECT")])
def test_an_older_cmake_gets_json_too(prefix, tmp_path, steps, owner):
    machine = package(tmp_path / "machine", "MACHINE")
    options = [f"-DTOP={steps}", "-DSUBFOLDER=link", f"-DCMAKE_PREFIX_PATH={prefix};{machine}"]
    old = ROOT / "build/old-cmake/bin/cmake"
    commands = configure(HERE / "json", tmp_path / "build", *options, program=old)
    assert re.findall(r"JSON_OF_THE_(\w+)", " ".join(commands)) == [owner] * 2


def test_the_source_is_not_taken_for_the_installed_package(prefix, tmp_path):
    configure(HERE / "json", tmp_path, "-DTOP=find", f"-DCMAKE_PREFIX_PATH={ROOT};{prefix}")
    assert f"tictactoe_DIR:PATH={prefix}/" in (tmp_path / "CMakeCache.txt").read_text()


def test_the_option_for_msvc_reaches_only_cpp(tmp_path):
    (tmp_path / "msvc.cmake").write_text("set(CMAKE_CXX_COMPILER_ID MSVC)")
    (tmp_path / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.24)
        project(consumer C CXX)
        include(msvc.cmake)
        set(CMAKE_PROJECT_tictactoe_INCLUDE {tmp_path}/msvc.cmake)
        add_subdirectory({ROOT} tictactoe)
        add_executable(mixed {HERE}/c/main.c {HERE}/cpp/main.cpp)
        target_link_libraries(mixed PRIVATE tictactoe::tictactoe)""")
    commands = configure(tmp_path, tmp_path / "build")
    reached = {Path(line).name: "/constexpr" in line for line in commands if "mixed.dir" in line}
    assert reached == {"main.c": False, "main.cpp": True}

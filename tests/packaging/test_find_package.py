"""What the installed package gives a project that has dependencies of its own.

It needs the release build in build/, and Ninja.
"""

import re
import subprocess
from pathlib import Path

import pytest
from projects import HERE, ROOT, cmake, configure, package


@pytest.fixture
def owners(prefix, tmp_path):
    """Configures json/ twice, as a rebuild does. Gives whose nlohmann/json each program gets."""

    def owners(steps, machine="3.11.0"):
        if machine:
            package(tmp_path / "machine/share/cmake/nlohmann_json", "MACHINE", machine)
        places = zip(("TOP", "SUBFOLDER", "LAST"), steps.split("|"), strict=False)
        options = [
            *(f"-D{place}={';'.join(names.split())}" for place, names in places),
            f"-DCMAKE_PREFIX_PATH={prefix}",
            f"-DCMAKE_INSTALL_PREFIX={tmp_path}/machine",  # It is searched as /usr is.
            f"-DOTHER_PACKAGE={package(tmp_path / 'other', 'PROJECT')}",
            "-DCMAKE_IGNORE_PATH=/usr/share/cmake/nlohmann_json",
        ]
        build = tmp_path / "build"
        first, second = (configure(HERE / "json", build, *options) for _ in "12")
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
        "find search try link",
        "add find link",
        "add optional link",
        "fetch | component link",
        "search component link",
        "| search find link",
        "override component link",
        "find override component link",
    ],
)
def test_the_projects_own_json_serves(owners, steps, machine):
    assert owners(steps, machine) == ["PROJECT"] * 2


@pytest.mark.parametrize("steps", ["component try link", "optional link", "find component link"])
def test_the_component_finds_the_machines_json(owners, steps):
    assert owners(steps) == ["MACHINE"] * 2


@pytest.mark.parametrize("steps", ["find plain", "find override plain"])
def test_nothing_is_looked_for_unasked(owners, steps, tmp_path):
    assert owners(steps) == []
    assert "json_DIR" not in (tmp_path / "build/CMakeCache.txt").read_text()


@pytest.mark.parametrize("machine", [None, "3.7.3"])
class TestWithoutJson:
    def test_the_optional_component_is_not_found(self, owners, machine):
        assert owners("optional link", machine) == []

    def test_the_required_one_names_the_package(self, owners, machine):
        with pytest.raises(AssertionError, match=r'Could not find a .* "nlohmann_json"'):
            owners("component", machine)


def project(folder, prefix, text):
    start = "cmake_minimum_required(VERSION 3.10)\nproject(consumer NONE)\n"
    (folder / "CMakeLists.txt").write_text(start + text)
    configure(folder, folder / "build", f"-DCMAKE_PREFIX_PATH={prefix}")


@pytest.mark.parametrize("name", ["tictactoe", "TicTacToe"])
def test_an_unknown_component_is_refused(prefix, tmp_path, name):
    project(tmp_path, prefix, f"find_package({name} REQUIRED OPTIONAL_COMPONENTS nonsense)")
    with pytest.raises(AssertionError, match="There is no component 'nonsense'"):
        project(tmp_path, prefix, f"find_package({name} REQUIRED COMPONENTS nonsense)")


@pytest.mark.parametrize("components", ["", "COMPONENTS json", "OPTIONAL_COMPONENTS json other"])
def test_the_callers_variables_are_kept(prefix, tmp_path, components):
    text = f"""
        function(record file)
            get_cmake_property(names VARIABLES)
            foreach(name IN LISTS names)
                file(APPEND ${{CMAKE_BINARY_DIR}}/${{file}} "${{name}}=${{${{name}}}}\\n")
            endforeach()
        endfunction()
        set(component mine)
        string(REGEX MATCH "(kept)" found kept)
        record(before)
        find_package(tictactoe 1.4 REQUIRED {components})
        record(after)"""
    project(tmp_path, prefix, text)
    before, after = (
        set((tmp_path / "build" / name).read_text().splitlines()) for name in ("before", "after")
    )
    assert "CMAKE_MATCH_1=kept" in after
    usual = "ARGV|file=|tictactoe_" + (r"|\w*nlohmann_json|NLOHMANN" if components else "")
    assert [line for line in before ^ after if not re.match(usual, line)] == []


@pytest.mark.parametrize(
    ("options", "debug_name"), [([], "tictactoed"), (["-DCMAKE_DEBUG_POSTFIX=_g"], "tictactoe_g")]
)
def test_debug_does_not_replace_release(tmp_path, options, debug_name):
    library, prefix = tmp_path / "library", tmp_path / "prefix"
    quick = ["-DTICTACTOE_BUILD_EXAMPLES=OFF", "-DBUILD_TESTING=OFF", "-DCMAKE_UNITY_BUILD=ON"]
    several = ["-G", "Ninja Multi-Config", "-DCMAKE_CXX_FLAGS_RELEASE="]
    cmake("-S", ROOT, "-B", library, *several, *quick, *options)
    for kind in ("Release", "Debug"):
        cmake("--build", library, "--config", kind)
        cmake("--install", library, "--config", kind, "--prefix", prefix)

    app = tmp_path / "app"
    cmake("-S", HERE / "c", "-B", app, *several, "-DWAY=find_package", f"-Dtictactoe_ROOT={prefix}")
    for kind in ("Debug", "Release", "RelWithDebInfo"):
        cmake("--build", app, "--config", kind)
        needed = subprocess.check_output(["ldd", app / kind / "consumer"], text=True)
        assert f"lib{debug_name if kind == 'Debug' else 'tictactoe'}.so" in needed


def test_a_downloaded_json_is_exported_by_its_name(tmp_path):
    download = f"-DFETCHCONTENT_SOURCE_DIR_NLOHMANN_JSON={HERE}/json/copy"
    configure(ROOT, tmp_path, download, "-DBUILD_TESTING=OFF")
    exported = next(tmp_path.rglob("tictactoe-targets.cmake")).read_text()
    assert "nlohmann_json::nlohmann_json" in exported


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

"""Every target links in every layout of project, shared and static, with old and new CMake.

It needs the release build in build/, and each CMake in build/cmake-VERSION.
"""

import itertools
import subprocess

import pytest
from projects import HERE, ROOT, cmake, configure, package

# The steps of the top folder, and then those of the subfolders `one` and `two`. `library` makes a
# library that links a target of ours as PUBLIC, and `program` makes a program that uses it.
LAYOUTS = {
    "top folder": "find library program",
    "subfolder": "one | find library program",
    "passed down": "find one | library program",
    "passed up": "one program | find library",
    "passed to a sibling": "one two | find library | program",
    "found twice": "find find library program",
    "found above and below": "find one program | find library",
    "found in two siblings": "one two | find library | find program",
    "embedded": "embed library program",
    "embedded in a sibling": "one two | embed library | program",
    "embedded and found": "embed find library program",
    "embedded and found below": "embed one program | find library",
}

TARGETS = {
    "c": "tictactoe::c",
    "c++": "tictactoe::tictactoe",
    "json": "tictactoe::tictactoe nlohmann_json::nlohmann_json",
    "short json": "tictactoe::json",
}

# To embed the library is to build it, which takes CMake 3.24.
CELLS = [
    cell
    for cell in itertools.product(
        ["3.20", "3.24", "newest"], ["shared", "static"], LAYOUTS, TARGETS
    )
    if not (cell[0] == "3.20" and "embed" in LAYOUTS[cell[2]])
]


def write_project(folder, layout, target):
    """Writes the project as the manual's recipe for that target says."""
    find_json = "find_package(nlohmann_json REQUIRED)\n"
    is_short = target == "short json"
    commands = {
        "one": "add_subdirectory(one)",
        "two": "add_subdirectory(two)",
        "find": f"find_package(tictactoe REQUIRED {'COMPONENTS json' * is_short})",
        "embed": f"{find_json * is_short}add_subdirectory({ROOT} tictactoe)",
        "library": f"""{find_json * (target == "json")}
            add_library(library STATIC {folder}/library.c)
            target_link_libraries(library PUBLIC {TARGETS[target]})""",
        "program": f"""
            add_executable(program {HERE}/{"c/main.c" if target == "c" else "cpp/main.cpp"})
            target_link_libraries(program PRIVATE library)
            add_library(older OBJECT EXCLUDE_FROM_ALL {HERE}/cpp/older.cpp)
            target_link_libraries(older PRIVATE library)""",
    }
    (folder / "library.c").write_text("int answer = 42;\n")
    start = """
        cmake_minimum_required(VERSION 3.20)
        project(consumer C CXX)
        set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
        set(CMAKE_CXX_STANDARD 14)"""
    for name, steps in zip((".", "one", "two"), LAYOUTS[layout].split("|"), strict=False):
        (folder / name).mkdir(exist_ok=True)
        lines = [start * (name == "."), *(commands[step] for step in steps.split())]
        (folder / name / "CMakeLists.txt").write_text("\n".join(lines))


@pytest.fixture(scope="module")
def prefixes(prefix, tmp_path_factory):
    build, static = tmp_path_factory.mktemp("build"), tmp_path_factory.mktemp("static")
    quick = ["-DTICTACTOE_BUILD_EXAMPLES=OFF", "-DBUILD_TESTING=OFF", "-DCMAKE_UNITY_BUILD=ON"]
    configure(ROOT, build, "-DBUILD_SHARED_LIBS=OFF", "-DCMAKE_BUILD_TYPE=Debug", *quick)
    cmake("--build", build)
    cmake("--install", build, "--prefix", static)
    return {"shared": prefix, "static": static}


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("layouts")
    package(scratch / "json", "MACHINE")
    return scratch


@pytest.mark.parametrize(("version", "kind", "layout", "target"), CELLS)
def test_the_program_gets_the_library(prefixes, scratch, version, kind, layout, target):
    # Cells share a build folder, so that CMake examines the compilers only once.
    build, program = scratch / f"{version}-{kind}", ROOT / f"build/cmake-{version}/bin/cmake"
    for earlier in list(build.rglob("program.dir/link.txt")):
        earlier.unlink()
    write_project(scratch, layout, target)
    options = [f"-DCMAKE_PREFIX_PATH={prefixes[kind]}", f"-Dnlohmann_json_DIR={scratch}/json"]
    options.append(f"-DBUILD_SHARED_LIBS={kind == 'shared'}")
    commands = configure(scratch, build, *options, program=program)

    is_embedded = "embed" in LAYOUTS[layout]
    [compiling] = [command for command in commands if "older.dir" in command]
    [linking] = [path.read_text() for path in build.rglob("program.dir/link.txt")]
    assert f"{ROOT if is_embedded else prefixes[kind]}/include" in compiling
    assert ("++14" in compiling) == (target == "c")
    assert ("JSON_OF_THE_MACHINE" in compiling) == ("json" in target)
    assert ("libtictactoe.so" if kind == "shared" else "libtictactoe.a") in linking
    assert (str(prefixes[kind]) in linking) != is_embedded

    if target == "c" and not is_embedded:  # These take no time to build.
        cmake("--build", build, program=program)
        assert subprocess.check_output(build / "program") == b"2\n"


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("is_shared", [True, False])
def test_every_target_tells_of_a_dll(tmp_path, target, is_shared):
    write_project(tmp_path, "embedded in a sibling", target)
    (tmp_path / "windows.cmake").write_text("set(WIN32 ON)")
    as_windows = f"-DCMAKE_PROJECT_tictactoe_INCLUDE={tmp_path}/windows.cmake"
    commands = configure(
        tmp_path, tmp_path / "build", as_windows, f"-DBUILD_SHARED_LIBS={is_shared}"
    )
    [compiling] = [command for command in commands if "program.dir" in command]
    assert ("-DTTT_USING_DLL" in compiling) == is_shared

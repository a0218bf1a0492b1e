"""Compiles and runs the blocks of code in the README and the manual, except for bat, js and jsx.

A `text` block straight after one holds its output. It needs the Python package installed. The
shell commands run in a copy of the checkout, so they neither need nor disturb build/.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), ROOT / "examples/README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", re.DOTALL | re.MULTILINE)
LINK = "-Wall -Wextra -Werror $(pkg-config --cflags --libs tictactoe) -o app && ./app"

# For each language, the file that a block goes into and the command that runs it.
RECIPES = {
    "cpp": ("main.cpp", f"c++ -std=c++20 main.cpp {LINK}"),
    "c": ("main.c", f"cc -std=c99 -pedantic main.c {LINK}"),
    "python": ("main.py", f"'{sys.executable}' main.py"),
    "cmake": ("CMakeLists.txt", "cmake -B build -DCMAKE_PREFIX_PATH=~/.local && make -C build"),
}

BLOCKS = [
    pytest.param(*match.groups(), id=f"{page.name}-{match[1]}-{number}")
    for page in PAGES
    for number, match in enumerate(BLOCK.finditer(page.read_text()))
    if match[1] not in ("text", "bat", "js", "jsx")  # tests/web runs the JavaScript.
]


def first_block(language, start=""):
    blocks = (block.values for block in BLOCKS)
    return next(code for kind, code, _ in blocks if kind == language and code.startswith(start))


def run(command, folder, environment):
    result = subprocess.run(
        ["bash", "-ec", command],
        cwd=folder,
        env=environment,
        text=True,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    assert result.returncode == 0, result.stdout
    return result.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    copy = tmp_path_factory.mktemp("checkout")
    files = "git ls-files -z --cached --others --exclude-standard"
    run(f"{files} | tar --null -T - -c | tar -C '{copy}' -x", ROOT, os.environ)
    return copy


@pytest.fixture(scope="module")
def newcomer(checkout, tmp_path_factory):
    """The environment of someone who has installed as the README says, and set nothing."""
    environment = {"HOME": str(tmp_path_factory.mktemp("home")), "PATH": os.environ["PATH"]}
    run(first_block("sh", "cmake -B build -DBUILD_TESTING"), checkout, environment)
    return environment


@pytest.fixture(scope="module")
def with_paths(newcomer):
    prefix = Path(newcomer["HOME"], ".local")
    libraries = next(prefix.rglob("pkgconfig")).parent
    return newcomer | {
        "PATH": f"{prefix}/bin:{newcomer['PATH']}",
        "PKG_CONFIG_PATH": f"{libraries}/pkgconfig",
        "LD_LIBRARY_PATH": str(libraries),
    }


@pytest.fixture
def project(tmp_path):
    """A folder with the README's project and the sample transcripts."""
    shutil.copytree(ROOT / "examples/file-runner/transcripts", tmp_path, dirs_exist_ok=True)
    (tmp_path / "main.cpp").write_text(first_block("cpp"))
    (tmp_path / "main.c").write_text(first_block("c"))
    (tmp_path / "CMakeLists.txt").write_text(first_block("cmake"))
    return tmp_path


@pytest.mark.parametrize(("language", "code", "output"), BLOCKS)
def test_block(language, code, output, checkout, newcomer, with_paths, project):
    if language == "console":
        for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", code, re.MULTILINE):
            assert run(command, project, with_paths).strip() == expected.strip()
    elif code.startswith("./build.sh"):
        # These take minutes, so .ci/run runs them once, and this checks that it does.
        script = (ROOT / ".ci/run").read_text()
        for line in code.splitlines():
            command = line.split("#")[0].strip()
            assert re.search(rf"^ +{re.escape(command)} ", script, re.MULTILINE)
    elif code.endswith("build/app\n"):
        assert run(code, project, newcomer).endswith("Player 1 wins!\n")
    elif language == "sh":
        printed = run(code, checkout, newcomer)
        assert output is None or printed == output
    else:
        name, command = RECIPES[language]
        (project / name).write_text(code)
        printed = run(command, project, with_paths)
        assert output is None or printed == output


def test_installing_builds_no_tests(checkout, newcomer):
    assert (checkout / "build/bin/ttt-console").exists()
    assert not (checkout / "build/tests").exists()


@pytest.fixture(scope="module")
def both_installed(checkout, newcomer):
    options = "-DCMAKE_DEBUG_POSTFIX=d -DTICTACTOE_BUILD_EXAMPLES=OFF -DBUILD_TESTING=OFF"
    run(f"cmake -B debug -DCMAKE_BUILD_TYPE=Debug {options}", checkout, newcomer)
    run("cmake --build debug -j 2 && cmake --install debug --prefix ~/.local", checkout, newcomer)


@pytest.mark.usefixtures("both_installed")
@pytest.mark.parametrize("kind", ["Debug", "Release", "RelWithDebInfo", "MinSizeRel", "Mine", ""])
def test_only_a_debug_build_gets_the_debug_library(kind, newcomer, with_paths, project):
    name = "tictactoed" if kind == "Debug" else "tictactoe"
    build = f"cmake -B build -DCMAKE_BUILD_TYPE={kind} -DCMAKE_PREFIX_PATH=~/.local"
    run(f"{build} && cmake --build build && build/app", project, newcomer)
    assert f"lib{name}.so" in run("ldd build/app", project, newcomer)
    assert f"-l{name}" in run(f"pkg-config --libs {name}", project, with_paths).split()
    assert "libtictactoe.so" in run("ldd ~/.local/bin/ttt-console", project, newcomer)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links(page):
    prose = BLOCK.sub("", page.read_text())
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)

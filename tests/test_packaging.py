import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]
SHIPPED = ("dyncent_sql", "sql", "reports", "pyproject.toml", "README.md")


def packages_of(home):
    return Path(sysconfig.get_path("purelib", vars={"base": home}))


def files_in(folder):
    found = (each for each in folder.rglob("*") if "__pycache__" not in each.parts)
    return {each.relative_to(folder) for each in found if each.is_file()}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """An environment with the project's wheel in it."""
    tmp_path = tmp_path_factory.mktemp("wheel")
    source, home = tmp_path / "source", tmp_path / "home"
    source.mkdir()
    for name in SHIPPED:
        if (PROJECT / name).is_dir():
            caches = shutil.ignore_patterns("__pycache__")
            shutil.copytree(PROJECT / name, source / name, ignore=caches)
        else:
            shutil.copy(PROJECT / name, source)
    venv.create(home)
    python = home / "bin" / "python"
    pip = [sys.executable, "-m", "pip", "--quiet"]
    build = ["wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, source]
    subprocess.run([*pip, *build], check=True)
    [wheel] = tmp_path.glob("*.whl")
    subprocess.run(
        [*pip, "--python", python, "install", "--no-deps", wheel], check=True
    )
    shutil.rmtree(source)

    # The dependencies are borrowed, by plain paths that bring no editable install.
    packages = packages_of(home)
    borrowed = [each for each in sys.path if each.endswith("site-packages")]
    (packages / "borrowed.pth").write_text("\n".join(borrowed))
    where = "import dyncent_sql.sql as found; print(found.__file__)"
    found = subprocess.check_output([python, "-c", where], cwd=tmp_path, text=True)
    assert found.startswith(str(packages))
    return home


def run(installed, source, folder, **variables):
    done = subprocess.run(
        [installed / "bin" / "dyncent", "run", source],
        cwd=folder,
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_wheel_holds_every_source_file(installed):
    shipped = packages_of(installed) / "dyncent_sql"
    assert files_in(PROJECT / "dyncent_sql") <= files_in(shipped)
    for name in "sql", "reports":
        assert files_in(PROJECT / name) == files_in(shipped / name)


def test_a_wheel_runs_the_main_job_with_nowhere_to_keep_a_cache(installed, tmp_path):
    # Permissions do not stop root, but a file in the place of a folder stops anyone.
    blocker = packages_of(installed) / "dyncent_sql" / "kernels" / "__pycache__"
    shutil.rmtree(blocker, ignore_errors=True)
    blocker.touch()
    nowhere = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(blocker))
    demo = PROJECT / "datasets" / "synthetic-tweets.jsonl.gz"
    assert "Expected next" in run(installed, demo, tmp_path, **nowhere)
    assert (tmp_path / "synthetic-tweets.html").exists()


def test_a_wheel_runs_a_folder_of_real_posts(installed, data, tmp_path):
    assert "Expected next" in run(installed, data / "posts" / "egu23", tmp_path)
    assert (tmp_path / "egu23.html").exists()

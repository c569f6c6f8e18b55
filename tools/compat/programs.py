"""Finds the programs that the checks need, gets those that are missing, or says how to."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
FOLDER = Path(os.environ.get("COMPAT_FOLDER") or ROOT / ".venv" / "compat")
"""Where fetched programs, installations and screenshots are kept between runs."""
SCREENSHOTS = FOLDER / "screenshots"
PIP_INSTALL = ("-m", "pip", "install", "-q", "--disable-pip-version-check", "--only-binary=:all:")
"""Wheels only: a pinned version that would have to be compiled is a fault."""
PINNED = ("--constraint", str(ROOT / "constraints.txt"))


class Missing(Exception):
    """A program could not be had. The message says how to get it."""


def from_debian(program: str, *packages: str, other: str = "") -> str:
    """The path of a program that these packages provide, and other systems may call `other`."""
    if found := shutil.which(program) or shutil.which(other):
        return found
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        print(f"Getting Debian's {' and '.join(packages)}.", flush=True)
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(
            ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages],
            env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
            stdout=subprocess.DEVNULL,
            check=False,
        )
    if found := shutil.which(program):
        return found
    raise Missing(f"Install {program}; on Debian: sudo apt-get install {' '.join(packages)}")


def from_conda_forge(program: str, package: str, platform: str | None = None) -> str:
    """The path of a program on the PATH, or else at that place in an environment of its own."""
    if not platform and (found := shutil.which(Path(program).name)) and _runs(found):
        return found
    prefix = FOLDER / "-".join(filter(None, (package.replace("=", "-"), platform)))
    manager = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if not (prefix / program).exists() and manager:
        print(f"Getting conda-forge's {package}.", flush=True)
        channel = ("--override-channels", "--channel", "conda-forge")
        foreign = ("--platform", platform) if platform else ()
        create = [manager, "create", "--yes", "--quiet", "--prefix", str(prefix)]
        subprocess.run([*create, *channel, *foreign, package], check=False)
    if (prefix / program).exists():
        return str(prefix / program)
    by_hand = "" if platform else f"put {Path(program).name} on the PATH, or "
    cause = f"{manager} could not get it" if manager else "install micromamba, which can get it"
    raise Missing(f"{package} is needed: {by_hand}{cause} from conda-forge.")


def python(version: str) -> str:
    if sys.version.startswith(f"{version}."):
        return sys.executable
    return from_conda_forge(f"bin/python{version}", f"python={version}")


def wheel() -> str:
    """Builds the project as it is now."""
    folder = FOLDER / "wheel"
    shutil.rmtree(folder, ignore_errors=True)
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(folder)]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    return str(next(folder.glob("*.whl")))


def installed_on(version: str) -> list[str]:
    """Installs the project on that Python, without extras, and returns its command."""
    venv, built = FOLDER / f"venv-{version}", wheel()
    interpreter, environment = str(venv / "bin" / "python"), clean_environment()
    if not Path(interpreter).exists():
        subprocess.run([python(version), "-m", "venv", str(venv)], check=True)
    for how in (PINNED, ("--force-reinstall", "--no-deps")):
        subprocess.run([interpreter, *PIP_INSTALL, *how, built], env=environment, check=True)
    return [str(venv / "bin" / "parlour")]


def clean_environment() -> dict[str, str]:
    """Without the settings that would lead Python to this checkout, or change how it prints."""
    return {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def _runs(program: str) -> bool:
    """A version manager leaves names on the PATH for versions that are not switched on."""
    return subprocess.run([program, "--version"], capture_output=True).returncode == 0

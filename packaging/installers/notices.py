"""The licence notices of everything that a frozen program holds."""

import json
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

from common import apt
from common.commands import Failure
from common.files import files_in
from common.project import ROOT

from .tools import filled

Notices = dict[str, str]  # the text under each heading

_LIBRARIES = ("appdirs", "cffi", "miniaudio", "tqdm", "pyinstaller")
_COMMON = Path("/usr/share/common-licenses")
# Neither Qt's wheels nor Python's LICENSE hold the notices of the code built into them.
_BUILT_IN = {
    "libqt6core6": "Code of others inside Qt",
    "libwebp7": "libwebp, inside Qt's WebP plugin",
    "libpython3.11-minimal": "Code of others inside Python",
}


def text(site_packages: Path, own: Notices, also: Iterable[str] = ()) -> str:
    """`own` are the notices for this kind of package alone, `also` its further libraries."""
    notices = {"Spider Qt": _read(ROOT / "LICENSE")}
    for name in (*_LIBRARIES, *also):
        library = _library(name, site_packages)
        files = (Path(str(file.locate())) for file in library.files or ())
        licences = [file for file in files if _is_licence(file)]
        notices[f"{name} {library.version}"] = _joined(name, licences)
    notices |= own | of_debian(_BUILT_IN)
    for name in ("LGPL-3", "GPL-3", "MPL-2.0", "Apache-2.0"):
        notices[f"The full text of {name}"] = _read(_COMMON / name)
    preface = filled(
        "frozen/notices.txt",
        qt=_library("PySide6_Essentials", site_packages).version,
        contents="\n".join(f"- {heading}" for heading in notices),
    )
    rule = "=" * 78
    return preface + "".join(f"\n\n{rule}\n{h}\n{rule}\n\n{body}" for h, body in notices.items())


def of_linux(site_packages: Path, carried: Iterable[str] = ()) -> str:
    python = {
        f"Python {sysconfig.get_python_version()}": _read(
            Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
        )
    }
    headings = {"libicu72": "ICU, which comes with Qt"} | {name: name for name in carried}
    return text(site_packages, python | of_debian(headings))


def of_debian(headings: dict[str, str]) -> Notices:
    apt.require(*headings)
    return {
        f"{heading} (as Debian records it)": _read(Path("/usr/share/doc", package, "copyright"))
        for package, heading in headings.items()
    }


def of_conda(prefix: Path, names: Iterable[str]) -> Notices:
    records = [json.loads(_read(file)) for file in (prefix / "conda-meta").glob("*.json")]
    by_name = {record["name"]: record for record in records}
    notices = {}
    for name in names:
        folder = Path(by_name[name]["extracted_package_dir"], "info", "licenses")
        texts = [file for file in files_in(folder) if file.suffix.lower() not in (".rtf", ".docx")]
        notices[f"{name} {by_name[name]['version']}"] = _joined(name, texts)
    return notices


def _library(name: str, site_packages: Path) -> Distribution:
    return next(iter(distributions(name=name, path=[str(site_packages)])))


def _is_licence(file: Path) -> bool:
    return ".dist-info" in str(file.parent) and file.name.upper().startswith(("LICEN", "COPYING"))


def _joined(name: str, licences: list[Path]) -> str:
    if not licences:
        raise Failure(f"No licence text was found for {name}.")
    return "\n".join(map(_read, licences))


def _read(file: Path) -> str:
    if not file.exists():
        raise Failure(f"{file} is missing, and the licence notices need it.")
    return file.read_text(encoding="utf-8", errors="replace")

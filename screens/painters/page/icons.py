"""The stylesheet that draws the icons. It is made from the Lucide library, and has only those in use."""

from collections.abc import Iterable
from importlib.resources import files
from urllib.parse import quote
from zipfile import ZipFile


def stylesheet(icons: Iterable[str]) -> str:
    with files("lucide").joinpath("lucide.zip").open("rb") as file, ZipFile(file) as library:
        drawings = {icon: b" ".join(library.read(f"{icon}.svg").split()) for icon in sorted(icons)}
    return "".join(
        f'[data-icon="{icon}"] {{ --icon: url("data:image/svg+xml,{quote(svg, " /=")}"); }}\n'
        for icon, svg in drawings.items()
    )

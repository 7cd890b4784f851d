"""Links lead somewhere. MkDocs checks them too, but cannot say on which line."""

import os
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown.extensions.toc import slugify

from course.faults import Faults, nearest
from course.model import Page, Prose

LINK = re.compile(r"`[^`]*`|<!--.*?-->|\]\(([^)\s]+)", re.DOTALL)
HEADING = re.compile(r"^#+ +(.+?)(?: *\{:? *#([\w-]+) *\})?$", re.MULTILINE)


def check_links(
    page: Page, by_file: dict[Path, Page], places: dict[str, int], faults: Faults
) -> None:
    for address in page.needs:
        if address not in places:
            remedy = nearest(address, places, "Write it as `chapter/lesson`.")
            faults.add(1, f"`needs` names `{address}`, which is not a page.", remedy)
        elif places[address] >= places[page.address]:
            faults.add(1, f"`needs` names `{address}`, which comes later.", "Name earlier lessons.")

    for prose in page.find(Prose):
        for link in LINK.finditer(prose.source):
            if not link[1] or re.match(r"\w+:|//", link[1]):
                continue
            url = urlsplit(link[1])
            line = prose.line + prose.source.count("\n", 0, link.start())
            path = page.file.parent / unquote(url.path) if url.path else page.file
            target = Path(os.path.normpath(path))
            if not target.is_file():
                names = (os.path.relpath(file, page.file.parent) for file in by_file)
                remedy = nearest(url.path, names, "Link to the file: ../chapter/lesson.md.")
                faults.add(line, f"The link `{link[1]}` leads nowhere.", remedy)
            elif url.fragment and target in by_file:
                anchors = _anchors(by_file[target])
                if url.fragment not in anchors:
                    faults.add(
                        line, f"`{link[1]}` names no heading.", nearest(url.fragment, anchors)
                    )


def _anchors(page: Page) -> set[str]:
    headings = (found for prose in page.find(Prose) for found in HEADING.findall(prose.source))
    return {name or slugify(text, "-") for text, name in headings}

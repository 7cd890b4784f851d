"""The Markdown extension that carries finished HTML through Markdown untouched.

A staged page is ordinary Markdown with packed pieces of HTML in it. It needs no hook or plugin,
so MkDocs and Zensical build it alike, and both still see its headings and links.
"""

import re
from base64 import b64decode, b64encode
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

PACKED = re.compile(r"⟦([\w+/=]*)⟧")
SEALED = re.compile(r"⟪([\w+/=]*)⟫")
EDGE = "<!--edge-->"


def pack(html: str) -> str:
    """HTML that stands within a line of prose."""
    return f"⟦{b64encode(html.encode()).decode()}⟧"


def pack_block(html: str) -> str:
    """HTML that no paragraph may wrap. Its tags need not balance."""
    return pack(f"{EDGE}{html}{EDGE}")


def seal(markdown: str) -> str:
    """A whole page. nbconvert would escape its Markdown as HTML, and add styles after it."""
    return f"⟪{b64encode(markdown.encode()).decode()}⟫"


class Unpack(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        if sealed := SEALED.match("".join(lines).lstrip()):
            lines = b64decode(sealed[1]).decode().split("\n")

        def stash(packed: re.Match[str]) -> str:
            return self.md.htmlStash.store(b64decode(packed[1]).decode())

        return [PACKED.sub(stash, line) for line in lines]


class Unwrap(Postprocessor):
    def run(self, text: str) -> str:
        return text.replace(f"<p>{EDGE}", "").replace(f"{EDGE}</p>", "").replace(EDGE, "")


class KeepCodeUntranslated(Treeprocessor):
    def run(self, root: Element) -> None:
        for code in root.iter("code"):
            code.set("translate", "no")


class CourseExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # After Markdown strips its own placeholder marks, and after it puts raw HTML back.
        md.preprocessors.register(Unpack(md), "course", 29)
        md.postprocessors.register(Unwrap(md), "course", 29)
        md.treeprocessors.register(KeepCodeUntranslated(md), "course", 1)


def makeExtension() -> CourseExtension:
    return CourseExtension()

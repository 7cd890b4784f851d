"""Plain words for the errors that beginners meet. Backticks mark code."""

import re
from contextlib import suppress

from kernel.explanations import data, language, names, syntax
from kernel.explanations.mishap import Mishap
from kernel.session import Namespace

# The first rule that has something to say wins, so the particular come before the general.
RULES = [*syntax.RULES, *data.RULES, *names.RULES, *language.RULES]


def explain(exception: BaseException, namespace: Namespace) -> str | None:
    kinds = {kind.__name__ for kind in type(exception).__mro__}
    # A rule looks at the reader's own objects, which may raise anything. The error must still show.
    with suppress(Exception):
        mishap = Mishap(exception, namespace)
        for kind, pattern, words in RULES:
            if kind in kinds and (found := re.search(pattern, mishap.message, re.DOTALL)):
                said = words.format(*found.groups()) if isinstance(words, str) else words(mishap)
                if said:
                    return said
    return None

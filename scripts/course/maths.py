"""LaTeX to MathML at build time, so that a reader downloads no maths script."""

from functools import cache

from math_core import LatexError, LatexToMathML

MathsError = LatexError


@cache
def to_mathml(latex: str, display: bool) -> str:
    return LatexToMathML(fancy_error=False).convert_with_local_state(latex, displaystyle=display)

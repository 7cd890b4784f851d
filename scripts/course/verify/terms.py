"""Every marked term is defined, and introduced before it is used."""

from course.faults import Faults, nearest
from course.model import Course, Page


def check_terms(page: Page, course: Course, places: dict[str, int], faults: Faults) -> None:
    for mark in page.marks:
        term = course.term_for(mark)
        if not term:
            problem = f"`{mark.term}` is not in the glossary."
            faults.add(mark.line, problem, _remedy(mark.term, course))
        elif page.taught and not mark.ahead and places[term.lesson] > places[page.address]:
            problem = f"`{term.plain}` is not introduced until {term.lesson}."
            remedy = f"Do without it, or say that you are looking ahead: [[>{mark.term}]]."
            faults.add(mark.line, problem, remedy)

    marked = {term.plain.lower() for term in course.terms_marked_in(page)}
    for term in page.terms:
        if term.plain.lower() not in marked:
            remedy = f"Write [[{term.plain}]] where the lesson explains it, or drop the term."
            faults.add(term.line, f"`{term.plain}` is defined here but never marked here.", remedy)


def _remedy(name: str, course: Course) -> str:
    for term in course.terms.values():
        if name.lower() in (label.lower() for label in term.standard):
            return f"It is a standard label. Mark the plain term: [[{term.plain}|{name}]]."
    define = "To add a term, define it under `terms:` at the top of the lesson that introduces it."
    return nearest(name.lower(), course.terms, define)

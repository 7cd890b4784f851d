"""The lesson that explains each finding: its address, and the words of the link."""

from kernel.lab.markup import Html, h

LESSONS = {
    "scores": ("grading-a-guesser/two-scores-for-one-guess", "Two scores for one guess"),
    "folds": ("grading-a-guesser/rotating-folds", "Rotating folds"),
    "dials": ("grading-a-guesser/reading-the-dials", "Reading the dials"),
    "units": ("grading-a-guesser/dials-wear-units", "Dials wear units"),
    "packs": ("grading-a-guesser/columns-that-move-as-a-pack", "Columns that move as a pack"),
    "stiff": ("grading-a-guesser/too-stiff-too-jumpy", "Too stiff, too jumpy"),
    "squares": ("guessing-a-number/a-straight-stick", "A straight stick"),
    "curve": ("sorting-into-bins/the-s-curve", "The S-curve"),
    "odds": ("sorting-into-bins/dials-that-multiply-the-odds", "Dials that multiply the odds"),
    "separable": ("sorting-into-bins/rolling-downhill", "Rolling downhill"),
    "cutoff": ("sorting-into-bins/sliding-the-cutoff", "Sliding the cutoff"),
    "wall": ("sorting-into-bins/where-a-straight-wall-fails", "Where a straight wall fails"),
    "skew": ("sorting-into-bins/skewed-piles", "Skewed piles"),
    "bands": ("humble-dials/wobble-bands", "Wobble bands"),
    "leakage": (
        "humble-dials/picking-settings-without-peeking",
        "Picking settings without peeking",
    ),
    "blanks": ("humble-dials/words-and-blanks", "Words and blanks"),
}


def explained_in(*keys: str) -> Html:
    """Links from the lab's own page. They open a new tab, so that the report is not lost."""
    links = [
        h("a", title, href=f"../{address}/", target="_blank", rel="noopener")
        for address, title in (LESSONS[key] for key in keys)
    ]
    return h("p", "Explained in ", Html(" · ".join(links)), class_="lab-lessons")

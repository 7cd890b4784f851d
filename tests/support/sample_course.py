"""A small course with everything that the site's frame, glossary and search have to show."""

from functools import cache

from tests.support.courses import REAL, build_course

FILLER = "\n\n".join(["A paragraph that gives the page some height to scroll through."] * 30)
TWELVE_TERMS = " + ".join(f"w_{{{n}}} x_{{{n}}}" for n in range(1, 13))

STICK = f"""
---
description: Lay a line over the data and measure its misses.
terms:
  dial:
    standard: [coefficient, weight]
    means: The number that a column is multiplied by.
  nudge:
    standard: [intercept, bias]
    means: What is added to every guess, even if a <b> & c.
  parameter:
    means: A number that fitting is free to choose.
---

# A straight stick

A stick has a [[dial]] and a [[nudge]], which are its [[parameters]]. Then read
[the last part](dials.md#the-last-part), with `inline_code` and $x^2$.

$${TWELVE_TERMS}$$

/// pencil | Four pupils

| pupil | hours | score | guess | miss | squared | running total | share of the whole cost |
|---|---|---|---|---|---|---|---|
| first | 3 | 55 | 48 | 7 | 49 | 49 | small |

///

/// tripwire | Signs matter
Keep each sign.
///

```python run id="sum"
# A comment that is long enough to run off the right-hand edge of a narrow page, or of a sheet of paper.
print("forty-two is", 6 * 7)
```

//// exercise | double
Make `twice` double its number.

```python starter
def twice(number):
    return 0
```

```python solution
def twice(aardvark):
    return 2 * aardvark
```

```python checks
call("twice", 4)
call("twice", 5)
```

/// hint
Multiply.
///
////

## Further down

{FILLER}

Now [read the dials](dials.md).
"""

RULER = """
---
description: Put every column on one scale with `StandardScaler`.
---

# One shared ruler

Take away the mean, then divide by the spread.
"""

DIALS = f"""
---
description: What a fitted guesser has learnt.
level: intermediate
needs: [guessing/stick]
terms:
  bare row of dials:
    standard: ["`coef_`"]
    means: The dials as scikit-learn gives them, in `coef_`, with no names.
  too stiff:
    standard: [bias]
    means: Unable to bend to the real pattern.
---

# Reading the dials

Each [[dial]] sits in a [[bare row of dials]]. A dial is a coefficient, and each coefficient is a
dial. A guesser may be [[too stiff]].

```python fragment
StandardScaler().fit(X), StandardScaler().fit(X), StandardScaler().fit(X)
```

{FILLER}

## The last part

A zebra closes the lesson.

{FILLER}
"""

UNITS = """
---
description: Raw numbers cannot be ranked.
---

# Dials wear units

Read `coef_`, then `coef_` again, after `StandardScaler`. Each [[dial]] has a unit.
"""

FILES = {
    "docs/index.md": "# Home\n\n/// generated | course\n///\n",
    "docs/guessing/index.md": "# Guessing\n\n/// generated | contents\n///\n",
    "docs/guessing/stick.md": STICK,
    "docs/guessing/ruler.md": RULER,
    "docs/guessing/dials.md": DIALS,
    "docs/grading/units.md": UNITS,
    "docs/glossary.md": (REAL.docs / "glossary.md").read_text(encoding="utf-8"),
}


@cache
def sample_site():
    """The folder of the built site."""
    return build_course(FILES)

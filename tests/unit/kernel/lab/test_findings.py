"""Awkward sheets get the warning or the refusal that a statistician would give."""

import re

import numpy as np
import pytest

from tests.support.sheets import made_up, sample, words_of


@pytest.fixture
def sheet():
    return made_up(200, 4)


def test_a_healthy_sheet_gets_no_warning(visit, sheet):
    report = visit(sheet).report()
    assert "Take care" not in report
    assert "move as a pack (" not in report


def test_what_is_left_out_has_a_reason_and_can_be_put_back(visit, sheet):
    sheet = sheet.assign(
        id=range(1, 201),
        site="north",
        comment=[f"seen {n} times" for n in range(200)],
        doubled=sheet.y * 2 + 1,
        cubed=sheet.y**3,
        day=[f"2024-03-{n % 28 + 1:02}" for n in range(200)],
        nothing="",
    )
    lab = visit(sheet, {"answer": "y"})
    assert list(lab.dials()) == ["x1", "x2", "x3"]
    for name, reason in {
        "id": "an id",
        "site": "a constant",
        "comment": "an id or free text",
        "doubled": "a near copy",
        "cubed": "a near copy",
        "day": "dates",
        "nothing": "an empty column",
    }.items():
        assert f"Left out “{name}”, as {reason}" in lab.report()
        assert f"Left out as {reason}" in words_of(lab.form())
    lab.choices |= {"use:doubled": "yes", "use:day": "yes", "use:x2": "no"}
    assert list(lab.dials()) == ["x1", "x3", "doubled", "day"]
    assert "The guesses are almost perfect" in lab.report()


def test_a_word_that_gives_away_the_bin_is_left_out(visit):
    sheet = made_up(100, 3, bins=True)
    sheet.insert(0, "letter", sheet.y.map({"yes": "sent", "no": "not sent"}))
    assert "Left out “letter”, as a near copy" in visit(sheet).report()


def test_separable_bins_get_a_leash_and_no_bands(visit, sheet):
    lab = visit(sheet.assign(y=sheet.x1 + sheet.x2 > 100))
    assert "The bins are separable" in lab.report()
    assert not any(dial.clear for dial in lab.dials().values())
    assert 0 < lab.dials()["x1"].size < 10


def test_a_word_that_is_always_in_one_bin_spoils_only_its_own_dial(visit):
    sheet = made_up(300, 3, bins=True)
    sheet.insert(0, "club", np.where((sheet.y == "yes") & (sheet.index < 40), "gold", "plain"))
    lab = visit(sheet)
    assert "partly separable" in lab.report()
    assert np.isnan(lab.dials()["club: gold"].size)
    assert lab.dials()["x1"].clear


def test_an_exact_repeat_is_named_and_a_loose_one_is_a_pack(visit):
    sheet = made_up(200, 5)
    sheet.insert(4, "both", sheet.x1 + sheet.x2 + sheet.x3)
    assert "“both”: it repeats what is in “x1”, “x2” and “x3” exactly" in visit(sheet).report()
    sheet["both"] += np.random.default_rng(5).normal(size=200)
    assert "x1, x2, x3 and both move as a pack" in visit(sheet).report()


def test_words_are_read_against_a_reference_that_can_change(visit):
    lab = visit(sample("penguins")[["species", "body_mass_g"]])
    gentoo = lab.dials()["species: Gentoo"].raw
    assert "Words in species are read against Adelie" in lab.report()
    lab.choices["reference:species"] = "Gentoo"
    assert lab.dials()["species: Adelie"].raw == pytest.approx(-gentoo)


def test_rare_words_share_a_dial_and_one_row_gets_no_band(visit, sheet):
    sheet.insert(0, "wood", ["ash", "elm", "yew", "elm"] + ["oak"] * 196)
    sheet.insert(0, "make", ["one-off"] + ["usual"] * 199)
    sheet.loc[0, "y"] += 60
    lab = visit(sheet)
    assert "the rarer words share a dial: “elm”, “ash” and “yew”" in lab.report()
    assert lab.dials()["make: one-off"].reach == np.inf


def test_blanks_are_counted_and_filled_inside_the_folds(visit, sheet):
    sheet.loc[[3, 9], "y"] = np.nan
    sheet.loc[20:59, "x1"] = np.nan
    lab = visit(sheet)
    assert "2 rows with no answer will be left out" in words_of(lab.form())
    assert "Left out 2 rows with no answer: rows 5 and 11." in lab.report()
    assert "Many blanks were filled" in lab.report()
    assert np.isnan(lab.fit().design.x).sum() == 40


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        (lambda s: s.head(25), "The rows are too few"),
        (lambda s: s.assign(y=(s.x2 - 50) ** 2), "They bend along “x2”"),
        (lambda s: s.assign(y=abs(s.x2 - 50) > 8), "They bend along “x2”"),
        (lambda s: s.assign(x1=s.x1.mask(s.index == 5, -999)), "without row 7"),
        (lambda s: s.assign(y=s.y + s.index / 3), "Neighbouring rows miss alike"),
        (lambda s: s.sample(400, replace=True, random_state=0), "Many rows are repeats"),
        (lambda s: s.assign(y=s.y > s.y.quantile(0.9)), "The pile is skewed"),
    ],
)
def test_warnings(visit, sheet, change, warning):
    assert warning in visit(change(sheet)).report()


@pytest.mark.parametrize(
    ("content", "choices", "message"),
    [
        (sample("penguins"), {"answer": "species"}, "“species” holds 3 different words"),
        (made_up(20, 40), {}, "need 39 dials, and with 20 rows"),
        (made_up(6, 2), {}, "6 rows with an answer. That is too few"),
        (made_up(30, 3).assign(y=7), {"answer": "y"}, "the same in every row"),
        (made_up(30, 3).assign(y=["a"] * 28 + ["b"] * 2), {}, "The bin “b” has only 2 rows"),
        (made_up(30, 2), {"use:x1": "no"}, "No column is left"),
    ],
)
def test_refusals(visit, content, choices, message):
    assert message in visit(content, choices).refusal()


def test_progress_is_reported_in_order(visit, sheet):
    lab, events = visit(sheet), []
    lab.form()
    lab.session.emit = events.append
    lab.report()
    shares = [float(re.search(r'value="(.*?)"', event["html"])[1]) for event in events]
    assert len(shares) > 5
    assert shares == sorted(shares)

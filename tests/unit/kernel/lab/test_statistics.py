"""The numbers, against statsmodels and against simulations whose truth is known."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy.special import expit

from kernel.lab.cautions import find_cautions
from kernel.lab.column import Column
from kernel.lab.design import make_design
from kernel.lab.fit import fit
from kernel.lab.one_row import contributions
from kernel.lab.plan import Plan, Reading
from tests.support.sheets import FOUR, sample


def test_the_cars_four_columns(visit):
    report = visit(sample("cars")[[*FOUR, "mpg"]]).report()
    assert "The strongest drag is weight, at −4.48 per spread." in report
    assert "displacement, horsepower and weight move as a pack" in report
    assert "The misses show a curve" in report
    assert "accelerationcannot say" in report


@pytest.mark.parametrize(
    ("name", "answer"),
    [("cars", "mpg"), ("houses", "price"), ("penguins", "body_mass_g"), ("penguins", "sex")],
)
def test_dials_agree_with_statsmodels(visit, name, answer):
    sheet = sample(name).drop(columns="name", errors="ignore").dropna(subset=answer)
    found = visit(sheet, {"answer": answer}).fit()
    x = sheet.drop(columns=answer).fillna({"sex": "(blank)"})
    x = pd.get_dummies(x, prefix_sep=": ", dtype=float)[[dial.term.name for dial in found.dials]]
    if answer == "sex":
        theirs = sm.Logit(sheet.sex == "male", sm.add_constant(x)).fit(disp=False)
    else:
        theirs = sm.OLS(sheet[answer], sm.add_constant(x)).fit(cov_type="HC2")
    assert found.nudge == pytest.approx(theirs.params["const"], rel=1e-5)
    for dial in found.dials:
        column = dial.term.name
        assert dial.raw == pytest.approx(theirs.params[column], rel=1e-5)
        assert dial.spread == pytest.approx(x[column].std(ddof=0))
        assert dial.error / dial.spread == pytest.approx(theirs.bse[column], rel=1e-4)
    parts = contributions(found, 7)
    score = found.settings[0] + sum(parts.values())
    assert score == pytest.approx(theirs.fittedvalues.iloc[7], rel=1e-5)


def test_flips_agree_with_redrawing_the_rows(visit):
    cars = sample("cars")
    x, y = sm.add_constant(cars[FOUR]).to_numpy(), cars.mpg.to_numpy()
    draws = np.random.default_rng(0).integers(len(y), size=(2000, len(y)))
    positive = np.mean([np.linalg.lstsq(x[rows], y[rows])[0][1:] > 0 for rows in draws], axis=0)
    flips = [dial.flips for dial in visit(cars[[*FOUR, "mpg"]]).fit().dials]
    assert flips == pytest.approx(positive, abs=0.04)


def fitted(x, y):
    """Skips the file, which would be most of a simulation's time."""
    readings = []
    for place, values in enumerate([*x.T, y]):
        column = Column(f"x{place}", place, pd.Series(values, dtype=float).astype(object))
        readings.append(Reading(column, "numbers", ".", column.numbers(".")))
    return fit(make_design(Plan(readings[-1], readings[:-1])), lambda *_: None)


TRUTH = np.array([1, -0.5, 0, 0.3, 0.6])


def simulate(world, random):
    rows = {"few rows": 30, "bins": 300}.get(world, 150)
    x = random.normal(size=(rows, len(TRUTH)))
    x[:, 1] += x[:, 0]
    noise = random.normal(size=rows)
    if world == "uneven noise":
        noise *= 0.2 + abs(x[:, 0]) + x[:, 3] ** 2
    if world == "skewed columns":
        x = np.exp(x * 0.7)
        noise = random.standard_t(4, rows) * np.sqrt(x[:, 0])
    if world == "rare words":
        x = (np.argsort(x, axis=0) < 6).astype(float)
    if world == "bins":
        return x, random.random(rows) < expit(x @ TRUTH - 0.5)
    return x, x @ TRUTH + noise


@pytest.mark.parametrize(
    "world",
    ["even noise", "uneven noise"]
    + [
        pytest.param(world, marks=pytest.mark.slow)
        for world in ("bins", "few rows", "skewed columns", "rare words")
    ],
)
def test_bands_cover_the_truth(world):
    random = np.random.default_rng(1)
    covered = [
        [abs(dial.size - truth * dial.spread) <= dial.reach for dial, truth in pairs]
        for _ in range(160)
        for pairs in [zip(fitted(*simulate(world, random)).dials, TRUTH, strict=True)]
    ]
    assert 0.92 <= np.mean(covered) <= 0.98


@pytest.mark.slow
@pytest.mark.parametrize(("rows", "columns"), [(15, 1), (40, 5), (500, 2)])
@pytest.mark.parametrize("bins", [False, True])
def test_noise_seldom_passes_for_a_finding(rows, columns, bins):
    random = np.random.default_rng(2)
    fooled = curves = 0
    for _ in range(100):
        y = random.permutation(rows) % 2 if bins else random.normal(size=rows)
        found = fitted(random.normal(size=(rows, columns)), y)
        fooled += found.beats_baseline
        curves += any("curve" in caution.title for caution in find_cautions(found))
    assert fooled <= 3
    assert curves <= 4


@pytest.mark.parametrize("seed", range(10))
def test_pure_noise_has_nothing_to_read(visit, seed):
    sheet = pd.DataFrame(np.random.default_rng(seed).normal(size=(200, 6))).add_prefix("x")
    if seed % 2:
        sheet["x5"] = sheet.x5 > 0
    lab = visit(sheet)
    report = lab.report()
    assert report.index("There is nothing to read here") < report.index("1. Is the guesser")
    assert "strongest" not in report
    assert "per spread" not in report.lower()
    assert not lab.reply()["table"]

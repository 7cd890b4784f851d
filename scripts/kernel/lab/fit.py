"""Fits the guesser, scores it on rotating folds, and puts a band round each dial."""

import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import special
from sklearn import metrics
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.model_selection import KFold, StratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from kernel.lab.column import Array
from kernel.lab.design import FOLDS, Design, Term
from kernel.lab.limits import Progress

# How many standard errors better than the baseline the guesser must be.
MARGIN = 1.5
# scikit-learn 1.8 answers C=inf with a needless warning, which the script would show.
NO_LEASH = 1e12


@dataclass
class Dial:
    term: Term
    spread: float
    # All per spread. `error` is the standard error, and `reach` is half the 95% band.
    # Either is infinite where there is no band; `size` is NaN where the fit has no resting place.
    size: float
    error: float
    reach: float

    @property
    def raw(self) -> float:
        return self.size / self.spread

    @property
    def clear(self) -> bool:
        return abs(self.size) > self.reach

    @property
    def flips(self) -> float:
        """The share of redrawn sheets in which the dial would have the other sign."""
        return float(special.ndtr(-abs(self.size) / self.error))


@dataclass
class Fit:
    design: Design
    dials: list[Dial]
    # Each score's standard name, with the guesser's value and the baseline's.
    scores: dict[str, tuple[float, float]]
    ahead: bool
    beats_baseline: bool
    # The bins can be split without a miss, so the dials are on a leash.
    separable: bool
    # A column of ones and then the filled, scaled columns; the nudge and dials that go with them.
    scaled: Array
    settings: Array
    guesses: Array
    # Each row's weight in the fit, and its pull on its own guess.
    weights: Array
    leverage: Array
    # The nudge that goes with the raw dials.
    nudge: float


def fit(design: Design, progress: Progress) -> Fit:
    with warnings.catch_warnings():
        # A solver that does not settle is found below, and reported in plain words.
        warnings.simplefilter("ignore")
        progress("Fitting the guesser", 0.1)
        model = _guesser(design, leash=False).fit(design.x, design.y)
        separable = bool(design.bins) and bool((model.predict(design.x) == design.y).all())
        if separable:
            model = _guesser(design, leash=True).fit(design.x, design.y)
        unseen, baseline = _rotate_folds(design, separable, progress)

    progress("Measuring the wobble", 0.85)
    y = design.y
    scaled = np.column_stack([np.ones(len(y)), model[:-1].transform(design.x)])
    settings = np.append(model[-1].intercept_, model[-1].coef_)
    guesses = special.expit(scaled @ settings) if design.bins else scaled @ settings
    weights = guesses * (1 - guesses) if design.bins else np.ones(len(y))
    inverse = np.linalg.pinv((scaled.T * weights) @ scaled, rcond=1e-15, hermitian=True)
    # How far each dial moves for one more unit in each row's answer.
    pulls = scaled @ inverse
    leverage = (pulls * scaled).sum(axis=1) * weights
    sizes = settings.copy()
    if separable:
        errors = reaches = np.full(len(sizes), np.inf)
    elif design.bins:
        # A settled dial would not move on one more step downhill. One that would has no bottom.
        running = abs((y - guesses) @ pulls) > 0.01
        sizes[running] = np.nan
        errors = np.where(running, np.inf, np.sqrt(abs(np.diag(inverse))))
        reaches = errors * special.ndtri(0.975)
    else:
        errors, reaches = _stick_bands(pulls, leverage, y - guesses, y.std())
    dials = [
        Dial(term, *map(float, numbers))
        for term, *numbers in zip(
            design.terms, model[-2].scale_, sizes[1:], errors[1:], reaches[1:], strict=True
        )
    ]
    gains = (y - baseline) ** 2 - (y - unseen) ** 2
    gains /= abs(gains).max() or 1
    return Fit(
        design=design,
        dials=dials,
        scores=_scores(design, unseen, baseline),
        ahead=bool(gains.mean() > 0),
        beats_baseline=bool(gains.mean() > MARGIN * gains.std() / np.sqrt(len(y))),
        separable=separable,
        scaled=scaled,
        settings=settings,
        guesses=guesses,
        weights=weights,
        leverage=leverage,
        nudge=float(sizes[0] - model[-2].mean_ @ [dial.raw for dial in dials]),
    )


def _guesser(design: Design, leash: bool) -> Any:
    last = LinearRegression()
    if design.bins:
        last = LogisticRegression(C=1 if leash else NO_LEASH, solver="newton-cholesky", tol=1e-8)
    return make_pipeline(SimpleImputer(keep_empty_features=True), StandardScaler(), last)


def _rotate_folds(design: Design, leash: bool, progress: Progress) -> tuple[Array, Array]:
    """Each row's guess from a guesser that never saw it, and the baseline's likewise."""
    x, y = design.x, design.y
    unseen, baseline = np.empty((2, len(y)))
    folds = (StratifiedKFold if design.bins else KFold)(FOLDS, shuffle=True, random_state=0)
    for number, (working, sealed) in enumerate(folds.split(x, y), 1):
        progress(f"Testing on fold {number} of {FOLDS}", 0.1 + 0.12 * number)
        model = _guesser(design, leash).fit(x[working], y[working])
        rows = x[sealed]
        unseen[sealed] = model.predict_proba(rows)[:, 1] if design.bins else model.predict(rows)
        baseline[sealed] = y[working].mean()
    return unseen, baseline


def _scores(design: Design, unseen: Array, baseline: Array) -> dict[str, tuple[float, float]]:
    y = design.y

    def both(score: Any) -> tuple[float, float]:
        return float(score(y, unseen)), float(score(y, baseline))

    if design.bins:
        return {
            "Brier score": both(metrics.mean_squared_error),
            "accuracy": both(lambda truth, chance: np.mean(truth == (chance > 0.5))),
            "AUC": (float(metrics.roc_auc_score(y, unseen)), 0.5),
        }
    return {
        "RMSE": both(metrics.root_mean_squared_error),
        "MAE": both(metrics.mean_absolute_error),
        "R²": both(metrics.r2_score),
    }


def _stick_bands(pulls: Array, leverage: Array, misses: Array, scale: float) -> tuple[Array, Array]:
    """HC2 standard errors, and a t band that widens when a dial rests on few rows."""
    shares = pulls**2
    alone = leverage > 1 - 1e-8
    noise = np.divide(misses**2, 1 - leverage, out=np.zeros(len(misses)), where=~alone)
    # The floor keeps rounding error from passing for a finding when the fit is exact.
    errors = np.maximum(np.sqrt(noise @ shares), 1e-9 * scale)
    # A row that is fitted exactly, whatever its answer, tells nothing of its own noise.
    errors[shares[alone].sum(axis=0) > 1e-8 * shares.sum(axis=0)] = np.inf
    bearing_rows = shares.sum(axis=0) ** 2 / (shares**2).sum(axis=0)
    freedom = np.clip(bearing_rows, 1, len(misses) - pulls.shape[1])
    return errors, errors * special.stdtrit(freedom, 0.975)

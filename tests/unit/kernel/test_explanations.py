"""Each explanation is tested by causing the real error in Pyodide."""

import re

import pytest

from kernel.explanations import RULES
from tests.support.cells import run_afresh, text

SETUP = """import numpy as np, pandas as pd
from sklearn.linear_model import LinearRegression, LogisticRegression
cars = pd.DataFrame({"weight": [1.0, 2, 3], "mpg": [9.5, 8.1, 7.2], "name": ["a", "b", "c"]})
model = LinearRegression()
"""
FITTED = "model.fit(cars[['weight']], cars.mpg)\n"

CASES = {
    "label = “oak”": "curly quote",
    "%matplotlib inline": "command for Jupyter",
    "%timeit 1": "command for Jupyter",
    "!pip install numpy": "This Python has numpy, pandas, scipy, sklearn and matplotlib",
    "pip install numpy": "Nothing is installed",
    "!ls": "run a program",
    ">>> 1 + 1": "Python's prompt",
    "if 1: pass\nelse if 2: pass": "elif",
    "True && False": "writes and and or",
    "x = 3 − 1": "Type -.",
    "x =\u00a01": "invisible character",
    "for i in [1]:\nprint(i)": "four spaces",
    "x = 1\n  y = 2": "remove the extra spaces",
    "if 1:\n    x = 1\n  y = 2": "Line this one up",
    "if 1\n    pass": "colon",
    "print((1)": "no partner",
    "print(1))": "does not pair",
    "print('a)": "nothing closes it",
    "print 'a'": "with brackets",
    "x = 1\nif x = 1: pass": "use two: ==",
    "cars[cars['mpg'] = 3]": "use two: ==",
    "total-cost = 3": "must be a name",
    "[1 2]": "commas",
    "y = 2x": "2 * x",
    "return 3": "inside a def",
    "np.ones((90000, 90000))": "more memory",
    "raise MemoryError": "more memory",
    "cars['wieght']": "Did you mean 'weight'? The columns are weight, mpg and name.",
    "cars[['mpg', 'Weight']]": "Did you mean 'weight'?",
    "cars[['wieght']]": "Did you mean 'weight'?",
    "cars.groupby('nmae')": "Did you mean 'name'?",
    "cars.groupby('name')['mgp']": "no column 'mgp'",
    "cars.drop('mpg')": "drop(columns='mpg')",
    "cars['mpg', 'name']": "list inside the brackets",
    "cars[0]": ".iloc[0]",
    "cars.iloc[0]['wieght']": "Did you mean 'weight'?",
    "cars[:, 0]": ".iloc[rows, columns]",
    "cars.wieght": "Did you mean weight?",
    "model.predict([[1]])": "Call its fit first",
    "model.coef_": "once the model is fitted",
    FITTED + "model.coef": "Did you mean coef_?",
    "model.fit(np.array([1, 2]), [1, 2])": "reshape(-1, 1)",
    "model.fit(cars.weight, cars.mpg)": "table[['name']]",
    "model.fit([[1], [np.nan]], [1, 2])": "missing",
    "model.fit([[1], [np.inf]], [1, 2])": "infinite",
    "model.fit(cars, cars.mpg)": "'a' is text",
    "cars.mean()": "numeric_only",
    "cars.groupby('mpg').mean()": "numeric_only",
    "model.fit([[1], [2]], [1, 2, 3])": "but have 2, 3",
    "model.fit([[1, 2], [2, 1]], [1, 2]).predict([[1]])": "fitted on 2 columns",
    FITTED + "model.predict(cars[['mpg']])": "not the columns",
    "LogisticRegression().fit(cars[['weight']], cars.mpg)": "use a regressor",
    "LogisticRegression(C=-1).fit([[0], [1]], [0, 1])": "C was given",
    "LinearRegression(intercept=False)": "LinearRegression has no setting called intercept",
    "LinearRegression.fit([[1]], [1])": "LinearRegression()",
    "def f(a, b): pass\nf(1)": "no value for 'b'",
    "np.ones(3) + np.ones(4)": "(3,) and (4,)",
    "np.ones((3, 2)) @ np.ones((3, 2))": "as many columns",
    "np.arange(5).reshape(2, 2)": "multiply to 5",
    "np.array([[1, 2], [3]])": "same length",
    "cars[cars.mpg > 1 and cars.mpg < 9]": "(a > 1) & (b < 2)",
    "import matplotlib.pyplot as plt\nplt.plot([1, 2], [1])": "one y for each x",
    "np.ones(3)[:, 0]": "fewer dimensions",
    "np.ones(3)['mpg']": "whole numbers",
    "w = np.array([0, 0])\nw -= 0.1": "dtype=float",
    "np.linalg.inv(np.ones((2, 2)))": "no inverse",
    "n = 0\ndef f():\n    n += 1\nf()": "pass it in",
    "slope = 3\nslop": "Did you mean slope?",
    "def f(height): return hieght\nf(1)": "Did you mean height?",
    "true": "Did you mean True?",
    "zebra": "put it in quotes",
    "plt.plot([1])": "import matplotlib.pyplot as plt",
    "StandardScaler()": "from sklearn.preprocessing import StandardScaler",
    "[2, 1].sort().pop()": "is None",
    "cars.head.mpg": "head().mpg",
    "[1, 2].mean()": "plain list",
    "np.ones(2).head()": "not a pandas table",
    "import torch": "torch is not available here. This Python has numpy, pandas, scipy, sklearn",
    "import sklearn.linear_models": "Did you mean linear_model?",
    "from sklearn.linear_model import LinearRegresion": "Did you mean LinearRegression?",
    "from sklearn import train_test_split": "sklearn.model_selection",
    "pd.read_csv('data/nope.csv')": "data/cars.csv",
    "pd.read_csv('cars.csv')": "Did you mean data/cars.csv?",
    "import urllib.request\nurllib.request.urlopen('nowhere://cars.csv')": "cannot download",
    "ages = {'ann': 3}\nages['Ann']": "Did you mean 'ann'?",
    "2.5 ^ 2": "x ** 2",
    "def f(): print(1)\nf() + 1": "no return",
    "sum = 0\nsum([1])": "del sum",
    "cars.shape()": "not one",
    "cars.mpg.mean + 1": "Call it with round brackets",
    "'3' + 4": "text and the other is a number",
    "[1, 2] / 2": "item by item",
    "[1, 2][2 / 2]": "whole number",
    "for i in 5: pass": "range(n)",
    "def f(a): pass\nf(1, 2)": "more values",
    "a, b = 1, 2, 3": "as many names",
    "int('2.5')": "use float",
    "import math\nmath.log(0)": "above zero",
    "[1][1]": "starts at 0",
    "1 / 0": "is zero",
    "10.0 ** 400": "too large",
    "def f(): f()\nf()": "keeps calling itself",
    "raise SystemExit": "Nothing is lost",
}


def explanation(code):
    found = re.search('<p class="output-help">(.*?)</p>', run_afresh(code)["outputs"][-1])
    return found and text(found[1])


@pytest.mark.parametrize("code", CASES)
def test_the_cause_is_named(code):
    assert CASES[code] in (explanation(SETUP + code) or "")


def test_an_error_of_the_readers_own_gets_no_guess():
    assert explanation("raise ValueError('too few pupils')") is None


def test_the_readers_words_are_escaped():
    html = run_afresh("ages = {'<b>': 1}\nages['<i>']")["outputs"][-1]
    assert "<b>" not in html and "<i>" not in html
    assert "Its keys are '<b>'" in text(html)


def test_every_template_can_be_filled():
    for _, pattern, words in RULES:
        if isinstance(words, str):
            assert words.format(*["x"] * re.compile(pattern).groups).endswith(".")

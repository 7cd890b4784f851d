"""Sheets for the lab's tests and benchmarks, and a way to put one through the lab."""

import csv
import html
import io
import re

import numpy as np
import openpyxl
import pandas as pd

from course.project import Project
from kernel.lab import operations
from kernel.session import Session

FOUR = ["displacement", "horsepower", "weight", "acceleration"]


def sample(name):
    return pd.read_csv(Project().data / f"{name}.csv")


def made_up(rows, columns, *, bins=False, seed=0):
    """`columns` counts the answer, `y`. Every cell is different, which is the slow case."""
    random = np.random.default_rng(seed)
    x = random.normal(50, 10, (rows, columns - 1))
    y = (x - 50) @ np.linspace(1, -0.5, columns - 1) + random.normal(0, 10, rows)
    sheet = pd.DataFrame(x.round(5), columns=[f"x{i}" for i in range(1, columns)])
    return sheet.assign(y=np.where(y > 0, "yes", "no") if bins else y.round(5))


def as_csv(rows, separator=",", ending="\n", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending, **options).writerows(rows)
    return text.getvalue()


def as_xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def words_of(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


class Visit:
    """One file in the lab, natively. `content` is a DataFrame, text or bytes."""

    def __init__(self, path, content, choices=None):
        if isinstance(content, pd.DataFrame):
            content = content.to_csv(index=False)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        self.path, self.session, self.choices = path, Session(), dict(choices or {})
        self.file = {"path": str(path), "name": path.name, "version": 1}

    def form(self):
        return operations.describe(self.session, self.file, self.choices)["html"]

    def reply(self):
        return operations.read_dials(self.session, self.file, self.choices)

    def refusal(self):
        return self.reply()["refusal"]

    def report(self):
        reply = self.reply()
        assert "refusal" not in reply, reply
        return words_of(reply["html"])

    def fit(self):
        self.report()
        return self.session.kept[operations.__name__].fit

    def dials(self):
        return {dial.term.name: dial for dial in self.fit().dials}

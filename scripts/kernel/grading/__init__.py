"""Judges a reader's code by comparing its results with the solution's."""

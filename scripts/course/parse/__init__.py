"""The only reader of lesson syntax."""

from course.parse.outline import load_course

__all__ = ["load_course"]

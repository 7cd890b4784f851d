"""A page and its recording as the Markdown that MkDocs builds."""

from course.render.page import Links, Renderer, figure_spec_path

__all__ = ["Links", "Renderer", "figure_spec_path"]

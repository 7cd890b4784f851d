"""The Python that runs cells, at build time and in the reader's browser."""

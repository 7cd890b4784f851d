"""The lab: a reader's own sheet in, an honest report out. See docs/contributing/lab.md."""

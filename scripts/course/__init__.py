"""Build time: read lessons, run and verify them, and make the site."""

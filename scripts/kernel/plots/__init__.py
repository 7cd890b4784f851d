"""Matplotlib figures on the page. Imported only once the reader has imported matplotlib."""

"""What a cell shows, as HTML."""

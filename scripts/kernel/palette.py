"""The colours of every plot and figure: legible on both papers, and colour-blind safe."""

PALETTE = {
    "blue": "#3b82c4",
    "orange": "#d9772b",
    "green": "#2a9d78",
    "purple": "#b565b0",
    "gold": "#b8960c",
    "grey": "#8a8f98",
}

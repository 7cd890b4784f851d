nav:
  - Home: index.md

nav:
  - Home: index.md
  - Playground: playground.md

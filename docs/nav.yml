nav:
  - Home: index.md
  - Playground: playground.md
  - Progress: progress.md
  - Contributing:
      - contributing/checks.md
      - contributing/figures.md
      - contributing/saved-work.md
  - Glossary: glossary.md
  - About: about.md

nav:
  - Home: index.md
  - Playground: playground.md
  - Progress: progress.md
  - Contributing:
      - contributing/saved-work.md
  - Glossary: glossary.md
  - About: about.md

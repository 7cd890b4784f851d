# `./run` stages a copy of this file with the built assets and addresses filled in.
INHERIT: docs/nav.yml

site_name: Machine Learning by Pencil
site_description: Machine learning in plain words, worked by pencil, then run in your browser.

theme:
  name: material
  custom_dir: scripts/theme
  font: false
  favicon: assets/pencil.svg
  # Read by Zensical alone: its variant that has Material's styles.
  variant: classic
  # The colours are in scripts/web/look/tokens.css.
  palette:
    - media: (prefers-color-scheme)
      primary: custom
      accent: custom
      toggle: { icon: material/circle-half-full, name: Switch to light }
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Follow the system's light or dark }

plugins:
  - search
  - mkdocs-jupyter:
      include: ["*.ipynb"]
      # A lesson's download is not a page. Markdown would be parsed only to be turned down.
      ignore: ["assets/notebooks/*/*.ipynb", "*.md"]
      # The build has already run each notebook, in Pyodide.
      execute: false
      markdown_cell_processor: mkdocs
      custom_template: theme/notebook.html.j2
      # Any later version adds its loader to every page of the site.
      mathjax_version: 2

markdown_extensions:
  - course.extension
  - attr_list
  - def_list
  - md_in_html
  - smarty
  - tables
  - toc:
      permalink: true
      permalink_title: Link to this section
      title: On this page
      toc_depth: 3
  - pymdownx.blocks.details
  - pymdownx.highlight
  - pymdownx.superfences

validation:
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn

# `./run` stages a copy of this file with the built assets and addresses filled in.
INHERIT: docs/nav.yml

site_name: Machine Learning by Pencil
site_description: Machine learning in plain words, worked by pencil, then run in your browser.

theme:
  name: material
  custom_dir: scripts/theme
  font: false
  features:
    - navigation.footer
    - navigation.indexes

plugins:
  - search

markdown_extensions:
  - course.extension
  - attr_list
  - def_list
  - md_in_html
  - tables
  - toc:
      permalink: true
  - pymdownx.blocks.details
  - pymdownx.highlight
  - pymdownx.superfences

validation:
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn

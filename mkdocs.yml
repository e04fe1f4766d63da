site_name: tmvapy
theme:
  name: readthedocs
  highlightjs: false
use_directory_urls: false  # so that site/index.html opens without a server
validation:
  omitted_files: warn
  anchors: warn
markdown_extensions:
  - mkdocs-click
plugins:
  - mkdocstrings:
      handlers:
        python:
          options:
            docstring_style: numpy
            docstring_options: { warn_missing_types: false }
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            heading_level: 3
nav:
  - index.md
  - Start: [install.md, tutorial.md, glossary.md]
  - Make a model: [events.md, chains.md, own-parameters.md, usage.md, analysis.md, stereo.md, paris.md, pid.md, simulation.md]
  - Judge it: [report.md, science.md, comparing.md, lineage.md, evidence.md, speed.md]
  - Observe: [observations.md, conditions.md, dl3.md, source.md, lst1.md]
  - Use it in your chain: [eventdisplay.md, python.md, cpp.md, fast.md, scale.md]
  - Reference: [commands.md, api.md, formats.md, architecture.md]

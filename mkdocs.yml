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
  - install.md
  - For your work: [eventdisplay.md, python.md, cpp.md]
  - Tasks: [usage.md, lineage.md, events.md, stereo.md, report.md, science.md, comparing.md, pid.md, fast.md, scale.md]
  - Methods: [paris.md, simulation.md, validation.md, performance.md]
  - Reference: [analysis.md, formats.md, commands.md, api.md, architecture.md]

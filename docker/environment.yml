# The one description of the environment, used by ./run and by the Dockerfile.
# ROOT comes from conda-forge, because its wheel has no TMVA. The Python
# packages are those of pyproject.toml, and pip installs them on top.
name: tmvapy
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - root_base>=6.38.04,<6.39  # 6.38.00 aborts on older XMLs with a Gauss transformation
  - pip

# Build from the top of the checkout:  docker build -f docker/Dockerfile -t tmvapy .
# BASE can be any Debian image that has micromamba.
ARG BASE=docker.io/mambaorg/micromamba:2-debian12-slim
FROM ${BASE}
USER root

# `docker run --user` brings a number that has no account here, and TMVA crashes when it looks up
# the name for a weight file. This module makes up an account for any number.
RUN apt-get update -qq && apt-get install -qq --no-install-recommends libnss-unknown \
    && rm -r /var/lib/apt/lists/*

COPY docker/environment.yml /tmp/environment.yml
RUN micromamba env create --yes --quiet --prefix /opt/tmvapy --file /tmp/environment.yml \
    && micromamba clean --all --force-pkgs-dirs --yes --quiet

# What activation would set. Plain variables also hold for --entrypoint, and for Apptainer's exec.
ENV CONDA_PREFIX=/opt/tmvapy ROOTSYS=/opt/tmvapy PATH=/opt/tmvapy/bin:$PATH PYTHONNOUSERSITE=1

COPY pyproject.toml README.md /tmp/source/
COPY macros /tmp/source/macros
COPY tmvapy /tmp/source/tmvapy
RUN python -m pip install --quiet --no-cache-dir --root-user-action=ignore \
        "/tmp/source[ctapipe,dask,gammapy]" \
    && rm -r /tmp/source /tmp/environment.yml

# For this processor, and for all others with AVX2, so that no container has to compile.
RUN tmvapy precompile && tmvapy precompile --portable

# Home and /data are open to all, again for `docker run --user`.
RUN useradd --uid 1000 --non-unique --create-home analyst \
    && mkdir /data && chmod 1777 /data /home/analyst
ENV HOME=/home/analyst
USER analyst

# ctapipe compiles its own code when it is first imported, and keeps that only where it can write.
RUN python -c "import ctapipe.io" && chmod -R a+rwX /home/analyst/.cache
WORKDIR /data

ENTRYPOINT ["tmvapy"]
CMD ["--help"]

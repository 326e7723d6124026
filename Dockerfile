# `docker build .` gives the service, and `--target judge` an image that can also run `judge FILE`.
ARG BASE=debian:trixie-slim

# The extras have a stage of their own, so that a change to the code doesn't download them again.
FROM ${BASE} AS extras
WORKDIR /source
COPY scripts/extras scripts/setup.sh scripts/
COPY src/web/extras src/web/extras
ARG EXTRAS=yes
RUN mkdir /image; \
    if [ "$EXTRAS" != no ] && ! scripts/extras /image/usr/share/teenshark/extras; then \
        echo "Can't download the extras. To go without them, add --build-arg EXTRAS=no" >&2; \
        exit 1; \
    fi
# Only browsers load the two largest scripts, so their gzipped copies are enough.
RUN find /image \( -name pyodide.asm.mjs -o -name swagger-ui-bundle.js \) -delete

FROM ${BASE} AS build
RUN apt-get update && apt-get install -y --no-install-recommends \
        gcc libc6-dev make cmake pkg-config libmicrohttpd-dev libcjson-dev dpkg-dev file
WORKDIR /source
COPY . .
RUN EXTRAS=no scripts/package && deploy/package/gather build/package/teenshark /image

FROM ${BASE} AS judge
# g++ brings the C compiler, the sanitizers' runtimes and addr2line.
RUN apt-get update \
    && apt-get install -y --no-install-recommends g++ python3 default-jdk-headless nodejs \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /source/build/teenshark*.deb /tmp/
RUN apt-get update && apt-get install -y --no-install-recommends /tmp/teenshark*.deb \
    && rm -rf /var/lib/apt/lists/* /tmp/teenshark*.deb
COPY --from=extras /image /
ARG SOURCE REVISION CREATED
LABEL org.opencontainers.image.title="teenshark-judge" \
      org.opencontainers.image.description="Judges programs for the Teenage Shark puzzle" \
      org.opencontainers.image.version="2.0.0" \
      org.opencontainers.image.source="${SOURCE}" \
      org.opencontainers.image.revision="${REVISION}" \
      org.opencontainers.image.created="${CREATED}"
USER 65532:65532
ENV TEENSHARK_HOST=:: HOME=/tmp LANG=C.UTF-8
WORKDIR /work
ENTRYPOINT ["/usr/bin/teenshark"]
CMD ["judge", "--help"]

FROM scratch AS service
COPY --from=extras /image /
COPY --from=build /image /
ARG SOURCE REVISION CREATED
LABEL org.opencontainers.image.title="teenshark" \
      org.opencontainers.image.description="Solver, judge and playground for the Teenage Shark puzzle" \
      org.opencontainers.image.version="2.0.0" \
      org.opencontainers.image.source="${SOURCE}" \
      org.opencontainers.image.revision="${REVISION}" \
      org.opencontainers.image.created="${CREATED}"
USER 65532:65532
ENV TEENSHARK_HOST=::
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/usr/bin/teenshark", "healthcheck"]
ENTRYPOINT ["/usr/bin/teenshark"]
CMD ["serve"]

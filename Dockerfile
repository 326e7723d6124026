ARG BASE=debian:trixie-slim

FROM ${BASE} AS build
RUN apt-get update && apt-get install -y --no-install-recommends \
        gcc libc6-dev make cmake pkg-config libmicrohttpd-dev libcjson-dev
WORKDIR /source
COPY CMakeLists.txt openapi.yaml ./
COPY include include
COPY src src
# The flags are the hardening that Debian gives its own packages.
RUN CFLAGS="-D_FORTIFY_SOURCE=2 -fstack-protector-strong -fstack-clash-protection" \
    LDFLAGS="-Wl,-z,relro,-z,now" cmake -S . -B build \
    && cmake --build build --parallel "$(nproc)" \
    && install -D --strip build/teenshark /image/usr/bin/teenshark
# Each library comes with its licence, and with the record by which scanners know its version.
RUN set -e; mkdir -p /image/var/lib/dpkg/status.d; \
    for library in $(ldd build/teenshark | grep -o '/[^ ]*'); do \
        package=$(dpkg-query --search "$(realpath "$library")" | tail -n 1 | cut -d : -f 1); \
        cp --parents --dereference "$library" "/usr/share/doc/$package/copyright" /image; \
        dpkg-query --status "$package" > "/image/var/lib/dpkg/status.d/$package"; \
    done

# If npm can't get these, the image is built without them, and the server says so when it starts.
FROM ${BASE} AS extras
WORKDIR /source
COPY scripts/extras scripts/setup.sh scripts/
COPY src/web/extras src/web/extras
# Only browsers load the two largest scripts, so their gzipped copies are enough.
RUN mkdir /image && if scripts/extras /extras; then \
        rm /extras/pyodide/pyodide.asm.mjs /extras/swagger-ui/swagger-ui-bundle.js && mv /extras /image; \
    fi

FROM scratch
LABEL org.opencontainers.image.title="teenshark" \
      org.opencontainers.image.description="Solver, judge and playground for the Teenage Shark puzzle (BOJ 19236)" \
      org.opencontainers.image.version="2.0.0"
ARG SOURCE REVISION CREATED
LABEL org.opencontainers.image.source="${SOURCE}" \
      org.opencontainers.image.revision="${REVISION}" \
      org.opencontainers.image.created="${CREATED}"
COPY --from=extras /image /
COPY --from=build /image /
USER 65532:65532
ENV TEENSHARK_HOST=:: TEENSHARK_EXTRAS=/extras
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/usr/bin/teenshark", "healthcheck"]
ENTRYPOINT ["/usr/bin/teenshark"]
CMD ["serve"]

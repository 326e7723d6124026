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

FROM scratch
COPY --from=build /image /
USER 65532:65532
ENV TEENSHARK_HOST=::
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/usr/bin/teenshark", "healthcheck"]
ENTRYPOINT ["/usr/bin/teenshark"]
CMD ["serve"]

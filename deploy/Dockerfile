# From the project's root: docker build -f deploy/Dockerfile -t kingme .

FROM rust:1.95-bookworm AS build
WORKDIR /kingme
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/kingme/target \
    cargo build --release --locked && cp target/release/kingme /usr/local/bin/

FROM debian:bookworm-slim
# curl is for the health check. kingme carries its own font and root certificates.
RUN apt-get update && apt-get install -y --no-install-recommends curl && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group kingme && install -d -o kingme -g kingme /data
COPY --from=build /usr/local/bin/kingme /usr/local/bin/
USER 10001:10001
WORKDIR /data
ENV DATA_DIR=/data HTTP_ADDR=0.0.0.0:9000 WEB_ADDR=0.0.0.0:8065
VOLUME /data
EXPOSE 8065 9000
HEALTHCHECK --start-period=60s CMD ["sh", "-c", "curl -fsS http://127.0.0.1:${HTTP_ADDR##*:}/healthz"]
ENTRYPOINT ["kingme"]
CMD ["serve"]

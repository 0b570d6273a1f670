# The one-file server, built from source. compose.yaml runs it.

FROM mambaorg/micromamba:2-debian12-slim AS build
USER root
RUN apt-get update && apt-get install --yes --no-install-recommends build-essential ca-certificates
WORKDIR /source
COPY . .
RUN scripts/build --server && install --directory --mode 700 /empty

FROM debian:12-slim
COPY --from=build /source/release/bayou-club-server /usr/local/bin/
COPY --from=build --chown=65534:65534 /empty /club/data
USER 65534:65534
WORKDIR /club
VOLUME /club/data
EXPOSE 8080
ENTRYPOINT ["bayou-club-server"]
CMD ["--bind"]

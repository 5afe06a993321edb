# Any Debian 12 or later will do as the base.
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS running
RUN apt-get update \
    && apt-get install -y --no-install-recommends python3 redis-server tini ca-certificates \
    && rm -rf /var/lib/apt/lists/*

FROM running AS building
RUN apt-get update && apt-get install -y --no-install-recommends python3-venv
# `[photos]` adds the reading of photographed Verdict Books.
ARG EXTRAS=""
COPY . /source
RUN python3 -m venv /opt/courtclerk \
    && /opt/courtclerk/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source${EXTRAS}"

FROM running
COPY --from=building /opt/courtclerk /opt/courtclerk
RUN useradd --uid 10001 --create-home clerk && install -d -o clerk -g clerk -m 700 /data
USER 10001
ENV PATH=/opt/courtclerk/bin:/usr/bin:/bin COURTCLERK_DATA_DIR=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8765
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python3", "-c", "import os, urllib.request as web; web.urlopen(f\"http://127.0.0.1:{os.environ.get('COURTCLERK_PORT', 8765)}/healthz\", timeout=8)"]
ENTRYPOINT ["tini", "--", "courtclerk"]
CMD ["serve"]

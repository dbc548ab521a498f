# Build from the project's root: docker build -f deploy/Dockerfile .
ARG BASE=docker.io/library/python:3.14-slim

FROM $BASE AS build
COPY pyproject.toml requirements.lock README.md /source/
COPY bot /source/bot
COPY core /source/core
COPY webapp /source/webapp
RUN python -m venv /app && /app/bin/pip install --no-cache-dir --constraint /source/requirements.lock /source

FROM $BASE
RUN useradd --system --uid 10001 nottingham && install -d -o nottingham -m 700 /data
COPY --from=build /app /app
USER 10001
WORKDIR /data
VOLUME /data
ENV PATH=/app/bin:$PATH LISTEN_HOST=0.0.0.0 DATABASE_URL=sqlite:////data/nottingham.db
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=2m CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/readyz' % os.getenv('PORT', 8080))"]
ENTRYPOINT ["nottingham"]

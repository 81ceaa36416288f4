FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/turnwise \
    && /opt/turnwise/bin/pip install --no-cache-dir -c constraints.txt ".[postgres,metrics]"

FROM python:3.11-slim
COPY --from=build /opt/turnwise /opt/turnwise
COPY deploy/back-off.sh /usr/local/bin/back-off
RUN useradd --uid 10001 --home-dir /data turnwise && install -d -m 700 -o turnwise /data
ENV PATH=/opt/turnwise/bin:$PATH
USER turnwise
WORKDIR /data
VOLUME /data
CMD ["back-off", "turnwise", "run"]

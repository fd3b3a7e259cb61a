# The build bundles the pages with Node, which the running host does not need.
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/wuermeln \
    && /opt/wuermeln/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim
COPY --from=build /opt/wuermeln /opt/wuermeln
RUN useradd --system --no-create-home wuermeln && install -d -o wuermeln -m 700 /data
ENV PATH=/opt/wuermeln/bin:$PATH WUERMELN_DATA=/data/host
USER wuermeln
VOLUME /data
EXPOSE 8035
HEALTHCHECK CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8035/api/health')"]
ENTRYPOINT ["wuermeln"]
CMD ["host"]

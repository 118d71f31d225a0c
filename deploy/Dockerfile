# Build from the project's folder: docker build -f deploy/Dockerfile .
FROM docker.io/library/node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp \
    && mkdir /app \
    && tar -xzf /tmp/consultancy-site-*.tgz -C /app --strip-components=1 \
    && cp package-lock.json /app
WORKDIR /app
# From the lockfile, so that the image runs the versions that were tested.
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund
# The files have the modes of the checkout, which may be closed to the site's user.
RUN chmod -R a+rX /app && chmod a+x /app/scripts/bin.mjs

FROM docker.io/library/node:24-slim
# Text in an uploaded SVG needs a font when it is drawn into a social image or the PDF.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fontconfig fonts-liberation \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /app /app
RUN ln -s /app/scripts/bin.mjs /usr/local/bin/consultancy-site \
    && install -d -o node -g node -m 700 /site
USER node
WORKDIR /site
VOLUME /site
ENV HOST=0.0.0.0 PORT=3000
EXPOSE 3000
# A start that upgrades the stored data backs it up first, which can take minutes.
HEALTHCHECK --interval=30s --timeout=10s --start-period=5m \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["consultancy-site"]
CMD ["start"]

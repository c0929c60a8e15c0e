# From the repository's root: docker build -f deploy/Dockerfile -t broadsheet .

# The full image has the compiler that SQLite needs where it has no ready-made build.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN node scripts/build.js && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:22-bookworm-slim
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/package.json /app/LICENSE /app/
COPY --from=build /app/bin /app/bin
COPY --from=build /app/dist /app/dist
COPY --from=build /app/src/locales /app/src/locales
RUN ln -s /app/bin/broadsheet.js /usr/local/bin/broadsheet && install -d -o node -g node -m 700 /data

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 BROADSHEET_DATA=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=2m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["broadsheet"]
CMD ["serve"]

FROM node:26-trixie-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:26-trixie-slim
# Backups take pg_dump, which must be at least as new as the server. Debian 13 has version 17.
RUN apt-get update \
  && apt-get install -y --no-install-recommends postgresql-client \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node /data
WORKDIR /app
COPY --from=build /app/package.json package.json
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
ENV NODE_ENV=production HOST=0.0.0.0 FAIRLEAD_DATA_DIR=/data
# The user node, by the number that Kubernetes needs in order to see that it is not root.
USER 1000:1000
EXPOSE 3000 1883 9464
ENTRYPOINT ["node", "dist/server/fairlead.js"]
CMD ["--help"]

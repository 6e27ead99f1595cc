FROM node:26-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --ignore-scripts && npm run build
# Colyseus names TypeScript as a peer, and does not use it when it runs.
RUN npm ci --ignore-scripts --omit=dev --omit=peer --workspaces=false && rm -r node_modules/typescript node_modules/@typescript

FROM node:26-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/server/hairpin.js /usr/local/bin/hairpin && install -d -m 700 -o node -g node /data
ENV NODE_ENV=production DATA_DIR=/data PORT=2567
USER node
VOLUME /data
EXPOSE 2567
HEALTHCHECK CMD ["node", "-e", "fetch(`http://localhost:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["hairpin", "serve"]

# The build is the same for every processor, so it is never emulated.
FROM --platform=$BUILDPLATFORM node:24.18.1-slim AS build
WORKDIR /src
COPY . .
ENV CI=true
RUN npm run build

FROM node:24.18.1-alpine
WORKDIR /app
COPY --from=build /src/package.json /src/LICENSE ./
COPY --from=build /src/bin ./bin
COPY --from=build /src/dist ./dist
RUN mkdir /data && chown node:node /data && ln -s /app/bin/matchtable.js /usr/local/bin/matchtable
ENV NODE_ENV=production DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 2567
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + (process.env.PORT || 2567) + '/healthz').then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["matchtable"]
CMD ["serve"]

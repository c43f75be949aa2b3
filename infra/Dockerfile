# From the root of the repository: docker build -f infra/Dockerfile -t plancommit .

# The official image runs as root, and a new volume takes its owner from the image's folder.
FROM nats:2.14-alpine AS nats
RUN mkdir /data && chown 1000:1000 /data
USER 1000:1000

FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npx -y pnpm@10.34.11 install --frozen-lockfile && npm run build
RUN rm -rf node_modules && npx -y pnpm@10.34.11 install --frozen-lockfile --prod --filter plancommit

FROM node:24-slim AS plancommit
ENV NODE_ENV=production
COPY --from=build /app/package.json /app/package.json
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY --from=build /app/services/cli/bin /app/services/cli/bin
COPY --from=build /app/services/cli/templates /app/services/cli/templates
COPY --from=build /app/libs/store/migrations /app/libs/store/migrations
COPY --from=build /app/proto /app/proto
RUN ln -s /app/services/cli/bin/plancommit.mjs /usr/local/bin/plancommit && mkdir /data && chown node:node /data
USER node
# Mount or copy the folder that holds plancommit.yaml here.
WORKDIR /project
EXPOSE 8080 50051
ENTRYPOINT ["plancommit"]
CMD ["serve", "all"]

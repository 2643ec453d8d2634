# The examples behind `ptc`. For your own workflows, copy them in and point PTC_CONFIG at their config.
FROM node:24-slim
WORKDIR /app
COPY . .
RUN npm run build && mkdir /data && chown node /data

USER node
WORKDIR /data
ENV NODE_ENV=production PTC_CONFIG=/app/apps/examples/ptc.config.ts
EXPOSE 8787
# Node is the first process, so that SIGTERM reaches it and it drains.
ENTRYPOINT ["node", "/app/apps/cli/bin/ptc.js"]
CMD ["serve", "--host", "0.0.0.0"]

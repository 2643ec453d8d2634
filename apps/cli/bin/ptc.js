#!/usr/bin/env node
// Outside dist/, so that an install can link it before the first build.
if (Number.parseInt(process.versions.node, 10) < 22) {
  console.error(`error: ptc needs Node 22.18 or later, and this is ${process.versions.node}.`);
  process.exit(2);
}
await import("../dist/main.js");

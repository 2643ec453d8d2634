packages:
  - packages/*
  - apps/*
  - tooling/*

allowBuilds:
  esbuild: false
  protobufjs: false

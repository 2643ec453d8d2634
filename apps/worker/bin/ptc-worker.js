#!/usr/bin/env node
// Outside dist/, so that an install can link it before the first build.
import "../dist/main.js";

#!/usr/bin/env node
// npm links a command as it installs, which in a checkout is before `dist` is built.
await import("../dist/cli/main.js");

#!/bin/bash
cd "$(dirname "$0")/.."; n=$1; shift; npx esbuild scratch/$n.ts --bundle --platform=node --packages=external --tsconfig=tsconfig.base.json --outfile=dist/scratch/$n.js --log-level=warning && exec node dist/scratch/$n.js "$@"

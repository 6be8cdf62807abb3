import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

const root = fileURLToPath(new URL('.', import.meta.url));
const outDir = join(root, '../dist/web');

/** The gateway's API reference page is served from the app's own assets. */
const swaggerUi: Plugin = {
  name: 'swagger-ui',
  generateBundle() {
    for (const name of ['swagger-ui.css', 'swagger-ui-bundle.js']) {
      const source = readFileSync(createRequire(import.meta.url).resolve(`swagger-ui-dist/${name}`));
      this.emitFile({ type: 'asset', fileName: `assets/${name}`, source });
    }
  },
};

/** Compressed once here, so that the gateway spends nothing on it. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle(_options, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      writeFileSync(join(outDir, `${name}.gz`), gzipSync(readFileSync(join(outDir, name)), { level: 9 }));
    }
  },
};

export default defineConfig({
  root,
  cacheDir: join(root, '../node_modules/.vite'),
  plugins: [react(), swaggerUi, precompress],
  resolve: { tsconfigPaths: true },
  build: {
    outDir,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      // A page then loads only the contracts and the parts of the kit that it uses.
      treeshake: { moduleSideEffects: [{ test: /\/libs\//, sideEffects: false }] },
    },
  },
});

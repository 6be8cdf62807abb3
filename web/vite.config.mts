import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { renderMarkdown } from './render-markdown.mts';

const root = fileURLToPath(new URL('.', import.meta.url));
const outDir = join(root, '../dist/web');

const MET_AFTER_SIGN_IN = /\/src\/(app\/shell\/shell|overviews\/dashboard\/home-page|feedback\/toasts)\.tsx$/;
const ON_TODAY = /\/(next-job|sailing|today|work-due|todays-log|missing-rest|deliveries|open-permits)-panel\.tsx$/;
const SHARED_BY_PAGES = /\/libs\/contracts\/|\/web-kit\/src\/(api|display|feedback|hubs|layout)\/|lucide-react/;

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

/** A page of the user's guide becomes a module that holds its HTML, and its screenshots become assets. */
const guide: Plugin = {
  name: 'guide',
  transform: {
    filter: { id: /\.md$/ },
    handler(source) {
      const { title, sections, html, images } = renderMarkdown(source);
      const imports = images.map((path, at) => `import image${at} from ${JSON.stringify(`./${path}`)};`);
      const placings = images.map((path, at) => `page.html = page.html.replace(${JSON.stringify(path)}, image${at});`);
      const page = `const page = ${JSON.stringify({ title, sections, html })};`;
      return { code: [...imports, page, ...placings, 'export default page;'].join('\n'), map: null, moduleType: 'js' };
    },
  },
};

/** Compressed once here, so that the gateway spends nothing on it. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle(_options, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      const source = readFileSync(join(outDir, name));
      writeFileSync(join(outDir, `${name}.gz`), gzipSync(source, { level: 9 }));
      // Brotli is too slow to spend on the API reference's scripts.
      if (bundle[name]?.type === 'chunk') writeFileSync(join(outDir, `${name}.br`), brotliCompressSync(source));
    }
  },
};

/** Makes the app installable, and lists the files that its service worker keeps. The app registers that itself. */
const installable = VitePWA({
  strategies: 'injectManifest',
  srcDir: '.',
  filename: 'service-worker.ts',
  injectRegister: false,
  injectManifest: {
    rollupFormat: 'iife',
    globPatterns: ['index.html', 'assets/*.{js,css,svg}', 'assets/inter-latin-*.woff2'],
    globIgnores: ['assets/swagger-*'],
  },
  manifest: {
    name: 'Fairlead',
    short_name: 'Fairlead',
    description: 'Work, logs, stores and crew, with a link or without.',
    start_url: '/dashboard',
    display: 'standalone',
    theme_color: '#0e4a7b',
    icons: [192, 512].map((size) => ({ src: `/icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
  },
});

const MOST_PRELOADED = 25;

/**
 * These lists are in the first load, which has a budget. So a page's own chunk is left to its import, and a page that
 * needs very many finds them as it loads.
 */
function preloadedWith(chunk: string, needed: string[]): string[] {
  const others = needed.filter((each) => each !== chunk);
  return others.length > MOST_PRELOADED ? [] : others;
}

export default defineConfig({
  root,
  cacheDir: join(root, '../node_modules/.vite'),
  plugins: [react(), guide, swaggerUi, precompress, installable],
  resolve: { tsconfigPaths: true },
  build: {
    outDir,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    modulePreload: { resolveDependencies: preloadedWith },
    rolldownOptions: {
      output: {
        // The first load lists several hundred chunks, whose names would add kilobytes to it.
        chunkFileNames: 'assets/[hash:7].js',
        // Over a slow link, dozens of small files cost more in headers and round trips than they save.
        codeSplitting: {
          groups: [
            { name: 'app', tags: ['$initial'], priority: 3 },
            { name: 'home', test: MET_AFTER_SIGN_IN, priority: 2 },
            { name: 'kit', test: SHARED_BY_PAGES, minShareCount: 3, priority: 1 },
            { name: 'today', test: ON_TODAY },
          ],
        },
      },
      // A page then loads only the contracts and the parts of the kit that it uses.
      treeshake: {
        moduleSideEffects: [{ test: /\/libs\//, sideEffects: false }],
        // Chakra's whole default theme is made by a call of this, which would keep every recipe in the bundle.
        manualPureFunctions: ['defineConfig'],
      },
    },
  },
});

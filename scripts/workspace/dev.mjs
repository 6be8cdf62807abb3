import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ensureBuild, ensurePackages, root } from './prepared.mjs';

ensurePackages();
ensureBuild();

const { context } = await import('esbuild');
const { createServer } = await import('vite');
const { serverBundle } = await import('./server-bundle.mjs');

// The browser talks to Vite, which reloads the web app and passes the API on to the gateway.
const host = process.env.HOST ?? '127.0.0.1';
const port = Number(process.env.PORT ?? 3000);
const gatewayPort = port + 1;

let server;
let restarting = Promise.resolve();

async function stopServer() {
  if (server?.exitCode !== null || server.signalCode !== null) return;
  server.kill('SIGINT');
  await once(server, 'exit');
}

async function restartServer() {
  await stopServer();
  server = spawn(process.execPath, ['--enable-source-maps', join(root, 'dist/dev/fairlead.js'), 'start'], {
    stdio: 'inherit',
    env: { ...process.env, HOST: '127.0.0.1', PORT: String(gatewayPort), PUBLIC_URL: `http://${host}:${port}` },
  });
}

const restartOnRebuild = {
  name: 'restart',
  setup: (build) =>
    build.onEnd(({ errors }) => {
      if (errors.length === 0) restarting = restarting.then(restartServer);
    }),
};

const gateway = { target: `http://127.0.0.1:${gatewayPort}`, ws: true };
const vite = await createServer({
  configFile: join(root, 'web/vite.config.mts'),
  server: { host, port, strictPort: true, proxy: { '/api': gateway, '/assets/swagger-ui': gateway } },
});
await vite.listen().catch((error) => {
  console.error(`${error.message}. Stop what is using it, or choose another with PORT.`);
  process.exit(1);
});

const bundler = await context({ ...serverBundle, outdir: 'dist/dev', plugins: [restartOnRebuild] });
await bundler.watch();

await new Promise((resolve) => ['SIGINT', 'SIGTERM'].forEach((signal) => process.on(signal, resolve)));
await bundler.dispose();
await restarting.then(stopServer);
await vite.close();

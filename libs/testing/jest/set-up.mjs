import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { getPriority, setPriority, tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { getContainerRuntimeClient } from 'testcontainers';

/** Jest resolves the libs' path aliases only inside test files, so what runs outside them is bundled. */
async function load(file, rootDir) {
  const sources = join(rootDir, 'libs/testing/src');
  const outfile = join(rootDir, 'node_modules/.cache/fairlead', `${process.pid}.cjs`);
  await build({
    entryPoints: [join(sources, file)],
    outfile,
    tsconfig: join(rootDir, 'tsconfig.base.json'),
    define: { __dirname: JSON.stringify(sources) },
    bundle: true,
    packages: 'external',
    platform: 'node',
  });
  const loaded = createRequire(outfile)(outfile);
  await rm(outfile);
  return loaded;
}

/** Runs once before all test files. */
export default async function setUp({ rootDir, maxWorkers }) {
  // The product does heavy work at priority 5. If the other files' browsers and products ran above that, they would starve it.
  if (maxWorkers > 1) setPriority(Math.max(5, getPriority()));

  // Asked once for all files, since Testcontainers is slow to load.
  process.env.DOCKER_ANSWERS = await getContainerRuntimeClient().then(
    () => 'yes',
    () => 'no',
  );

  const folder = await mkdtemp(join(tmpdir(), 'fairlead-tests-'));
  const { keepPostgresForWorkers } = await load('worker-postgres.ts', rootDir);
  const stopPostgres = await keepPostgresForWorkers(folder);
  globalThis.tearDownTheRun = () => stopPostgres().then(() => rm(folder, { recursive: true }));
}

import { build } from 'esbuild';
import { quickSpreads } from './quick-spreads.mjs';
import { serverBundle } from './server-bundle.mjs';

await build({ ...serverBundle, plugins: [quickSpreads] });

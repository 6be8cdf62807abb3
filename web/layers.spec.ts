import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const ROOT = join(__dirname, '..');

/** A small app with one of each fault, and with imports that are allowed. Each file lists what it imports. */
const FILES = {
  'main.tsx': ['./app/router'],
  'app/router.ts': ['../areas/stock', '../overviews/home/page'],
  'overviews/home/page.ts': ['../../areas/stock', '../../areas/stock/lots/page'],
  'overviews/hub/page.ts': ['../home/page'],
  'areas/stock/index.ts': ['./lots/lots.feature'],
  'areas/stock/lots/lots.feature.ts': ['./page'],
  'areas/stock/lots/page.ts': ['../../../shared/items/link', '../counts/page'],
  'areas/stock/counts/counts.feature.ts': [],
  'areas/stock/counts/page.ts': [],
  'areas/crew/trips/page.ts': ['../../stock/counts/page'],
  'areas/crew/trips/one.ts': ['./other'],
  'areas/crew/trips/other.ts': ['./one'],
  'shared/items/link.ts': ['../vendors/badge'],
  'shared/items/badge.ts': [],
  'shared/vendors/link.ts': ['../items/badge'],
  'shared/vendors/badge.ts': [],
  'shared/crew/picker.ts': ['../../areas/crew'],
  'areas/crew/index.ts': [],
};

test('lint refuses a cycle, a reach into an area, an import from above, and a feature that is not listed', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fairlead-layers-'));
  for (const [name, imports] of Object.entries(FILES)) {
    const file = join(folder, 'web/src', name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, imports.map((path) => `import '${path}';\n`).join(''));
  }
  const { status, stdout } = spawnSync(
    join(ROOT, 'node_modules/.bin/depcruise'),
    ['web/src', '--config', join(ROOT, '.dependency-cruiser.mjs')],
    { cwd: folder, encoding: 'utf8', env: { ...process.env, NO_COLOR: '1' } },
  );
  rmSync(folder, { recursive: true });

  const refused = [...stdout.matchAll(/error ([\w-]+): web\/src\/(\S+)/g)].map(([, rule, from]) => `${rule} ${from}`);
  expect(refused.sort()).toEqual([
    'area-imports-no-other-area areas/crew/trips/page.ts',
    'feature-file-loads-no-page areas/stock/lots/lots.feature.ts',
    'feature-is-listed areas/stock/counts/counts.feature.ts',
    'no-cycle areas/crew/trips/one.ts',
    'no-cycle-between-shared-folders shared/items',
    'no-cycle-between-shared-folders shared/vendors',
    'no-reach-inside-an-area overviews/home/page.ts',
    'overview-imports-no-other-overview overviews/hub/page.ts',
    'shared-imports-nothing-above shared/crew/picker.ts',
  ]);
  expect(status).not.toBe(0);
});

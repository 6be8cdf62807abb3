import { readFileSync } from 'node:fs';

const { paths } = JSON.parse(readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8')).compilerOptions;

const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, useDefineForClassFields: false },
  },
  // Jest loads every module afresh for each file. This way it loads only the packages and libs that the file uses.
  module: { type: 'commonjs', lazy: true },
};

/** `SUITE` picks one of the folders of slow tests that `npm test` leaves out. */
const suite = process.env.SUITE;

export default {
  roots: ['gateway', 'libs', 'scripts', 'services', 'tests', 'web'].map((folder) => `<rootDir>/${folder}`),
  testMatch: [suite ? `**/tests/${suite}/*.spec.ts` : '**/*.spec.ts'],
  testPathIgnorePatterns: suite ? [] : ['/tests/(sweeps|faults|deployment|release|screenshots)/'],
  transform: { '\\.m?ts$': ['@swc/jest', swc] },
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [path]]) => [`^${name}$`, `<rootDir>/${path}`]),
  ),
  globalSetup: '<rootDir>/libs/testing/jest/set-up.mjs',
  globalTeardown: '<rootDir>/libs/testing/jest/tear-down.mjs',
  testSequencer: '<rootDir>/libs/testing/jest/sequencer.mjs',
  testTimeout: 120_000,
  // Scenarios often wait, for a restart or a lock, and one worker more than two cores fills those gaps. Sweeps leave none.
  maxWorkers: suite ? 2 : 3,
};

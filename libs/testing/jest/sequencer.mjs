import { statSync } from 'node:fs';
import Sequencer from '@jest/test-sequencer';

/** The longest kinds of file come first, so that no core is left with one of them after the others have finished. */
const LONGEST_FIRST = [
  /sweeps\/sample-company/,
  /sweeps\/(posting-forms|every-page|adventureworks)|browser\/access/,
  /sweeps\/(.+-journeys|long-import|closed-forms|managed-database|every-report|month-at-sea)/,
  /tests\/browser\//,
  // These mostly wait, or have many stories behind a short list of imports.
  /scenarios\/(operating|start-command|failing-safe|background|ledger|billing|telemetry|faults)/,
  /\/tests\/(scenarios|sweeps)\//,
  /./,
];

const rankOf = ({ path }) => LONGEST_FIRST.findIndex((pattern) => pattern.test(path));
const sizeOf = ({ path }) => statSync(path).size;

/** Jest's own order goes by the times of the last run, which a fresh clone does not have. */
export default class LongestFirst extends Sequencer {
  sort(tests) {
    return tests.toSorted((one, other) => rankOf(one) - rankOf(other) || sizeOf(other) - sizeOf(one));
  }
}

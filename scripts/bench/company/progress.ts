import { inParallel } from '@fairlead/testing';
import { figure } from '../findings';
import { upTo } from '../timing';

const REPORT_EVERY_MS = 30_000;
const WORTH_REPORTING_MS = 3000;

/** Does a job for each index, several at a time, and says now and then how far it is. */
export async function makeAll<Made>(
  what: string,
  count: number,
  make: (index: number) => Promise<Made>,
  atOnce = 8,
): Promise<Made[]> {
  const made: Made[] = [];
  const start = performance.now();
  let done = 0;
  const report = (): void => {
    console.log(`  ${figure(done)} of ${figure(count)} ${what}, ${figure((performance.now() - start) / 1000)} s`);
  };
  const timer = setInterval(report, REPORT_EVERY_MS);

  await inParallel(upTo(count), atOnce, async (index) => {
    made[index] = await make(index);
    done += 1;
  }).finally(() => clearInterval(timer));
  if (performance.now() - start > WORTH_REPORTING_MS) report();
  return made;
}

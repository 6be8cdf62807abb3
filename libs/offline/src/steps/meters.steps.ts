import { meters, pages } from '@fairlead/contracts';
import { inUtc } from '@fairlead/rules';
import { keptMeters } from '../kept/maintenance.kept';
import { assertHasCome, readMeter } from './reading';
import { stepOf } from './step-definition';

export const read = stepOf(meters.read, {
  // Each reading stands by itself, so one that is refused holds back no later one.
  concerns: () => [],
  title({ value, meterId }, _input, copy) {
    const { name, assetName, unit } = copy.get(keptMeters, meterId);
    return `Read ${name} of ${assetName}: ${value} ${unit}`;
  },
  page: ({ meterId }) => pages.meter(meterId),
  apply({ id, value, at, note }, step) {
    const when = inUtc(at ?? step.now);
    assertHasCome(when, step);
    return readMeter(step.get(keptMeters, id), { value, at: when, note }, 'value', step);
  },
});

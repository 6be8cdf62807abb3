import { type PermitKind, permits } from '@fairlead/contracts';
import { Chance } from '../chance';
import { ships } from '../facts/fleet';
import type { Sample } from '../sample';

type Work = [kind: PermitKind, title: string, location: string];

const ROUTINE_WORK: Work[] = [
  ['hot-work', 'Weld a fender bracket', 'Bow, starboard side'],
  ['aloft', 'Change the masthead light', 'Main mast'],
  ['enclosed-entry', 'Inspect the fore peak tank', 'Fore peak'],
  ['bunkering', 'Take gas oil from the bunker barge', 'Bunker station'],
  ['diving', 'Clear a rope from the propeller', 'Stern'],
  ['lifting', 'Land the rescue boat for service', 'Aft deck'],
];

/** The superintendent writes it, and asks the master for it. Returns its id. */
export async function requestPermit(
  { maintainer, ids }: Sample,
  vessel: string,
  [kind, title, location]: Work,
  startsAt?: string,
): Promise<string> {
  const attendant = kind === 'enclosed-entry' ? 'The deckhand on watch' : undefined;
  const draft = { vesselId: ids.vessel(vessel), kind, title, location, attendant, startsAt };
  const { id, checklist } = await maintainer.call(permits.create, draft);
  await maintainer.call(permits.check, { id, answers: checklist.map(() => 'yes' as const) });
  await maintainer.call(permits.request, { id });
  return id;
}

export async function workUnderPermit(sample: Sample, vessel: string, work: Work): Promise<string> {
  const id = await requestPermit(sample, vessel, work);
  const { needsGasTest } = await sample.masterOf(vessel).call(permits.approve, { id });
  if (needsGasTest) {
    const toxic = ['Hydrogen sulphide', 'Carbon monoxide'].map((gas) => ({ gas, ppm: '0' }));
    await sample.maintainer.call(permits.testGas, { id, oxygen: '20.9', carbonDioxide: '0.04', flammable: '0', toxic });
  }
  await sample.maintainer.call(permits.activate, { id });
  return id;
}

export function planPermits(sample: Sample): void {
  const { diary, maintainer } = sample;
  for (const day of diary.every(16, -180)) {
    const chance = new Chance('permit', day);
    const { code } = chance.pick(ships);
    diary.on(day, 'morning', async () => {
      const id = await workUnderPermit(sample, code, chance.pick(ROUTINE_WORK));
      diary.on(day, 'afternoon', () => maintainer.call(permits.close, { id }));
    });
  }
}

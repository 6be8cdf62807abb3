import { alarmRules, assets, devices, meters, type Sent } from '@fairlead/contracts';
import type { Api } from './api';
import { instruments, Vessel } from './vessel';
import { type NamedVoyage, voyages } from './voyages';

export const COOLANT_RULE: Sent<typeof alarmRules.create> = {
  name: 'Coolant too hot',
  condition: {
    kind: 'threshold',
    key: 'coolantTemp',
    direction: 'above',
    raiseAt: '95',
    clearAt: '90',
    holdSeconds: 60,
  },
  guard: { key: 'rpm', direction: 'above', value: '300' },
};

interface FleetMember {
  code: string;
  name: string;
  vessel: Vessel;
}

/** The second one's cooler is fouled. Past the last voyage, the first ones get sisters. */
export function fleetMember(index: number): FleetMember {
  const sister = Math.floor(index / voyages.length);
  const voyage = voyages[index % voyages.length] as NamedVoyage;
  return {
    code: `SIM-${String(index + 1).padStart(2, '0')}`,
    name: sister === 0 ? voyage.vessel : `${voyage.vessel} ${sister + 1}`,
    vessel: new Vessel({ voyage, headStart: index * 3.7, hoursBefore: 2000 + index * 350, runsHot: index === 1 }),
  };
}

/** Adds the vessel, her logger, her hour meter and an alarm rule, or finds those of an earlier run. Returns a token. */
export async function setUpVessel(api: Api, { code, name }: FleetMember): Promise<string> {
  const [earlier] = (await api.call(devices.list, { code })).items;
  if (earlier) return (await api.call(devices.rotateToken, { id: earlier.id })).token;

  const [known] = (await api.call(assets.list, { code })).items;
  const { id: assetId } = known ?? (await api.call(assets.create, { code, name, kind: 'vessel' }));
  const { id, token } = await api.call(devices.create, { code, name: `${name} logger`, assetId });

  for (const [key, [label, unit]] of Object.entries(instruments)) {
    await api.call(devices.describeKey, { id, key, label, unit });
  }
  await api.call(meters.create, { assetId, name: 'Main engine', unit: 'h', deviceId: id, key: 'engineHours' });
  await api.call(alarmRules.create, { ...COOLANT_RULE, deviceId: id });
  return token;
}

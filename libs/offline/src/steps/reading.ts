import type { Meter, MeterReading } from '@fairlead/contracts';
import { type Decimal, decimal, plain } from '@fairlead/money';
import { faultIfAhead, faultIfOverDial, gainBetween, isReadingFault, refused } from '@fairlead/rules';
import { keptMeters, keptReadings } from '../kept/maintenance.kept';
import type { StepContext } from './step-definition';

export function assertHasCome(at: string, step: StepContext): void {
  const fault = faultIfAhead(at, Date.parse(step.latest));
  if (fault) throw refused(fault.code, fault.detail, 'at');
}

function carryToFollowers(meter: Meter, gain: Decimal, at: string, step: StepContext): void {
  for (const follower of step.rows(keptMeters).filter(({ followsMeterId }) => followsMeterId === meter.id)) {
    step.put(keptMeters, { ...follower, lifetime: plain(gain.plus(follower.lifetime)), readAt: at }, { follows: true });
    carryToFollowers(follower, gain, at, step);
  }
}

/** Moves a meter on, so that what counts on it falls due. A reading from before its last is left for shore to fit in. */
export function readMeter(
  meter: Meter,
  given: { value: string; at: string; note?: string | null },
  field: string,
  step: StepContext,
): MeterReading {
  const { value, at, note = null } = given;
  const reading = { value, at, finalValue: null, source: 'person' } as const;
  const overDial = faultIfOverDial(meter, reading);
  if (overDial) throw refused(overDial.code, overDial.detail, field);

  let lifetime: string | null = null;
  if (meter.readAt === null || at > meter.readAt) {
    const last = {
      value: meter.dial ?? '0',
      at: meter.readAt ?? at,
      finalValue: null,
      source: meter.deviceId ? 'device' : 'person',
    } as const;
    const gain =
      meter.readAt === null
        ? decimal(value)
        : gainBetween(meter, meter.dial === null ? { ...last, source: 'move' } : last, reading);
    if (isReadingFault(gain)) throw refused(gain.code, gain.detail, field);
    lifetime = plain(gain.plus(meter.lifetime));
    step.put(keptMeters, { ...meter, dial: plain(value), lifetime, readAt: at });
    carryToFollowers(meter, gain, at, step);
  }
  const id = `${step.doing.newId} ${meter.id}`;
  return step.put(keptReadings, {
    ...reading,
    id,
    meterId: meter.id,
    lifetime,
    status: 'accepted',
    by: step.doing.by,
    note,
    actions: [],
  });
}

import { inWords } from '@fairlead/contracts';
import { clock, conflict, type Context, refused } from '@fairlead/service-kit';
import { In, MoreThan, Not } from 'typeorm';
import { limitsOf } from '../rules/marine-rules.entity';
import { faultsOf } from './gas-test';
import { PermitEntity, PermitTypeEntity } from './permit.entity';
import { shipsTime } from './times';

export function isSameName(a: string, b: string | null): boolean {
  const plain = (name: string): string => name.toLowerCase().replace(/\s+/g, ' ');
  return b !== null && plain(a) === plain(b);
}

/**
 * At approval a permit must be clear of all that is approved or active for its hours. At activation, of all that is
 * active. So work can be suspended to make way for other work, and is not resumed until that has ended.
 */
export async function assertNoClash(
  context: Context,
  permit: PermitEntity,
  at: 'approval' | 'activation',
): Promise<void> {
  const { clashesWith } = await context.db.findOneByOrFail(PermitTypeEntity, { kind: permit.kind });
  const others = await context.db.findBy(PermitEntity, {
    id: Not(permit.id),
    vesselId: permit.vesselId,
    kind: In(clashesWith),
    status: In(at === 'approval' ? ['approved', 'active'] : ['active']),
    endsAt: MoreThan(clock.instant()),
  });
  const other = others.find(({ startsAt, endsAt }) => startsAt < permit.endsAt && permit.startsAt < endsAt);
  if (!other) return;
  const theirs = `${other.number} allows ${inWords(other.kind).toLowerCase()} until ${shipsTime(context, other.endsAt)}`;
  const remedy = other.status === 'active' ? 'Suspend or close it first' : 'Cancel it, or choose other hours';
  throw conflict('permits-clash', `${theirs}, which clashes with ${inWords(permit.kind).toLowerCase()}. ${remedy}.`);
}

export function assertChecked({ checklist }: PermitEntity): void {
  const open = checklist.find(({ answer }) => answer === null);
  if (open) throw refused('checklist-open', `"${open.text}" is not checked. Answer every line of the checklist.`);
}

export function assertAttended({ isEntry, attendant }: PermitEntity): void {
  if (isEntry && !attendant) throw refused('attendant-required', 'Name an attendant who stays outside the space.');
}

/** The latest test counts, against the limits as they are now. */
export async function assertSafeAtmosphere(context: Context, permit: PermitEntity): Promise<void> {
  if (!permit.needsGasTest) return;
  const limits = await limitsOf(context);
  const latest = permit.gasTests.at(-1);
  const oldest = clock.now().minus({ minutes: limits.gasTestMinutes }).toISO();
  if (!latest || latest.at < oldest) {
    const last = latest ? ` The last was taken at ${shipsTime(context, latest.at)}.` : '';
    throw refused('gas-test-required', `This needs a gas test from the last ${limits.gasTestMinutes} minutes.${last}`);
  }
  const faults = faultsOf(latest, limits);
  if (faults.length > 0) throw refused('gas-test-failed', `${faults.join(' ')} Ventilate, and test again.`);
}

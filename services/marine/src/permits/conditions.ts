import { gasFaultsInWords, inWords } from '@fairlead/contracts';
import { checklistOfPermit, firstOpenLine } from '@fairlead/rules';
import { clock, conflict, type Context, refused, select } from '@fairlead/service-kit';
import { In, MoreThan, Not, Raw } from 'typeorm';
import { limitsOf } from '../rules/marine-rules.entity';
import { faultsOf, standingFailure } from './gas-test';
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
  const { clashesWith } = await select(context.db, PermitTypeEntity, { kind: permit.kind }).getOneOrFail();
  const others = await select(context.db, PermitEntity, {
    id: Not(permit.id),
    vesselId: permit.vesselId,
    kind: In(clashesWith),
    status: In(at === 'approval' ? ['approved', 'active'] : ['active']),
    endsAt: MoreThan(clock.instant()),
  }).getMany();
  const other = others.find(({ startsAt, endsAt }) => startsAt < permit.endsAt && permit.startsAt < endsAt);
  if (!other) return;
  const theirs = `${other.number} allows ${inWords(other.kind).toLowerCase()} until ${shipsTime(context, other.endsAt)}`;
  const remedy = other.status === 'active' ? 'Suspend or close it first' : 'Cancel it, or choose other hours';
  throw conflict('permits-clash', `${theirs}, which clashes with ${inWords(permit.kind).toLowerCase()}. ${remedy}.`);
}

export function assertChecked({ checklist }: PermitEntity): void {
  const open = firstOpenLine(checklistOfPermit(checklist));
  if (open) throw refused('checklist-open', `"${open.text}" is not checked. Answer every line of the checklist.`);
}

export function assertAttended({ isEntry, attendant }: PermitEntity): void {
  if (isEntry && !attendant) throw refused('attendant-required', 'Name an attendant who stays outside the space.');
}

/** The permits of her other spaces that are being worked, or that someone is still in. */
async function otherSpaces({ db }: Context, { id, vesselId }: PermitEntity): Promise<PermitEntity[]> {
  const hers = { id: Not(id), vesselId, kind: 'enclosed-entry' } as const;
  return select(db, PermitEntity, [
    { ...hers, status: 'active', endsAt: MoreThan(clock.instant()) },
    { ...hers, inside: Raw((column) => `${column} <> '{}'`) },
  ]).getMany();
}

export async function assertOutside(
  context: Context,
  permit: PermitEntity,
  attendant: string,
  field?: string,
): Promise<void> {
  const spaces = [permit, ...(await otherSpaces(context, permit))];
  const space = spaces.find(({ inside }) => inside.some((name) => isSameName(name, attendant)));
  if (!space) return;
  throw refused(
    'attendant-inside',
    `${attendant} is inside under ${space.number}. The attendant stays outside.`,
    field,
  );
}

export async function assertFreeToEnter(
  context: Context,
  permit: PermitEntity,
  name: string,
  field: string,
): Promise<void> {
  for (const { number, attendant, inside } of [permit, ...(await otherSpaces(context, permit))]) {
    if (isSameName(name, attendant)) {
      throw refused('attendant-inside', `${name} attends ${number}, and stays outside. Post another first.`, field);
    }
    if (inside.some((other) => isSameName(name, other))) {
      throw conflict('already-inside', `${name} is inside already, under ${number}.`, field);
    }
  }
}

/** No failure may stand, whatever the kind of work. Where a test is needed, the latest must pass the limits of now. */
export async function assertSafeAtmosphere(context: Context, permit: PermitEntity): Promise<void> {
  const failure = standingFailure(permit.gasTests);
  if (failure) {
    const failed = `The test of ${shipsTime(context, failure.at)} failed. ${gasFaultsInWords(failure.faults)}`;
    throw refused('gas-test-failed', `${failed} Ventilate, and test again.`);
  }
  if (!permit.needsGasTest) return;
  const limits = await limitsOf(context);
  const latest = permit.gasTests.at(-1);
  const oldest = clock.now().minus({ minutes: limits.gasTestMinutes }).toISO();
  if (!latest || latest.at < oldest) {
    const last = latest ? ` The last was taken at ${shipsTime(context, latest.at)}.` : '';
    throw refused('gas-test-required', `This needs a gas test from the last ${limits.gasTestMinutes} minutes.${last}`);
  }
  const faults = faultsOf(latest, limits);
  if (faults.length > 0) throw refused('gas-test-failed', `${gasFaultsInWords(faults)} Ventilate, and test again.`);
}

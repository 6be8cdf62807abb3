import type { PermitStatus } from '@fairlead/contracts';
import { clock, Lifecycle, type UnitOfWork } from '@fairlead/service-kit';
import { PermitEntity } from './permit.entity';

export type PermitVerb =
  | 'edit'
  | 'check'
  | 'request'
  | 'approve'
  | 'reject'
  | 'activate'
  | 'suspend'
  | 'close'
  | 'cancel'
  | 'test-gas'
  | 'post-attendant'
  | 'enter'
  | 'leave';

/** These expire when their time is up. */
export const RUNNING: PermitStatus[] = ['requested', 'approved', 'active', 'suspended'];

const needs = 'permit.write';

export const permitLifecycle = new Lifecycle<PermitStatus, PermitVerb>({
  edit: { from: ['draft', 'rejected'], needs, done: 'edited' },
  check: { from: ['draft', 'rejected', 'requested', 'approved', 'suspended'], needs, done: 'checked' },
  request: { from: ['draft', 'rejected'], needs, done: 'requested' },
  approve: { from: ['requested'], needs: 'permit.approve', done: 'approved' },
  reject: { from: ['requested'], needs: 'permit.approve', done: 'rejected' },
  activate: { from: ['approved', 'suspended'], needs, done: 'activated' },
  suspend: { from: ['active'], needs, done: 'suspended' },
  close: { from: ['active', 'suspended'], needs, done: 'closed' },
  cancel: { from: ['draft', 'rejected', 'requested', 'approved'], needs, done: 'cancelled' },
  'test-gas': { from: ['draft', ...RUNNING, 'expired'], needs, done: 'given a gas test' },
  'post-attendant': { from: RUNNING, needs, done: 'given an attendant' },
  enter: { from: ['active'], needs, done: 'used to enter' },
  leave: { from: ['active', 'suspended', 'expired'], needs, done: 'used to leave' },
});

/** A permit is expired from the instant that its time is up, though the job that stores this runs only each minute. */
export function asOfNow(permit: PermitEntity): PermitEntity {
  if (RUNNING.includes(permit.status) && permit.endsAt <= clock.instant()) permit.status = 'expired';
  return permit;
}

/** The permits of one vessel change one at a time, so that two that clash can't both get through. */
export async function lockPermitTo(
  verb: PermitVerb,
  work: UnitOfWork,
  input: { id: string; version?: number },
): Promise<PermitEntity> {
  await work.lockName(`permits of ${(await work.get(PermitEntity, input.id)).vesselId}`);
  const permit = asOfNow(await work.lock(PermitEntity, input));
  permitLifecycle.assertCan(verb, permit);
  return permit;
}

import { type Caller, holds, type Operation, permissions } from '@fairlead/contracts';
import { forbidden, unauthenticated } from '../problems/problem';

export function assertAccess({ access }: Operation, caller: Caller | undefined): void {
  if (access === 'public' || access === 'internal') return;
  if (!caller) throw unauthenticated('session-missing', 'Sign in first.');
  if (access !== 'signed-in' && !holds(caller, access)) {
    throw forbidden('forbidden', `Your roles lack the permission "${permissions[access]}". Ask an administrator.`);
  }
}

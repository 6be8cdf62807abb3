import { type Caller, lackingFor, type Operation, permissions } from '@fairlead/contracts';
import { forbidden, unauthenticated } from '@fairlead/rules';

export function assertAccess({ access, report }: Operation, caller: Caller | undefined): void {
  if (access === 'public' || access === 'internal') return;
  if (!caller) throw unauthenticated('session-missing', 'Sign in first.');
  const lacking = lackingFor({ access, report }, caller);
  if (lacking) {
    throw forbidden('forbidden', `Your roles lack the permission "${permissions[lacking]}". Ask an administrator.`);
  }
}

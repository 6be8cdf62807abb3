import { holds, type LentAccess, lentAccess, permissions, recordTypeOfEvent } from '@fairlead/contracts';
import { assertCompanyWide, assign, type Call, type Context, forbidden, refused } from '@fairlead/service-kit';
import { type AddressFault, faultOfAddress } from './address-rules';
import type { WebhookEntity } from './webhook.entity';

const ADDRESS_FAULTS: Record<AddressFault, string> = {
  'has-password': 'Leave the user name and password out of the address. The signature shows that Fairlead sent it.',
  'not-public':
    'This address is not on the public internet. Whoever runs Fairlead can allow its host in WEBHOOK_ALLOWED_HOSTS.',
  'not-https': "Use an https address, so that the company's records can't be read on their way.",
};

export function assertMayManage({ caller }: Context): void {
  assertCompanyWide(caller, 'manage webhooks');
}

/** Returns the address as it is stored. */
export function reachableAddress(typed: string, { settings }: Context): string {
  const url = new URL(typed);
  const fault = faultOfAddress(url, settings.webhookAllowedHosts);
  if (fault) throw refused(`address-${fault}`, ADDRESS_FAULTS[fault], 'url');
  return url.href;
}

/** What a webhook in this role could read if the caller owned it. */
export async function accessOfCaller(role: string | null, call: Call): Promise<LentAccess> {
  assertMayManage(call);
  const access = await call.ask(lentAccess.resolve, { lenderId: call.caller.id, role });
  if (!access) throw forbidden('forbidden', 'Your account has ended.');
  return access;
}

/** Otherwise someone could point a colleague's webhook at an address of their own, and read what that colleague may. */
export function takeOver(webhook: WebhookEntity, { caller, user, isKnownRole }: LentAccess): void {
  if (!isKnownRole) throw refused('unknown-role', `There is no role "${webhook.role ?? ''}". Choose another.`, 'role');
  for (const type of webhook.events.flatMap((event) => recordTypeOfEvent(event) ?? [])) {
    if (holds(caller, type.permission)) continue;
    const who = webhook.role === null ? 'you need' : 'both you and its role need';
    throw refused(
      'event-not-readable',
      `For events of the kind ${type.label}, ${who} "${permissions[type.permission]}".`,
      'events',
    );
  }
  assign(webhook, { owner: user, lenderId: caller.id });
}

import { createHmac, randomBytes } from 'node:crypto';
import { clock, type Context } from '@fairlead/service-kit';
import type { WebhookEntity } from './webhook.entity';

const SEALED_FOR = 'webhook-secret';
const SECRET_BYTES = 32;
/** Each adds a signature to every delivery. */
const MOST_OLD_SECRETS = 10;

/** Returns the secret as the receiver needs it. The webhook keeps it sealed. */
export function giveSecret(webhook: WebhookEntity, { keys }: Context): string {
  const secret = randomBytes(SECRET_BYTES);
  webhook.secret = keys.seal(SEALED_FOR, secret).toString('base64');
  return `whsec_${secret.toString('base64')}`;
}

/** Someone who loses a new secret rotates again, and the receiver still has the one before it. So all of them overlap. */
export function retireSecret(webhook: WebhookEntity, overlapHours: number): void {
  const latestEnd = clock.now().plus({ hours: overlapHours }).toISO();
  webhook.oldSecrets = [...webhook.oldSecretsInUse(), { sealed: webhook.secret, endsAt: latestEnd }]
    .map(({ sealed, endsAt }) => ({ sealed, endsAt: endsAt < latestEnd ? endsAt : latestEnd }))
    .slice(-MOST_OLD_SECRETS);
}

/** The three headers of the Standard Webhooks specification. */
export function signedHeaders(
  webhook: WebhookEntity,
  id: string,
  body: string,
  { keys }: Context,
): Record<string, string> {
  const timestamp = String(clock.now().toUnixInteger());
  const signatures = [webhook.secret, ...webhook.oldSecretsInUse().map(({ sealed }) => sealed)].map((sealed) => {
    const secret = keys.openBytes(SEALED_FOR, Buffer.from(sealed, 'base64'));
    return `v1,${createHmac('sha256', secret).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
  });
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signatures.join(' ') };
}

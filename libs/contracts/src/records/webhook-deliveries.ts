import { z } from 'zod';
import { byId, id, instant, nothing } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';

/** Why an attempt got no answer. */
export const ConnectionFault = z.enum(['not-public', 'unknown-host', 'refused', 'certificate', 'timed-out', 'broken']);
export type ConnectionFault = z.infer<typeof ConnectionFault>;

export const WebhookAttempt = z.object({
  at: instant,
  milliseconds: z.int(),
  httpStatus: z.int().nullable(),
  fault: ConnectionFault.nullable(),
});
export type WebhookAttempt = z.infer<typeof WebhookAttempt>;

export const DeliveryStatus = z
  .enum(['waiting', 'delivered', 'failed', 'withheld'])
  .describe("It is withheld if the webhook's role or owner may not read its record");
export type DeliveryStatus = z.infer<typeof DeliveryStatus>;

export const WebhookDelivery = z.object({
  id: id.describe('Sent as the header webhook-id'),
  type: z.string(),
  at: instant.describe('When the event happened'),
  recordId: id,
  recordLabel: z.string(),
  page: z.string().nullable(),
  status: DeliveryStatus,
  nextAttemptAt: instant.nullable(),
  attempts: z.array(WebhookAttempt).describe('The latest, oldest first'),
  actions: z.array(z.string()),
});
export type WebhookDelivery = z.infer<typeof WebhookDelivery>;

export const webhookDeliveries = {
  list: query({
    summary: "List a webhook's deliveries, with their attempts, for the records that the caller may open",
    path: '/webhooks/:id/deliveries',
    subject: 'records.webhook-delivery.list',
    access: 'webhook.read',
    input: z.object({ id, ...listFields(['at'], '-at'), status: DeliveryStatus.optional(), deliveryId: id.optional() }),
    output: pageOf(WebhookDelivery),
    shows: ['Webhook'],
  }),
  replay: command({
    summary: 'Send a delivery again now, under the same webhook-id',
    path: '/webhook-deliveries/:id/replay',
    subject: 'records.webhook-delivery.replay',
    access: 'webhook.write',
    closedTo: 'those-limited',
    input: byId,
    output: nothing,
    touches: ['Webhook'],
  }),
};

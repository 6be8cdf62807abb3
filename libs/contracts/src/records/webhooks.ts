import { z } from 'zod';
import { atVersion, byId, code, id, instant, nothing, Person, recordFields, removal, text } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { recordTypeOfEvent } from './webhook-events';

export const MAX_WEBHOOKS = 100;
export const RETRY_DAYS = 3;
export const DELIVERIES_KEPT_DAYS = 30;

export const PauseCause = z.enum(['by-hand', 'failing', 'gone', 'owner-left', 'role-removed']);
export type PauseCause = z.infer<typeof PauseCause>;

export const Webhook = z.object({
  ...recordFields,
  name: z.string(),
  url: z.string(),
  events: z.array(z.string()),
  role: z.string().nullable().describe('Null for all that its owner may read'),
  owner: Person.describe('Who answers for it. It carries no more than they may read'),
  status: z.enum(['active', 'failing', 'paused']),
  pausedBecause: PauseCause.nullable(),
  failingSince: instant.nullable(),
  lastDeliveredAt: instant.nullable(),
  oldSecretsEndAt: instant
    .nullable()
    .describe('Until then, deliveries are also signed with a secret that was replaced'),
});
export type Webhook = z.infer<typeof Webhook>;

const WithSecret = Webhook.extend({ secret: z.string().describe('Shown this once') });

const eventType = text(100).refine(
  (given) => recordTypeOfEvent(given) !== undefined,
  'There is no such event type. They read like vendor.created, or vendor.* for all of a kind',
);

const draft = z.object({
  url: text(2000)
    .min(1, 'Required')
    .pipe(z.url({ protocol: /^https?$/, error: 'Enter an address such as https://example.com/fairlead' })),
  events: z.array(eventType).min(1, 'Choose at least one event').max(300),
  name: text(100).nullish().describe("The address's host, when left out"),
  role: code.nullish().describe('Keeps it to what this role may read'),
});

const reading = { access: 'webhook.read', shows: ['Webhook'] } as const;
const writing = { access: 'webhook.write', closedTo: 'those-limited', touches: ['Webhook'] } as const;

export const webhooks = {
  list: query({
    ...reading,
    summary: 'List webhooks',
    path: '/webhooks',
    subject: 'records.webhook.list',
    input: z.object(listFields(['name'], 'name')),
    output: pageOf(Webhook),
  }),
  get: query({
    ...reading,
    summary: 'Get one webhook, without its secret',
    path: '/webhooks/:id',
    subject: 'records.webhook.get',
    input: byId,
    output: Webhook,
  }),
  create: command({
    ...writing,
    summary: 'Have events sent to an address, signed as Standard Webhooks',
    path: '/webhooks',
    subject: 'records.webhook.create',
    input: draft,
    output: WithSecret,
    creates: true,
  }),
  update: command({
    ...writing,
    summary: 'Change the fields sent. Whoever changes its address, events or role becomes its owner',
    method: 'PATCH',
    path: '/webhooks/:id',
    subject: 'records.webhook.update',
    input: draft.partial().extend(atVersion.shape),
    output: Webhook,
  }),
  pause: command({
    ...writing,
    summary: `Stop sending. Its events wait, for up to ${DELIVERIES_KEPT_DAYS} days`,
    path: '/webhooks/:id/pause',
    subject: 'records.webhook.pause',
    input: atVersion,
    output: Webhook,
  }),
  resume: command({
    ...writing,
    summary: 'Send again, beginning with what has waited. If its owner has left, the caller takes it over',
    path: '/webhooks/:id/resume',
    subject: 'records.webhook.resume',
    input: atVersion,
    output: Webhook,
  }),
  rotateSecret: command({
    ...writing,
    summary: 'Give it a new secret. For a while, deliveries are signed with the old one too',
    path: '/webhooks/:id/rotate-secret',
    subject: 'records.webhook.rotate-secret',
    input: atVersion.extend({ overlapHours: z.int().min(0).max(168).default(24) }),
    output: WithSecret,
  }),
  test: command({
    ...writing,
    summary: 'Send it a webhook.tested event',
    path: '/webhooks/:id/test',
    subject: 'records.webhook.test',
    input: byId,
    output: nothing,
  }),
  replayFailed: command({
    ...writing,
    summary: 'Send again each of its deliveries that has failed, or is waiting for another try',
    path: '/webhooks/:id/replay',
    subject: 'records.webhook.replay-failed',
    input: z.object({ id }),
    output: z.object({ replayed: z.int() }),
  }),
  remove: command({
    ...writing,
    summary: 'Remove a webhook and its deliveries',
    method: 'DELETE',
    path: '/webhooks/:id',
    subject: 'records.webhook.remove',
    input: removal,
    output: nothing,
  }),
};

import { z } from 'zod';
import { allRecordTypes, type RecordType, universalActions } from '../platform/declared';
import { listFields, pageOf } from '../platform/lists';
import { query } from '../platform/operation';

/** Stands for every action, as in `vendor.*`. */
export const ANY_ACTION = '*';

export function eventTypeOf(recordType: string, action: string): string {
  return `${recordType}.${action}`;
}

/** The actions that a webhook can ask for. */
export function actionsOffered({ actions, bookkeeping }: RecordType): string[] {
  return bookkeeping ? [] : [...new Set([ANY_ACTION, ...universalActions, ...actions])];
}

/** The type of record that an event type such as `vendor.created` is about, if there is such an event. */
export function recordTypeOfEvent(eventType: string): RecordType | undefined {
  const type = allRecordTypes.find(({ name }) => eventType.startsWith(`${name}.`));
  return type && actionsOffered(type).includes(eventType.slice(type.name.length + 1)) ? type : undefined;
}

export function eventInWords(eventType: string): string {
  const [name = '', action = ''] = eventType.split('.');
  const what = action === ANY_ACTION ? 'any event' : action.replaceAll('-', ' ');
  return `${recordTypeOfEvent(eventType)?.label ?? name}: ${what}`;
}

export const WebhookEventType = z.object({ id: z.string().describe('Such as vendor.created'), label: z.string() });
export type WebhookEventType = z.infer<typeof WebhookEventType>;

export const webhookEvents = {
  list: query({
    summary: 'List the event types that the caller can subscribe to',
    path: '/webhook-events',
    subject: 'records.webhook-event.list',
    access: 'webhook.read',
    input: z.object(listFields(['label'], 'label')),
    output: pageOf(WebhookEventType),
    shows: ['Access'],
  }),
};

import { ANY_ACTION, eventTypeOf, type RecordEvent } from '@fairlead/contracts';
import { assign, clock, type Job, select, type UnitOfWork, writeRows } from '@fairlead/service-kit';
import { DeliveryEntity } from './delivery.entity';
import { WebhookEntity } from './webhook.entity';

/** It only wakes the sender. A slow address must not keep one of the queue's workers. */
export const wakeSender: Job = { name: 'wake-webhooks', tries: 10, longestPauseSeconds: 10 };

export const TEST_EVENT = eventTypeOf('webhook', 'tested');

function wants({ id, events, createdAt }: WebhookEntity, { record, action, at }: RecordEvent): boolean {
  if (eventTypeOf(record.type, action) === TEST_EVENT) return record.id === id;
  return at >= createdAt && [action, ANY_ACTION].some((each) => events.includes(eventTypeOf(record.type, each)));
}

/** It runs in the transaction that moves past the events in their outbox, so none is lost. */
export async function queueDeliveries(work: UnitOfWork, events: readonly RecordEvent[]): Promise<void> {
  const webhooks = await select(work.db, WebhookEntity)
    .select(['record.id', 'record.events', 'record.createdAt'])
    .getMany();
  const dueAt = clock.instant();
  const deliveries = events.flatMap((event) => {
    const { record, action, at, actor } = event;
    const about = { recordId: record.id, recordVersion: record.version, type: eventTypeOf(record.type, action) };
    return webhooks
      .filter((webhook) => wants(webhook, event))
      .map(({ id }) => assign(new DeliveryEntity(), { ...about, webhookId: id, at, actor, dueAt }));
  });
  if (deliveries.length === 0) return;
  await writeRows(work.db, deliveries);
  await work.queue({ job: wakeSender, id: '' });
}

/** Makes a webhook's deliveries that meet a condition due now, each with all its tries. Returns how many there were. */
export async function sendAgain(
  work: UnitOfWork,
  webhookId: string,
  condition: string,
  ...values: unknown[]
): Promise<number> {
  const [, count] = await work.db.query<[unknown, number]>(
    `UPDATE webhook_deliveries SET status = 'waiting', due_at = $2, failures = 0, failing_since = NULL
     WHERE webhook_id = $1 AND (${condition})`,
    [webhookId, clock.instant(), ...values],
  );
  await work.db.query(`UPDATE webhook_lanes SET rests_until = '-infinity', failures = 0 WHERE webhook_id = $1`, [
    webhookId,
  ]);
  await work.queue({ job: wakeSender, id: '' });
  return count;
}

/** For a webhook that is resumed, or has another address: what went before says nothing of it now. */
export async function startAfresh(work: UnitOfWork, webhook: WebhookEntity): Promise<void> {
  await sendAgain(work, webhook.id, `status = 'waiting' AND failures > 0`);
  await work.db.query('UPDATE webhook_lanes SET failing_since = NULL WHERE webhook_id = $1', [webhook.id]);
  webhook.failingSince = null;
}

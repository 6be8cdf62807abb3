import {
  DELIVERIES_KEPT_DAYS,
  eventInWords,
  holds,
  type Input,
  type Output,
  type Page,
  pageOfRecord,
  webhookDeliveries,
  type WebhookDelivery,
  webhooks,
} from '@fairlead/contracts';
import {
  type Call,
  clock,
  conflict,
  filter,
  Handles,
  notFound,
  paginate,
  Runs,
  Scheduled,
  search,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller, Inject } from '@nestjs/common';
import { visibleRows } from '../known-records/visibility';
import { DeliveryEntity } from './delivery.entity';
import { sendAgain, wakeSender } from './queueing';
import { WebhookSender } from './sender';
import { assertMayManage } from './subscribing';
import { WebhookEntity } from './webhook.entity';

type Deliveries = typeof webhookDeliveries;

async function lockUnpaused(work: UnitOfWork, id: string): Promise<WebhookEntity> {
  assertMayManage(work);
  const webhook = await work.lock(WebhookEntity, { id });
  if (webhook.pausedBecause) throw conflict('wrong-state', `${webhook.name} is paused. Resume it first.`);
  return webhook;
}

function note(
  work: UnitOfWork,
  webhook: WebhookEntity,
  action: 'tested' | 'replayed',
  facts: object = {},
): Promise<void> {
  const changes = Object.entries<unknown>({ ...facts }).map(([field, to]) => ({ field, to }));
  return work.note({ ...webhook.describe(), id: webhook.id }, action, changes);
}

@Controller()
export class WebhookDeliveryHandlers {
  constructor(@Inject(WebhookSender) private readonly sender: WebhookSender) {}

  @Handles(webhookDeliveries.list)
  async list(input: Input<Deliveries['list']>, call: Call): Promise<Page<WebhookDelivery>> {
    const { id, pausedBecause } = await call.get(WebhookEntity, input.id);
    const query = visibleRows(call, DeliveryEntity, 'delivery', call.caller);
    search(query, input.q, ['known.label', 'delivery.type', 'CAST(delivery.id AS text)']);
    filter(query, {
      'delivery.webhook_id = :value': id,
      'delivery.status = :value': input.status,
      'delivery.id = :value': input.deliveryId,
    });
    const actions = !pausedBecause && holds(call.caller, 'webhook.write') ? ['replay'] : [];
    return paginate(call, query, input, {
      sorts: { at: 'delivery.at' },
      toRow: ({ record, dueAt, ...delivery }) => ({
        ...delivery,
        recordLabel: record.label,
        page: record.removed ? null : pageOfRecord(record),
        nextAttemptAt: pausedBecause ? null : dueAt,
        actions,
      }),
    });
  }

  @Handles(webhookDeliveries.replay)
  async replay({ id }: Input<Deliveries['replay']>, work: UnitOfWork): Promise<Output<Deliveries['replay']>> {
    const delivery = await visibleRows(work, DeliveryEntity, 'delivery', work.caller).andWhere({ id }).getOne();
    if (!delivery) throw notFound();
    const webhook = await lockUnpaused(work, delivery.webhookId);
    await sendAgain(work, webhook.id, 'id = $3', id);
    await note(work, webhook, 'replayed', { event: eventInWords(delivery.type) });
    return {};
  }

  @Handles(webhooks.replayFailed)
  async replayFailed({ id }: Input<typeof webhooks.replayFailed>, work: UnitOfWork): Promise<{ replayed: number }> {
    const webhook = await lockUnpaused(work, id);
    const replayed = await sendAgain(work, id, `status = 'failed' OR (status = 'waiting' AND failures > 0)`);
    if (replayed > 0) await note(work, webhook, 'replayed', { deliveries: replayed });
    return { replayed };
  }

  @Handles(webhooks.test)
  async test({ id }: Input<typeof webhooks.test>, work: UnitOfWork): Promise<Output<typeof webhooks.test>> {
    await note(work, await lockUnpaused(work, id), 'tested');
    return {};
  }

  @Runs(wakeSender)
  wake(): Promise<void> {
    this.sender.noteNewDeliveries();
    return Promise.resolve();
  }

  /** One that is still being tried stays, however old its event is. */
  @Scheduled({ name: 'forget-old-deliveries', every: { days: 1 } })
  async forgetOld({ db }: Call): Promise<void> {
    await db.query(
      `DELETE FROM webhook_deliveries USING webhooks
       WHERE webhooks.id = webhook_id AND at < $1 AND (status <> 'waiting' OR paused_because IS NOT NULL)`,
      [clock.now().minus({ days: DELIVERIES_KEPT_DAYS }).toISO()],
    );
  }
}

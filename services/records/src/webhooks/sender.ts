import { setMaxListeners } from 'node:events';
import { MAX_WEBHOOKS } from '@fairlead/contracts';
import {
  BackgroundLoop,
  type Call,
  type Changes,
  CHANGES_SUBJECT,
  clock,
  isOutage,
  log,
  select,
  ServiceRuntime,
} from '@fairlead/service-kit';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { deliver } from './deliver';
import { DeliveryEntity } from './delivery.entity';
import { holdDueLanes, keepHolding, letGo, nextTurn, rest } from './lanes';
import { WebhookEntity } from './webhook.entity';

/** New deliveries wake it. This is for those that another replica has left. */
const LOOK_EVERY_MS = 30_000;
const REST_AFTER_OWN_FAULT_MS = 5000;
/** An import may cause thousands of deliveries, so open pages hear of them no more often than this. */
const TELL_PAGES_EVERY_MS = 1000;
const DELIVERIES_CHANGED: Changes = { tags: ['Webhook'], audiences: [{ permission: 'webhook.read', divisionIds: [] }] };

function oldestDue({ db }: Call, webhookId: string, areasAway: string[]): Promise<DeliveryEntity | null> {
  return db
    .createQueryBuilder(DeliveryEntity, 'delivery')
    .innerJoinAndSelect('delivery.record', 'known')
    .where(`delivery.webhook_id = :webhookId AND delivery.status = 'waiting'`, { webhookId })
    .andWhere('delivery.due_at <= :now AND known.area <> ALL(:areasAway)', { now: clock.instant(), areasAway })
    .orderBy('delivery.id')
    .limit(1)
    .getOne();
}

/** Each webhook has a lane of its own, with one delivery under way at a time. So a slow one holds up no other. */
@Injectable()
export class WebhookSender implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loop = new BackgroundLoop('Sending webhooks', LOOK_EVERY_MS, () => this.openDueLanes());
  private readonly lanes = new Set<Promise<void>>();
  private readonly stopping = new AbortController();
  private alarm: NodeJS.Timeout | undefined;
  private telling: NodeJS.Timeout | undefined;

  constructor(@Inject(ServiceRuntime) private readonly runtime: ServiceRuntime) {}

  onApplicationBootstrap(): void {
    setMaxListeners(2 * MAX_WEBHOOKS, this.stopping.signal);
    clock.onSet(this.loop.wake);
    this.loop.start();
  }

  /** An attempt that is cut short is made again after the next start. */
  async onModuleDestroy(): Promise<void> {
    await this.loop.stop();
    clearTimeout(this.alarm);
    this.stopping.abort();
    await Promise.all(this.lanes);
    clearTimeout(this.telling);
  }

  noteNewDeliveries(): void {
    this.loop.wake();
    this.tellPages();
  }

  private tellPages(): void {
    if (this.stopping.signal.aborted) return;
    this.telling ??= setTimeout(() => {
      this.telling = undefined;
      this.runtime.bus.announce(CHANGES_SUBJECT, DELIVERIES_CHANGED);
    }, TELL_PAGES_EVERY_MS);
  }

  private async openDueLanes(): Promise<boolean> {
    const call = this.runtime.call();
    for (const webhookId of await holdDueLanes(call)) {
      const lane = this.sendDue(webhookId, call)
        .catch((error: unknown) => log.warn({ err: error, webhookId }, 'Sending to a webhook was interrupted'))
        .finally(() => {
          this.lanes.delete(lane);
          this.loop.wake();
        });
      this.lanes.add(lane);
    }

    const next = await nextTurn(call);
    clearTimeout(this.alarm);
    if (next)
      this.alarm = setTimeout(
        this.loop.wake,
        Math.min(Math.max(next.getTime() - clock.milliseconds(), 1), LOOK_EVERY_MS),
      );
    return false;
  }

  /** The events of a service that is away are passed over, and wait for the lane's next turn. */
  private async sendDue(webhookId: string, call: Call): Promise<void> {
    const { signal } = this.stopping;
    const areasAway: string[] = [];
    while (!signal.aborted && (await keepHolding(call, webhookId))) {
      const webhook = await select(call.db, WebhookEntity, { id: webhookId, pausedBecause: IsNull() }).getOne();
      const delivery = webhook && (await oldestDue(call, webhookId, areasAway));
      if (!delivery) break;
      await deliver(webhook, delivery, this.runtime.call(), signal).catch((error: unknown) => {
        if (!isOutage(error)) log.error({ err: error, webhookId }, 'A webhook could not be sent');
        areasAway.push(delivery.record.area);
      });
      this.tellPages();
    }
    if (areasAway.length > 0) await rest(call, webhookId, REST_AFTER_OWN_FAULT_MS);
    await letGo(call, webhookId);
  }
}

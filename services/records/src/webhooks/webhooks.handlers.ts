import { isDeepStrictEqual } from 'node:util';
import {
  type Input,
  type LentAccess,
  lentAccess,
  MAX_WEBHOOKS,
  type Output,
  type Webhook,
  webhooks,
} from '@fairlead/contracts';
import {
  assertVersion,
  assign,
  type Call,
  conflict,
  Handles,
  refused,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { startAfresh } from './queueing';
import { giveSecret, retireSecret } from './signing';
import { accessOfCaller, assertMayManage, reachableAddress, takeOver } from './subscribing';
import { showWebhook, WebhookEntity } from './webhook.entity';

type Hooks = typeof webhooks;

/** The caller's access, and the version of the webhook whose role it was asked for. */
interface Vetted {
  access: LentAccess;
  version: number;
  hasOwner: boolean;
}

async function vet({ id, role }: { id: string; role?: string | null }, call: Call): Promise<Vetted> {
  assertMayManage(call);
  const { version, lenderId, role: kept } = await call.get(WebhookEntity, id);
  const access = await accessOfCaller(role === undefined ? kept : role, call);
  return { access, version, hasOwner: (await call.ask(lentAccess.resolve, { lenderId, role: null })) !== null };
}

function lock(work: UnitOfWork, which: { id: string; version?: number }): Promise<WebhookEntity> {
  assertMayManage(work);
  return work.lock(WebhookEntity, which);
}

function nameFor(name: string | null | undefined, url: string): string {
  return name === null || name === undefined || name === '' ? new URL(url).host : name;
}

@Controller()
export class WebhookHandlers {
  @Handles(webhooks.create, ({ role }, call) => accessOfCaller(role ?? null, call))
  async create(draft: Input<Hooks['create']>, work: UnitOfWork, access: LentAccess): Promise<Output<Hooks['create']>> {
    await work.lockName('webhooks');
    if ((await select(work.db, WebhookEntity).getCount()) >= MAX_WEBHOOKS) {
      throw refused('too-many-webhooks', `There can be ${MAX_WEBHOOKS} webhooks. Remove one first.`);
    }
    const url = reachableAddress(draft.url, work);
    const events = [...new Set(draft.events)];
    const webhook = assign(new WebhookEntity(), { url, events, role: draft.role, name: nameFor(draft.name, url) });
    takeOver(webhook, access);
    const secret = giveSecret(webhook, work);
    await work.save(webhook);
    await work.db.query('INSERT INTO webhook_lanes (webhook_id) VALUES ($1)', [webhook.id]);
    return { ...showWebhook(webhook, work), secret };
  }

  @Handles(webhooks.update, vet)
  async update(input: Input<Hooks['update']>, work: UnitOfWork, vetted: Vetted): Promise<Webhook> {
    const webhook = await lock(work, input);
    assertVersion(webhook, vetted.version);
    const { url: oldUrl, events: oldEvents, role: oldRole } = webhook;
    const { url = oldUrl, events = oldEvents, role = oldRole, name = webhook.name } = input;

    assign(webhook, { url: url === oldUrl ? url : reachableAddress(url, work), events: [...new Set(events)], role });
    webhook.name = nameFor(name, webhook.url);
    if (!isDeepStrictEqual([webhook.url, webhook.events, role], [oldUrl, oldEvents, oldRole]))
      takeOver(webhook, vetted.access);
    if (webhook.url !== oldUrl) await startAfresh(work, webhook);
    return showWebhook(await work.save(webhook), work);
  }

  @Handles(webhooks.pause)
  async pause(input: Input<Hooks['pause']>, work: UnitOfWork): Promise<Webhook> {
    const webhook = await lock(work, input);
    if (webhook.pausedBecause) throw conflict('wrong-state', `${webhook.name} is paused already.`);
    return showWebhook(await work.save(assign(webhook, { pausedBecause: 'by-hand' }), 'paused'), work);
  }

  @Handles(webhooks.resume, vet)
  async resume(
    input: Input<Hooks['resume']>,
    work: UnitOfWork,
    { access, version, hasOwner }: Vetted,
  ): Promise<Webhook> {
    const webhook = await lock(work, input);
    assertVersion(webhook, version);
    if (!webhook.pausedBecause) throw conflict('wrong-state', `${webhook.name} is not paused.`);
    if (!hasOwner || !access.isKnownRole) takeOver(webhook, access);
    await startAfresh(work, webhook);
    return showWebhook(await work.save(assign(webhook, { pausedBecause: null }), 'resumed'), work);
  }

  @Handles(webhooks.rotateSecret)
  async rotateSecret(input: Input<Hooks['rotateSecret']>, work: UnitOfWork): Promise<Output<Hooks['rotateSecret']>> {
    const webhook = await lock(work, input);
    retireSecret(webhook, input.overlapHours);
    const secret = giveSecret(webhook, work);
    return { ...showWebhook(await work.save(webhook, 'secret-rotated'), work), secret };
  }

  @Handles(webhooks.remove)
  async remove(input: Input<Hooks['remove']>, work: UnitOfWork): Promise<Output<Hooks['remove']>> {
    await work.remove(await lock(work, input));
    return {};
  }
}

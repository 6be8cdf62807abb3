import { lentAccess, type PauseCause, type WebhookAttempt } from '@fairlead/contracts';
import { assign, type Call, clock } from '@fairlead/service-kit';
import type { DeliveryEntity } from './delivery.entity';
import { noteFailure, noteSuccess, rest } from './lanes';
import { payloadOf } from './payload';
import { post } from './post';
import { type Answer, isDelivered, restAfter, sequelOf } from './retries';
import { signedHeaders } from './signing';
import { WebhookEntity } from './webhook.entity';

const ATTEMPTS_KEPT = 30;

type Outcome = Partial<Pick<DeliveryEntity, 'status' | 'dueAt' | 'failures' | 'failingSince'>>;

/** It is left alone if someone has changed it meanwhile, since they may have mended it. */
async function pause({ id, version }: WebhookEntity, cause: PauseCause, call: Call): Promise<void> {
  await call.commit(['Webhook'], async (work) => {
    const [webhook] = await work.lockByIds(WebhookEntity, [id]);
    if (webhook?.version === version) await work.save(assign(webhook, { pausedBecause: cause }), 'paused');
  });
}

async function keep(
  delivery: DeliveryEntity,
  outcome: Outcome,
  attempt: WebhookAttempt[],
  { db }: Call,
): Promise<void> {
  const { id, status, dueAt, failures, failingSince, attempts } = { ...delivery, ...outcome };
  await db.query(
    'UPDATE webhook_deliveries SET (status, due_at, failures, failing_since, attempts) = ($2, $3, $4, $5, $6) WHERE id = $1',
    [id, status, dueAt, failures, failingSince, JSON.stringify([...attempts, ...attempt].slice(-ATTEMPTS_KEPT))],
  );
}

async function afterFailure(
  webhook: WebhookEntity,
  delivery: DeliveryEntity,
  answer: Answer,
  call: Call,
): Promise<Outcome> {
  const [now, nowMs] = [clock.instant(), clock.milliseconds()];
  const streak = { failures: delivery.failures + 1, failingSince: delivery.failingSince ?? now };
  const ofAddress = await noteFailure(call, webhook.id, now);
  await rest(call, webhook.id, restAfter(answer, ofAddress, nowMs));

  const ofDelivery = { failures: streak.failures, sinceMs: Date.parse(streak.failingSince) };
  const sequel = sequelOf(answer, ofDelivery, ofAddress, nowMs);
  if (sequel.next === 'give-up') return { ...streak, status: 'failed', dueAt: null };
  if (sequel.next === 'retry') return { ...streak, dueAt: new Date(sequel.atMs).toISOString() };
  await pause(webhook, sequel.cause, call);
  return streak;
}

/** Makes one attempt, and keeps what came of it. It throws, and counts nothing, if a service of our own is away. */
export async function deliver(
  webhook: WebhookEntity,
  delivery: DeliveryEntity,
  call: Call,
  signal: AbortSignal,
): Promise<void> {
  const access = await call.ask(lentAccess.resolve, { lenderId: webhook.lenderId, role: webhook.role });
  if (!access?.isKnownRole) return pause(webhook, access ? 'role-removed' : 'owner-left', call);

  // Under its own id, it gets nothing that its owner sees only because it is theirs.
  const body = await payloadOf(delivery, { ...access.caller, id: webhook.id }, call);
  if (body === undefined) return keep(delivery, { status: 'withheld', dueAt: null }, [], call);

  const [at, start] = [clock.instant(), performance.now()];
  const answer = await post({
    url: new URL(webhook.url),
    headers: {
      'content-type': 'application/json',
      'user-agent': 'Fairlead',
      ...signedHeaders(webhook, delivery.id, body, call),
    },
    body,
    allowedHosts: call.settings.webhookAllowedHosts,
    signal,
  });
  if (signal.aborted && answer.fault) return;

  const attempt = {
    at,
    milliseconds: Math.round(performance.now() - start),
    httpStatus: answer.httpStatus,
    fault: answer.fault,
  };
  if (!isDelivered(answer)) return keep(delivery, await afterFailure(webhook, delivery, answer, call), [attempt], call);
  await noteSuccess(call, webhook.id);
  await keep(delivery, { status: 'delivered', dueAt: null }, [attempt], call);
}

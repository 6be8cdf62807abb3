import { timingSafeEqual } from 'node:crypto';
import { id } from '@fairlead/contracts';
import {
  type Context,
  type EntityClass,
  forbidden,
  type KeptMailing,
  loadByIds,
  type RecordEntity,
} from '@fairlead/service-kit';
import type { PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';

type Purpose = 'quote' | 'order';

function signatureOf({ keys }: Context, purpose: Purpose, id: string, boundTo: string): string {
  return keys.digest(`vendor-link ${purpose}`, JSON.stringify([id, boundTo]));
}

/**
 * The link stops working when what it is bound to changes, such as the address that it was mailed to. Its token follows
 * a #, which browsers send to no server.
 */
export function linkTo(context: Context, purpose: Purpose, id: string, boundTo: string): string {
  return new URL(`/vendor/${purpose}#${id}.${signatureOf(context, purpose, id, boundTo)}`, context.settings.publicUrl)
    .href;
}

/** The link of a mail that never left, for the buyer to pass on. */
export function unsentLink(
  context: Context,
  purpose: Purpose,
  { id, sent }: { id: string; sent: KeptMailing | null },
  boundTo: (to: string) => string,
): string | null {
  return sent?.state === 'not-sent' || sent?.state === 'failed' ? linkTo(context, purpose, id, boundTo(sent.to)) : null;
}

export function boundToOrder({ revision, vendorId }: PurchaseOrderEntity, to: string): string {
  return [revision, vendorId, to].join(' ');
}

/** The record that a token is signed for. A wrong token and an unknown record get the same answer. */
export async function signedFor<Entity extends RecordEntity & { sent: KeptMailing | null }>(
  context: Context,
  { purpose, entity, token }: { purpose: Purpose; entity: EntityClass<Entity>; token: string },
  boundTo: (record: Entity, to: string) => string,
): Promise<Entity> {
  const [recordId = '', signature = ''] = token.split('.');
  const [record] = id.safeParse(recordId).success ? await loadByIds(context.db, entity, [recordId]) : [];
  if (record?.sent) {
    const given = Buffer.from(signature);
    const right = Buffer.from(signatureOf(context, purpose, record.id, boundTo(record, record.sent.to)));
    if (given.length === right.length && timingSafeEqual(given, right)) return record;
  }
  throw forbidden(
    'invalid-link',
    'This link is incomplete, or has been replaced. Use the latest mail, or ask the buyer for a new one.',
  );
}

import {
  type Context,
  type EntityClass,
  forbidden,
  type KeptMailing,
  type LinkKind,
  recordBehindLink,
  type RecordEntity,
  signedLink,
} from '@fairlead/service-kit';
import type { PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';

type Purpose = 'quote' | 'order';

function kindFor(purpose: Purpose): LinkKind {
  return { purpose: `vendor-link ${purpose}`, page: `/vendor/${purpose}` };
}

export function linkTo(context: Context, purpose: Purpose, id: string, boundTo: string): string {
  return signedLink(context, kindFor(purpose), id, boundTo);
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
  const which = { kind: kindFor(purpose), entity, token };
  const record = await recordBehindLink(context, which, (each) => boundTo(each, each.sent?.to ?? ''));
  if (record?.sent) return record;
  throw forbidden(
    'invalid-link',
    'This link is incomplete, or has been replaced. Use the latest mail, or ask the buyer for a new one.',
  );
}

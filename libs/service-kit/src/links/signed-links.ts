import { id } from '@fairlead/contracts';
import { loadByIds } from '../records/load-by-ids';
import type { EntityClass, RecordEntity } from '../records/record.entity';
import { isSameSecret } from '../runtime/device-keys';
import type { Context } from '../work/context';

/** A kind of link by which someone with no account opens one record. No token is stored. */
export interface LinkKind {
  /** Each has a key of its own, so a token of one kind opens no other. Changing it ends the links that are out. */
  purpose: string;
  /** Where it opens in the web app. */
  page: string;
}

function signatureOf({ keys }: Context, { purpose }: LinkKind, recordId: string, boundTo: string): string {
  return keys.digest(purpose, JSON.stringify([recordId, boundTo]));
}

/**
 * The link stops working when what it is bound to changes, such as the address that it was mailed to. Its token follows
 * a #, which browsers send to no server.
 */
export function signedLink(context: Context, kind: LinkKind, recordId: string, boundTo = ''): string {
  const token = `${recordId}.${signatureOf(context, kind, recordId, boundTo)}`;
  return new URL(`${kind.page}#${token}`, context.settings.publicUrl).href;
}

/** The record that a token is signed for. A wrong token and an unknown record both give none. */
export async function recordBehindLink<Entity extends RecordEntity>(
  context: Context,
  { kind, entity, token }: { kind: LinkKind; entity: EntityClass<Entity>; token: string },
  boundTo: (record: Entity) => string = () => '',
): Promise<Entity | undefined> {
  const [recordId = '', signature = ''] = token.split('.');
  const [record] = id.safeParse(recordId).success ? await loadByIds(context.db, entity, [recordId]) : [];
  return record && isSameSecret(signature, signatureOf(context, kind, record.id, boundTo(record))) ? record : undefined;
}

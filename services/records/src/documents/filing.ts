import { type Colleague, type documents, type Input, SHARED_CATEGORIES, users } from '@fairlead/contracts';
import { keepsTheManual } from '@fairlead/rules';
import {
  assertOwn,
  assign,
  type Call,
  forbidden,
  known,
  lookUpDivision,
  notFound,
  personOf,
  refused,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import type { KnownRecordEntity } from '../known-records/known-record.entity';
import { awaitRecord } from '../known-records/visibility';
import { DocumentEntity } from './document.entity';

interface Named {
  recordId?: string | null;
  divisionId?: string | null;
  shared?: boolean;
  ownerId?: string;
}

/** Where a document is filed, and who looks after it. What was not sent is undefined. */
export interface Filing {
  record?: KnownRecordEntity | null;
  divisionId?: string | null;
  shared?: boolean;
  owner?: Colleague;
}

async function lookUpFiling({ recordId, divisionId, shared, ownerId }: Named, call: Call): Promise<Filing> {
  const filing: Filing = { divisionId, shared, record: recordId === null ? null : undefined };
  await lookUpDivision({ divisionId }, call);

  if (recordId) {
    const record = await awaitRecord(call, recordId);
    filing.record = known(record?.searchText ? record : null, 'record', 'recordId');
    if (filing.record.partOf ?? filing.record.type === 'document') {
      throw refused('not-a-holder', "A document can't belong to a document. Add it as a new version.", 'recordId');
    }
  }
  if (ownerId) {
    const [owner] = await call.ask(users.lookUp, { ids: [ownerId] });
    filing.owner = usable(owner, 'user', 'ownerId');
  }
  return filing;
}

/** Someone who works vesselAssetIds one vessel files under her, unless they name a record. */
export function lookUpFirstFiling(draft: Input<typeof documents.create>, call: Call): Promise<Filing> {
  const { vesselAssetIds } = call.caller;
  const { category = 'other', shared = SHARED_CATEGORIES.includes(category) } = draft;
  const { recordId = vesselAssetIds.length === 1 ? vesselAssetIds[0] : undefined } = draft;
  return lookUpFiling({ ...draft, recordId, shared }, call);
}

/** What a document has already is not checked again, so it stays editable after its owner has left, say. */
export async function lookUpRefiling(
  { id, recordId, divisionId, shared, ownerId }: Named & { id: string },
  call: Call,
): Promise<Filing> {
  const document = await call.get(DocumentEntity, id);
  return lookUpFiling(
    {
      recordId: recordId === document.recordId ? undefined : recordId,
      divisionId: divisionId === document.divisionId ? undefined : divisionId,
      shared: shared === document.shared ? undefined : shared,
      ownerId: ownerId === document.owner.id ? undefined : ownerId,
    },
    call,
  );
}

/** Whoever reports an injury may add its photos, though they may not see them afterwards. */
export async function lookUpReport({ id }: { id: string }, call: Call): Promise<Filing> {
  const { caller } = call;
  const record = await awaitRecord(
    call.onBehalfOf({ ...caller, permissions: [...caller.permissions, 'safety.read', 'injury.read'] }),
    id,
  );
  if (record?.type !== 'safety-report') throw notFound();
  return { record };
}

export function file({ caller }: UnitOfWork, document: DocumentEntity, filing: Filing): void {
  const { record, divisionId, shared, owner } = filing;
  if (owner) document.owner = personOf(owner);
  if (record !== undefined) {
    const isOfManual = record?.type === 'manual-document';
    if (isOfManual && !keepsTheManual(caller))
      throw forbidden('controlled-document', 'Only the designated person adds a file to the manual.');
    document.manualRevision = isOfManual ? 0 : null;
    document.recordId = record?.id ?? null;
    document.holder = record && {
      label: record.label,
      type: record.type,
      id: record.id,
      pageKeys: record.pageKeys,
      permission: record.permission,
      divisionIds: record.divisionIds,
      vesselAssetIds: record.vesselAssetIds,
    };
  }

  if (document.recordId) {
    document.divisionId = null;
    document.shared = false;
    return;
  }
  const staysPut = document.version > 0 && [record, divisionId, shared].every((change) => change === undefined);
  if (staysPut) return;
  assign(document, { divisionId, shared });
  if (caller.divisionIds.length === 1) document.divisionId ??= caller.divisionIds[0] ?? null;
  assertOwn(caller, { divisionId: document.divisionId, vesselAssetId: null });
}

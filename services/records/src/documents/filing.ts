import { type Colleague, users } from '@fairlead/contracts';
import {
  assertOwn,
  type Call,
  known,
  lookUpDivision,
  personOf,
  refused,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import type { KnownRecordEntity } from '../following/known-record.entity';
import { awaitRecord } from '../following/visibility';
import { DocumentEntity } from './document.entity';

interface Named {
  recordId?: string | null;
  divisionId?: string | null;
  ownerId?: string;
}

/** Where a document is filed, and who looks after it. What was not sent is undefined. */
export interface Filing {
  record?: KnownRecordEntity | null;
  divisionId?: string | null;
  owner?: Colleague;
}

export async function lookUpFiling({ recordId, divisionId, ownerId }: Named, call: Call): Promise<Filing> {
  const filing: Filing = { divisionId, record: recordId === null ? null : undefined };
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

/** What a document has already is not checked again, so it stays editable after its owner has left, say. */
export async function lookUpRefiling(
  { id, recordId, divisionId, ownerId }: Named & { id: string },
  call: Call,
): Promise<Filing> {
  const document = await call.get(DocumentEntity, id);
  return lookUpFiling(
    {
      recordId: recordId === document.recordId ? undefined : recordId,
      divisionId: divisionId === document.divisionId ? undefined : divisionId,
      ownerId: ownerId === document.owner.id ? undefined : ownerId,
    },
    call,
  );
}

export function file({ caller }: UnitOfWork, document: DocumentEntity, { record, divisionId, owner }: Filing): void {
  if (owner) document.owner = personOf(owner);
  if (record !== undefined) {
    document.recordId = record?.id ?? null;
    document.holder = record && {
      label: record.label,
      page: record.page,
      permission: record.permission,
      divisionIds: record.divisionIds,
      aboard: record.aboard,
    };
  }

  if (document.recordId) {
    document.divisionId = null;
    return;
  }
  if (divisionId !== undefined) document.divisionId = divisionId;
  if (caller.divisionIds.length === 1) document.divisionId ??= caller.divisionIds[0] ?? null;
  assertOwn(caller, { divisionId: document.divisionId, aboardId: null });
}

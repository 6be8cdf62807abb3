import type { AuditFlag, Person, RecordEvent, ServiceName } from '@fairlead/contracts';
import type { NewEntry } from './audit-entry.entity';

const ACCESS_RECORDS = ['role', 'api-key'];
const ACCESS_FIELDS_OF_A_USER = ['roles', 'divisionIds', 'vesselAssetIds', 'active'];

function flagOf({ flag, action, record, changes }: RecordEvent): AuditFlag | null {
  if (flag) return flag;
  if (record.type === 'sign-in-attempt' && action === 'failed') return 'failed-sign-in';
  if (action === 'reversed' || action === 'voided') return 'reversal';

  const changesAUsersAccess =
    record.type === 'user' && changes.some(({ field }) => ACCESS_FIELDS_OF_A_USER.includes(field));
  return changesAUsersAccess || ACCESS_RECORDS.includes(record.type) ? 'permission-change' : null;
}

/** Someone who signs in or out is not a caller at that moment, so their session names them. */
function actorOf({ actor, action, record, state }: RecordEvent): Person | null {
  const isSigning = record.type === 'session' && (action === 'signed-in' || action === 'signed-out');
  if (actor || !isSigning || typeof state.userId !== 'string') return actor;
  return { id: state.userId, name: record.label };
}

export function entryFor(area: ServiceName, event: RecordEvent): NewEntry {
  const { id, at, action, record, requestId, changes } = event;
  const actor = actorOf(event);
  return {
    eventId: id,
    at,
    actorId: actor?.id ?? null,
    actorName: actor?.name ?? null,
    area,
    action,
    flag: flagOf(event),
    recordId: record.id,
    recordType: record.type,
    recordLabel: record.label,
    requestId,
    changes: changes.filter(({ bookkeeping }) => !bookkeeping),
  };
}

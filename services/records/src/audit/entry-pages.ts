import {
  type AuditEntry,
  type FieldChange,
  type ListInput,
  MAX_COUNTED_ROWS,
  type Page,
  pageOfRecord,
  type Permission,
} from '@fairlead/contracts';
import { type Call, filter, keepToChanges, paginateLargeRows, search, type Select } from '@fairlead/service-kit';
import { DateTime } from 'luxon';
import { visibleRecords, visibleRows } from '../known-records/visibility';
import { AuditEntryEntity } from './audit-entry.entity';
import { inFieldWords } from './field-words';
import { fromStored, type StoredChanges } from './stored-changes';
import { ID, inOneText, type Reader, wordChanges } from './wording';

/** A page travels in one NATS message, which holds 1 MB. */
const MAX_PAGE_BYTES = 900_000;
/** As they are stored, which is compressed. A page of short entries takes less. */
const MAX_STORED_BYTES_READ = 120_000;
/** A spreadsheet's cell holds 32,767 characters. */
const MAX_CELL_LENGTH = 32_000;

/** The entries that the caller may see, between two of the company's days. */
export function visibleEntries(
  call: Call,
  { from, to }: { from?: string; to?: string } = {},
): Select<AuditEntryEntity> {
  const startOf = (day: string): DateTime => DateTime.fromISO(day, { zone: call.caller.company.timeZone });
  const query = visibleRows(call, AuditEntryEntity, 'entry', call.caller);
  filter(query, {
    'entry.at >= :value': from && startOf(from).toJSDate(),
    'entry.at < :value': to && startOf(to).plus({ days: 1 }).toJSDate(),
  });
  return query;
}

async function readerOf(call: Call, entries: readonly AuditEntryEntity[]): Promise<Reader> {
  const { caller } = call;
  const ids = [...new Set(JSON.stringify(entries.map(({ changes }) => changes)).match(ID))];
  const named = await visibleRecords(call, caller).andWhere('known.id = ANY(:ids)', { ids }).getMany();
  return {
    permissions: caller.permissions,
    timeZone: caller.company.timeZone,
    labels: new Map(named.map(({ id, label }) => [id, label])),
  };
}

/** Fields that were restricted after release 0.1.0, whose entries can't be changed to say so. */
const RESTRICTED_LATER: Partial<Record<string, Permission>> = {
  'asset.purchaseCost': 'asset-value.read',
  'asset.residualValue': 'asset-value.read',
};

function changesOf({ recordType, changes }: AuditEntryEntity): FieldChange[] {
  return changes.map((change) => ({
    restrictedTo: RESTRICTED_LATER[`${recordType}.${change.field}`],
    ...inFieldWords(recordType, change),
  }));
}

function fittingACell(text: string): string {
  const cut = "… This is cut short. The record's history has all of it.";
  return text.length > MAX_CELL_LENGTH ? text.slice(0, MAX_CELL_LENGTH) + cut : text;
}

function showEntry(entry: AuditEntryEntity, reader: Reader, isExport: boolean): AuditEntry {
  const { record, actorId, actorName, ...facts } = entry;
  const changes = wordChanges(changesOf(entry), reader);
  return {
    ...facts,
    actor: actorId ? { id: actorId, name: actorName ?? '' } : null,
    page: record.removed ? null : pageOfRecord(record),
    changes,
    ...(isExport && { changes: [], actorName: actorName ?? '', summary: fittingACell(inOneText(changes)) }),
  };
}

/**
 * PostgreSQL may walk the trail from its newest entry in the hope of early matches, and a word may be only in the
 * oldest. So a word that few entries hold is sorted by what no index gives, and those are fetched first.
 */
async function sortKeyFor({ db }: Call, words: string | undefined): Promise<string> {
  if (!words) return 'entry.at';
  const holding = db.createQueryBuilder(AuditEntryEntity, 'entry').select('1');
  search(holding, words, ['entry.record_label']);
  const [sql, parameters] = holding.getQueryAndParameters();
  const beyond = `WITH holding AS MATERIALIZED (${sql}) SELECT FROM holding OFFSET ${MAX_COUNTED_ROWS} LIMIT 1`;
  const isCommon = (await db.query<unknown[]>(beyond, parameters)).length > 0;
  return isCommon ? 'entry.at' : 'coalesce(entry.at, entry.at)';
}

/** The first of the entries, with their changes. One of a long document can be a thousand times the usual size. */
async function withChanges({ db }: Call, entries: AuditEntryEntity[]): Promise<AuditEntryEntity[]> {
  const rows = await db.query<StoredChanges[]>(
    `SELECT changes, packed_changes AS "packedChanges" FROM (
       SELECT changes, packed_changes, place,
         sum(coalesce(pg_column_size(changes), pg_column_size(packed_changes))) OVER (ORDER BY place) AS bytes
       FROM unnest($1::bigint[]) WITH ORDINALITY AS wanted (id, place) JOIN audit_entries USING (id)
     ) AS measured WHERE place = 1 OR bytes <= ${MAX_STORED_BYTES_READ} ORDER BY place`,
    [entries.map(({ id }) => id)],
  );
  return rows.map((row, at) => Object.assign(entries[at] as AuditEntryEntity, { changes: fromStored(row) }));
}

async function asManyAsFit(call: Call, found: AuditEntryEntity[]): Promise<AuditEntry[]> {
  const entries = await withChanges(call, found);
  const reader = await readerOf(call, entries);
  const shown: AuditEntry[] = [];
  let bytes = 0;
  for (const entry of entries) {
    const row = showEntry(entry, reader, call.rowsOnly);
    bytes += Buffer.byteLength(JSON.stringify(row));
    if (shown.length > 0 && bytes > MAX_PAGE_BYTES) break;
    shown.push(row);
  }
  return shown;
}

/** Entries of long documents are large, so a page may hold fewer than were asked for. */
export async function pageOfEntries(
  call: Call,
  query: Select<AuditEntryEntity>,
  input: ListInput<'at'>,
): Promise<Page<AuditEntry>> {
  keepToChanges(call, query, 'entry.written_at');
  // Counted in order, the entries come from the filter's index, and not from a search through the oldest.
  if (!input.q) query.orderBy('entry.at', 'DESC');
  const sorts = { at: await sortKeyFor(call, input.q) };
  const { columns } = call.db.dataSource.getMetadata(AuditEntryEntity);
  const light = columns.map(({ propertyName }) => `entry.${propertyName}`).filter((name) => !/changes$/i.test(name));
  query.select([...light, 'known']);
  return paginateLargeRows(call, query, input, { sorts, toRows: (entries) => asManyAsFit(call, entries) });
}

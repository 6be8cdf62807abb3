import { type RecordEvent, recordTypeNamed, type ServiceName, vesselsOf } from '@fairlead/contracts';
import type { UnitOfWork } from '@fairlead/service-kit';

/** It is out of use for good, so a date in one of its custom fields is nothing to be reminded of. */
function hasEnded(state: unknown): boolean {
  const { active, status } = state as { active?: boolean; status?: string };
  return active === false || status === 'cancelled' || status === 'void';
}

/** Keeps each record's latest description, and returns the events that brought one. */
export async function rememberRecords(
  work: UnitOfWork,
  area: ServiceName,
  events: readonly RecordEvent<unknown>[],
): Promise<RecordEvent<unknown>[]> {
  const inOrder = events.toSorted((a, b) => a.record.version - b.record.version);
  const latest = [...new Map(inOrder.map((event) => [event.record.id, event])).values()];

  const rows = latest.map(({ record, action, state }) => {
    const removed = action === 'removed';
    const isFound = !removed && recordTypeNamed(record.type).search && record.searchable !== false;
    const words = isFound ? `${record.label} ${record.detail ?? ''}`.trim() : null;
    const reach = { division_ids: record.divisionIds, vessel_asset_ids: vesselsOf(record) };
    return {
      ...record,
      ...reach,
      area,
      removed,
      ended: hasEnded(state),
      page_keys: record.pageKeys,
      part_of: record.partOf,
      search_text: words,
    };
  });
  const written = await work.db.query<{ id: string }[]>(
    `INSERT INTO known_records AS kept
       (id, version, area, type, label, detail, page_keys, permission, division_ids, vessel_asset_ids, part_of,
        removed, ended, search_text)
     SELECT id, version, area, type, label, detail, page_keys, permission, division_ids, vessel_asset_ids, part_of, removed,
            ended, fold(search_text)
     FROM json_populate_recordset(NULL::known_records, $1)
     ON CONFLICT (id) DO UPDATE
     SET (version, label, detail, page_keys, permission, division_ids, vessel_asset_ids, part_of, removed,
          ended, search_text) =
       (excluded.version, excluded.label, excluded.detail, excluded.page_keys, excluded.permission,
        excluded.division_ids, excluded.vessel_asset_ids, excluded.part_of, excluded.removed, excluded.ended,
        excluded.search_text || coalesce(' ' || kept.custom_words, ''))
     WHERE excluded.version > kept.version
     RETURNING id`,
    [JSON.stringify(rows)],
  );

  const ids = written.map(({ id }) => id);
  await work.db.query(
    `UPDATE known_records AS part
     SET (permission, division_ids, vessel_asset_ids) = (whole.permission, whole.division_ids, whole.vessel_asset_ids)
     FROM known_records AS whole
     WHERE whole.id = part.part_of AND (part.part_of = ANY($1) OR part.id = ANY($1))`,
    [ids],
  );
  const advanced = new Set(ids);
  return latest.filter(({ record }) => advanced.has(record.id));
}

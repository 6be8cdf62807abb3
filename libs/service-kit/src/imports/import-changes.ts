import { customKeyIn } from '@fairlead/contracts';
import type { UnitOfWork } from '../work/unit-of-work';

const STORED_AT_ONCE = 5000;

/** What an import did to one record. */
export interface ImportChange {
  position: number;
  tableName: string;
  recordId: string;
  /** Zero for a record that it added. */
  fromVersion: number;
  version: number;
  /** For a record that it changed: the values that it found, and those that it left. */
  fields: Record<string, { from: unknown; to: unknown }> | null;
}

/** Notes what a unit of work saves from here on. */
export class ImportChanges {
  private readonly byRecord = new Map<string, ImportChange>();

  constructor(private readonly work: UnitOfWork) {
    work.onSaved = (edits) => {
      for (const { record, before, after, changes } of edits) {
        const { id: recordId, version } = record;
        const change: ImportChange = this.byRecord.get(recordId) ?? {
          position: this.byRecord.size,
          tableName: work.db.dataSource.getMetadata(record.constructor).tableName,
          ...{ recordId, version, fromVersion: version - 1, fields: version === 1 ? null : {} },
        };
        this.byRecord.set(recordId, Object.assign(change, { version }));
        const { fields } = change;
        if (!fields) continue;
        for (const { field, ...custom } of changes) {
          const { from, to } = customKeyIn(field) ? custom : { from: before[field], to: after[field] };
          fields[field] = { from: (fields[field] ? fields[field].from : from) ?? null, to: to ?? null };
        }
      }
    };
  }

  async store(importId: string): Promise<void> {
    const changes = [...this.byRecord.values()];
    for (let done = 0; done < changes.length; done += STORED_AT_ONCE) {
      await this.work.db.query(
        `INSERT INTO import_changes SELECT $1, * FROM json_to_recordset($2)
         AS (position integer, "tableName" text, "recordId" uuid, "fromVersion" integer, version integer, fields json)`,
        [importId, JSON.stringify(changes.slice(done, done + STORED_AT_ONCE))],
      );
    }
  }
}

/** The latest first. */
export function changesOf({ db }: Pick<UnitOfWork, 'db'>, importId: string): Promise<ImportChange[]> {
  return db.query<ImportChange[]>(
    `SELECT position, table_name AS "tableName", record_id AS "recordId", from_version AS "fromVersion", version, fields
     FROM import_changes WHERE import_id = $1 ORDER BY position DESC`,
    [importId],
  );
}

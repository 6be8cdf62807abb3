import { type Deletion, deletions, type Input, type Page, serviceNames } from '@fairlead/contracts';
import { type Call, filter, Handles, keepToChanges, paginate, search } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { listenerNameOf } from '../known-records/events.listener';
import { visibleEntries } from './entry-pages';

/** A document goes to a bin, from which it can be restored and deleted again. */
const STILL_IN_THE_BIN = `
  entry.record_id IN (SELECT id FROM documents WHERE deleted) AND entry.id = (
    SELECT max(id) FROM audit_entries WHERE record_id = entry.record_id AND action = 'deleted')`;

@Controller()
export class DeletionQueries {
  @Handles(deletions.list)
  async list(input: Input<typeof deletions.list>, call: Call): Promise<Page<Deletion>> {
    await call.catchUpBriefly(serviceNames.map(listenerNameOf));
    const query = visibleEntries(call)
      .select(['entry.id', 'entry.recordId', 'entry.recordType', 'entry.recordLabel', 'entry.at'])
      .andWhere(`(entry.action = 'removed' OR (entry.action = 'deleted' AND ${STILL_IN_THE_BIN}))`);
    search(query, input.q, ['entry.record_label']);
    filter(query, { 'entry.record_type = :value': input.recordType });
    keepToChanges(call, query, 'entry.written_at');
    return paginate(call, query, input, {
      sorts: { deletedAt: 'entry.at' },
      toRow: ({ recordId, recordType, recordLabel, at }) => ({
        id: recordId,
        recordType,
        label: recordLabel,
        deletedAt: at,
      }),
    });
  }
}

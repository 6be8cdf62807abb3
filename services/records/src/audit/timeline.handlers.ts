import { type AuditEntry, type Input, type Page, timeline } from '@fairlead/contracts';
import { type Call, filter, Handles, notFound, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import type { KnownRecordEntity } from '../known-records/known-record.entity';
import { awaitRecord } from '../known-records/visibility';
import { pageOfEntries, visibleEntries } from './entry-pages';

/** Who has read a file is for auditors. */
const READINGS = ['downloaded', 'previewed'];

async function openRecord({ id }: { id: string }, call: Call): Promise<KnownRecordEntity> {
  const record = await awaitRecord(call, id);
  if (!record) throw notFound();
  return record;
}

@Controller()
export class TimelineHandlers {
  @Handles(timeline.list)
  async list(input: Input<typeof timeline.list>, call: Call): Promise<Page<AuditEntry>> {
    const { id } = await openRecord(input, call);
    const query = visibleEntries(call);
    filter(query, {
      'entry.record_id IN (SELECT id FROM known_records WHERE id = :value OR part_of = :value)': id,
      'entry.action <> ALL(:value)': READINGS,
    });
    return pageOfEntries(call, query, input);
  }

  @Handles(timeline.comment, openRecord)
  async comment(
    { text }: Input<typeof timeline.comment>,
    work: UnitOfWork,
    { id, type, label, permission, divisionIds, vesselAssetIds }: KnownRecordEntity,
  ): Promise<Record<string, never>> {
    await work.note({ id, type, label, permission, divisionIds, vesselAssetIds }, 'commented', [
      { field: 'comment', to: text },
    ]);
    return {};
  }
}

import { audit, type AuditEntry, type Input, type Output, type Page, type Verification } from '@fairlead/contracts';
import { type Call, filter, Handles, search } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { verifyChain } from './chain';
import { pageOfEntries, visibleEntries } from './entry-pages';

@Controller()
export class AuditQueries {
  @Handles(audit.list)
  list(input: Input<typeof audit.list>, call: Call): Promise<Page<AuditEntry>> {
    const query = visibleEntries(call, input);
    search(query, input.q, ['entry.record_label']);
    filter(query, {
      'entry.record_id = :value': input.recordId,
      'entry.record_type = :value': input.recordType,
      'entry.actor_id = :value': input.userId,
      'entry.area = :value': input.area,
      'entry.action = :value': input.action,
      'entry.flag = :value': input.flag,
    });
    return pageOfEntries(call, query, input);
  }

  @Handles(audit.actions)
  async actions(_input: unknown, { db }: Call): Promise<Output<typeof audit.actions>> {
    // It hops along the index from one action to the next, where DISTINCT would read every entry.
    const rows = await db.query<{ action: string }[]>(
      `WITH RECURSIVE seen AS (
         SELECT min(action) AS action FROM audit_entries
         UNION ALL
         SELECT (SELECT min(action) FROM audit_entries WHERE action > seen.action) FROM seen WHERE action IS NOT NULL
       ) SELECT action FROM seen WHERE action IS NOT NULL`,
    );
    return { items: rows.map(({ action }) => action) };
  }

  @Handles(audit.verify)
  verify(_input: unknown, { db, keys }: Call): Promise<Verification> {
    return verifyChain(db, keys);
  }
}

import { audit, type AuditSummary, type Input, type Tally } from '@fairlead/contracts';
import { after, type Call, datesIn, Handles } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { visibleEntries } from './entry-pages';

const BUSIEST_USERS = 10;

@Controller()
export class AuditSummaryQueries {
  @Handles(audit.summary)
  async summary({ days }: Input<typeof audit.summary>, call: Call): Promise<AuditSummary> {
    const to = call.today;
    const from = after(to, { days: 1 - days });

    const tally = (key: string, label = key): Promise<Tally[]> =>
      visibleEntries(call, { from, to })
        .select(`(${key})::text`, 'key')
        .addSelect(`max((${label})::text)`, 'label')
        .addSelect('count(*)::integer', 'count')
        .andWhere(`${key} IS NOT NULL`)
        .setParameter('zone', call.caller.company.timeZone)
        .groupBy('1')
        .orderBy('3', 'DESC')
        .getRawMany<Tally>();

    const busyDays = new Map(
      (await tally('(entry.at AT TIME ZONE :zone)::date')).map(({ key, count }) => [key, count]),
    );
    return {
      from,
      to,
      byDay: datesIn({ from, to }).map((day) => ({ key: day, label: day, count: busyDays.get(day) ?? 0 })),
      byArea: await tally('entry.area'),
      byUser: (await tally('entry.actor_id', 'entry.actor_name')).slice(0, BUSIEST_USERS),
      byFlag: await tally('entry.flag'),
    };
  }
}

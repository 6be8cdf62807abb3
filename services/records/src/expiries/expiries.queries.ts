import {
  expiries,
  type ExpiryOverview,
  type ExpiryRow,
  type Input,
  type Page,
  pageOfRecord,
  type Person,
  renewalPageOf,
} from '@fairlead/contracts';
import { type Call, daysBetween, filter, Handles, paginate, search } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { visibleRows } from '../known-records/visibility';
import { ExpiryEntity } from './expiry.entity';

@Controller()
export class ExpiryQueries {
  @Handles(expiries.list)
  list(input: Input<typeof expiries.list>, call: Call): Promise<Page<ExpiryRow>> {
    const { today } = call;
    const query = visibleRows(call, ExpiryEntity, 'expiry', call.caller);
    search(query, input.q, ['expiry.title']);
    filter(query, {
      'expiry.expires_on >= :value': input.from,
      'coalesce(expiry.opens_on, expiry.expires_on) <= :value': input.to,
      [`expiry.expires_on ${input.overdue ? '<' : '>='} :value::date`]: input.overdue === undefined ? undefined : today,
      'expiry.kind = :value': input.kind,
      "expiry.owner ->> 'id' = :value": input.ownerId,
      ':value = ANY(known.division_ids)': input.divisionId,
    });
    return paginate(call, query, input, {
      sorts: { expiresOn: 'expiry.expires_on', title: 'expiry.title' },
      // With 10,000 orders among the known records, the count takes 4 to 6 ms by a merge join and 1 to 2 without.
      avoidMergeJoins: true,
      toRow: (expiry) => ({
        ...expiry,
        daysLeft: daysBetween(today, expiry.expiresOn),
        ownerName: expiry.owner?.name ?? null,
        page: pageOfRecord(expiry.record),
        renewalPage: renewalPageOf(expiry.record, expiry.renewalKeys),
      }),
    });
  }

  @Handles(expiries.overview)
  async overview(_input: unknown, call: Call): Promise<ExpiryOverview> {
    const pairs = await visibleRows(call, ExpiryEntity, 'expiry', call.caller)
      .select(['expiry.kind AS kind', 'expiry.owner AS owner'])
      .distinct()
      .getRawMany<{ kind: string; owner: Person | null }>();
    const owners = new Map(pairs.flatMap(({ owner }) => (owner ? [[owner.id, owner]] : [])));

    const [state] = await call.db.query<[{ days: number[]; ran: Date | null; feed: Date | null }]>(
      `SELECT reminder_days AS days, reminders_ran_at AS ran,
         (SELECT created_at FROM calendar_feeds WHERE user_id = $1) AS feed
       FROM calendar`,
      [call.caller.id],
    );
    return {
      kinds: [...new Set(pairs.map(({ kind }) => kind))].sort(),
      owners: [...owners.values()].sort((a, b) => a.name.localeCompare(b.name)),
      reminderDays: state.days,
      remindersRanAt: state.ran?.toISOString() ?? null,
      feedCreatedAt: state.feed?.toISOString() ?? null,
    };
  }
}

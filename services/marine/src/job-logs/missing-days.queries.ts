import { type Input, jobLogs, MISSING_DAYS_LOOKED_BACK, type MissingLog, type Output } from '@fairlead/contracts';
import { after, type Call, factsFrom, filter, Handles, withinReach } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

type Missing = typeof jobLogs.missing;

const DAYS_LISTED = 200;
const FIRST_DAY = 'greatest(first_day, CAST(:from AS date))';

/** A row for each day, in the range, of each booking that calls for logs. */
const BOOKED_DAYS = `
  SELECT asset_id, booking.division_id, vessel_asset_id, job.id AS job_id, job.number,
         ${FIRST_DAY} + generate_series(0, least(last_day, CAST(:to AS date)) - ${FIRST_DAY}) AS date
  FROM bookings AS booking JOIN jobs AS job ON job.id = booking.document_id
  WHERE job.status IN ('active', 'completed') AND basis = 'logs' AND NOT released AND last_day >= :from`;

@Controller()
export class MissingDayQueries {
  @Handles(jobLogs.missing)
  async missing({ assetId, jobId }: Input<Missing>, call: Call): Promise<Output<Missing>> {
    const past = { from: after(call.today, { days: -MISSING_DAYS_LOOKED_BACK }), to: after(call.today, { days: -1 }) };
    const query = factsFrom(call, BOOKED_DAYS, past)
      .select("concat(fact.asset_id, ' ', fact.date)", 'id')
      .addSelect('fact.date', 'date')
      .addSelect('fact.asset_id', 'assetId')
      .addSelect('(SELECT name FROM copied_names WHERE id = fact.asset_id)', 'assetName')
      .addSelect("string_agg(DISTINCT fact.number, ', ')", 'jobNumbers')
      .addSelect('CAST(count(*) OVER () AS integer)', 'total')
      .where('NOT EXISTS (SELECT FROM job_logs AS log WHERE log.asset_id = fact.asset_id AND log.date = fact.date)')
      .groupBy('fact.asset_id, fact.date')
      .orderBy('fact.date', 'DESC')
      .addOrderBy('fact.asset_id')
      .limit(DAYS_LISTED);
    withinReach(query, call.caller, 'fact');
    filter(query, { 'fact.asset_id = :value': assetId, 'fact.job_id = :value': jobId });

    const items = await query.getRawMany<MissingLog & { total: number }>();
    return { items, total: items[0]?.total ?? 0 };
  }
}

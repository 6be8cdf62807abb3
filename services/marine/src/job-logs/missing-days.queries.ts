import { type Input, jobLogs, MISSING_DAYS_LOOKED_BACK, type MissingLog, type Output } from '@fairlead/contracts';
import { after, type Call, filter, Handles, withinReach } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { BookingEntity, JobEntity } from '../jobs/job.entity';

type Missing = typeof jobLogs.missing;

const DAYS_LISTED = 200;
const PAST_DAYS = `(SELECT CAST(:from AS date) + days AS date FROM generate_series(0, ${MISSING_DAYS_LOOKED_BACK - 1}) AS days)`;

@Controller()
export class MissingDayQueries {
  @Handles(jobLogs.missing)
  async missing({ assetId, jobId }: Input<Missing>, call: Call): Promise<Output<Missing>> {
    const query = call.db
      .createQueryBuilder(BookingEntity, 'booking')
      .innerJoin(JobEntity, 'job', "job.id = booking.document_id AND job.status IN ('active', 'completed')")
      .innerJoin(PAST_DAYS, 'past', 'past.date BETWEEN booking.first_day AND booking.last_day')
      .select("concat(booking.asset_id, ' ', past.date)", 'id')
      .addSelect("to_char(past.date, 'YYYY-MM-DD')", 'date')
      .addSelect('booking.asset_id', 'assetId')
      .addSelect('(SELECT name FROM copied_names WHERE id = booking.asset_id)', 'assetName')
      .addSelect("string_agg(DISTINCT job.number, ', ')", 'jobNumbers')
      .addSelect('CAST(count(*) OVER () AS integer)', 'total')
      .where("booking.basis = 'logs' AND NOT booking.released AND booking.last_day >= :from")
      .andWhere(
        'NOT EXISTS (SELECT FROM job_logs AS log WHERE log.asset_id = booking.asset_id AND log.date = past.date)',
      )
      .setParameter('from', after(call.today, { days: -MISSING_DAYS_LOOKED_BACK }))
      .groupBy('booking.asset_id, past.date')
      .orderBy('past.date', 'DESC')
      .addOrderBy('booking.asset_id')
      .limit(DAYS_LISTED);
    withinReach(query, call.caller, 'booking');
    filter(query, { 'booking.asset_id = :value': assetId, 'job.id = :value': jobId });

    const items = await query.getRawMany<MissingLog & { total: number }>();
    return { items, total: items[0]?.total ?? 0 };
  }
}

import {
  type Input,
  type Job,
  type JobRow,
  jobs,
  MAX_TIMELINE_BOOKINGS,
  type Output,
  type Page,
} from '@fairlead/contracts';
import {
  type Call,
  daysAhead,
  filter,
  Handles,
  paginate,
  search,
  select,
  withinReach,
  withinSharedReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { spanOf } from './booking-times';
import { BookingEntity, JobEntity } from './job.entity';
import { loggedAmong, showJob, toJob } from './show-job';

type Timeline = typeof jobs.timeline;

const CUSTOMER = '(SELECT name FROM copied_names WHERE id = job.customer_id)';
const BOOKS = 'SELECT FROM bookings WHERE document_id = job.id';

@Controller()
export class JobQueries {
  @Handles(jobs.list)
  async list(input: Input<typeof jobs.list>, call: Call): Promise<Page<JobRow>> {
    const query = call.db.createQueryBuilder(JobEntity, 'job');
    withinSharedReach(query, call.caller, 'job.division_ids', 'job.vessel_asset_ids');
    search(query, input.q, [
      'job.number',
      'job.title',
      { key: 'job.customer_id', table: 'copied_names', columns: ['name'] },
    ]);
    filter(query, {
      'job.status = :value': input.status,
      "(job.status IN ('planned', 'active')) = :value": input.current,
      [`EXISTS (${BOOKS} AND on_hire_on IS NOT NULL AND off_hire_on IS NULL) = :value`]: input.onHire,
      [`EXISTS (${BOOKS} AND asset_id = :value)`]: input.assetId,
      'job.customer_id = :value': input.customerId,
      'job.contract_id = :value': input.contractId,
      'job.site_id = :value': input.siteId,
    });
    const page = await paginate(call, query, input, {
      sorts: { startsOn: 'job.starts_on', number: 'job.number', customer: CUSTOMER },
      toRow: (job) => job,
    });

    const ids = page.items.map(({ id }) => id);
    const logged = await loggedAmong(call, ids);
    const bookings = await select(call.db, BookingEntity, { documentId: In(ids) })
      .orderBy('record.position')
      .getMany();
    for (const job of page.items) job.lines = bookings.filter(({ documentId }) => documentId === job.id);
    return { ...page, items: page.items.map((job) => toJob(job, call.caller, logged)) };
  }

  @Handles(jobs.get)
  get({ id }: Input<typeof jobs.get>, call: Call): Promise<Job> {
    return showJob(call, id);
  }

  @Handles(jobs.timeline)
  async timeline({ assetId, ...days }: Input<Timeline>, call: Call): Promise<Output<Timeline>> {
    const range = daysAhead(days, call.today, 27);
    const query = call.db
      .createQueryBuilder(BookingEntity, 'booking')
      .where('NOT booking.released AND booking.last_day >= :from AND booking.first_day <= :to', range);
    withinReach(query, call.caller, 'booking');
    filter(query, { 'booking.asset_id = :value': assetId });
    const found = await query
      .orderBy('booking.starts_at')
      .limit(MAX_TIMELINE_BOOKINGS + 1)
      .getMany();

    const bookings = found.slice(0, MAX_TIMELINE_BOOKINGS).sort((a, b) => a.assetName.localeCompare(b.assetName));
    const booked = await select(call.db, JobEntity, { id: In(bookings.map(({ documentId }) => documentId)) }).getMany();
    const byId = new Map(booked.map((job) => [job.id, job]));
    const items = bookings.flatMap((booking) => {
      const job = byId.get(booking.documentId);
      return job ? { ...job, ...booking, jobId: job.id, jobNumber: job.number } : [];
    });
    return { ...spanOf(range, call.caller.company.timeZone), items, more: found.length > items.length };
  }
}

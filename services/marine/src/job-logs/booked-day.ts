import { type Context, select } from '@fairlead/service-kit';
import { In } from 'typeorm';
import { BookingEntity, JobEntity } from '../jobs/job.entity';

export interface BookedDay {
  /** Those that touch the day. */
  bookings: BookingEntity[];
  /** Those that its log may name: the booked ones, and then any that has run over its booking. */
  jobs: JobEntity[];
}

export async function bookedDay({ db }: Context, assetId: string, date: string): Promise<BookedDay> {
  const begun = await db
    .createQueryBuilder(BookingEntity, 'booking')
    .innerJoin(JobEntity, 'job', 'job.id = booking.document_id')
    .where("booking.asset_id = :assetId AND booking.basis = 'logs' AND booking.first_day <= :date", { assetId, date })
    .andWhere("job.status <> 'cancelled'")
    .andWhere("(booking.last_day >= :date OR job.status = 'active' OR job.completed_on >= :date)")
    .orderBy('booking.starts_at')
    .getMany();
  const bookings = begun.filter(({ lastDay, released }) => lastDay >= date && !released);

  const ids = [...new Set([...bookings, ...begun.toReversed()].map(({ documentId }) => documentId))];
  const jobs = await select(db, JobEntity, { id: In(ids) }).getMany();
  return { bookings, jobs: jobs.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)) };
}

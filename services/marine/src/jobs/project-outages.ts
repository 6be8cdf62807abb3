import { audienceOf, type Input, mayOpen, type OverlappedBooking, projectLinks, projects } from '@fairlead/contracts';
import { type Call, conflict, gapsIn, Handles, overlapOf, select } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Any } from 'typeorm';
import { BookingEntity, JobEntity } from './job.entity';

/** Refuses the days that a job newly books while a project has the asset out of service. Days that it had already stay. */
export async function assertInService(
  call: Call,
  planned: readonly BookingEntity[],
  booked: readonly BookingEntity[],
): Promise<void> {
  const newDays = planned.map(({ assetId, days, released }) =>
    released
      ? []
      : gapsIn(
          booked.filter((each) => each.assetId === assetId && !each.released).map((each) => each.days),
          days,
        ),
  );
  const assetIds = planned.filter((_booking, at) => newDays[at]?.length).map(({ assetId }) => assetId);
  if (assetIds.length === 0) return;

  for (const outage of await call.ask(projects.outages, { assetIds })) {
    const at = planned.findIndex(
      ({ assetId }, index) => assetId === outage.assetId && newDays[index]?.some((days) => overlapOf(days, outage)),
    );
    if (at >= 0)
      throw conflict(
        'out-of-service',
        `${outage.message} Choose other days, or another asset.`,
        `bookings.${at}.assetId`,
      );
  }
}

@Controller()
export class ProjectBookingQueries {
  @Handles(projectLinks.bookings)
  async bookings(
    asked: Input<typeof projectLinks.bookings>,
    { db, callerIfAny: caller }: Call,
  ): Promise<OverlappedBooking[]> {
    const bookings = await db
      .createQueryBuilder(BookingEntity, 'booking')
      .innerJoin(JobEntity, 'job', "job.id = booking.document_id AND job.status IN ('planned', 'active')")
      .where(
        'booking.asset_id = ANY(:assetIds) AND NOT booking.released AND booking.last_day >= :from AND booking.first_day <= :to',
        asked,
      )
      .orderBy('booking.starts_at')
      .getMany();
    const jobs = await select(db, JobEntity, { id: Any(bookings.map(({ documentId }) => documentId)) }).getMany();
    const open = jobs.filter((job) => !caller || mayOpen(caller, audienceOf(job.describe())));
    return bookings.map(({ documentId, assetName, days }) => {
      const job = open.find(({ id }) => id === documentId);
      return { jobId: job?.id ?? null, jobNumber: job?.number ?? null, assetName, ...days };
    });
  }
}

import { type Input, type Job, jobs, printedDay } from '@fairlead/contracts';
import { conflict, FOR_EVER, Handles, known, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { spanOf } from './booking-times';
import { endBooking, nameOfJob } from './bookings';
import { BookingEntity, type JobEntity } from './job.entity';
import { lockJobTo } from './job.lifecycle';
import { bookingsInReach, showJob } from './show-job';

type Change = Input<typeof jobs.onHire>;

function hireOf(job: JobEntity, { bookingId }: Change, { caller }: UnitOfWork): BookingEntity {
  const found = bookingsInReach(job, caller).find(({ id }) => id === bookingId);
  const booking = known(found, 'booking', 'bookingId');
  if (booking.basis === 'hire') return booking;
  throw refused('not-for-hire', `${booking.assetName} is billed from its logs. Change its booking first.`, 'bookingId');
}

/** Plant may go from one hire to the next on one day. A hire that is still open is checked in full when it ends. */
async function assertOneHire(work: UnitOfWork, booking: BookingEntity, from: string): Promise<void> {
  const { id, assetId, assetName, offHireOn } = booking;
  if (offHireOn && offHireOn < from) {
    const detail = `Its hire can't begin on ${printedDay(from)} and end on ${printedDay(offHireOn)}.`;
    throw refused('ends-before-start', detail, 'date');
  }
  const other = await work.db
    .createQueryBuilder(BookingEntity, 'hire')
    .where('hire.asset_id = :assetId AND hire.id <> :id', { assetId, id })
    .andWhere(`coalesce(hire.off_hire_on, '${FOR_EVER}') > :from`, { from })
    .andWhere(`hire.on_hire_on ${offHireOn ? '<' : '<='} :to`, { to: offHireOn ?? from })
    .getOne();
  if (!other?.onHireOn) return;
  const until = other.offHireOn ? ` to ${printedDay(other.offHireOn)}` : ', and has not come off';
  const detail = `${assetName} is on hire for ${await nameOfJob(work, other.documentId)} from ${printedDay(other.onHireOn)}${until}.`;
  throw conflict('already-on-hire', detail, 'date');
}

@Controller()
export class HireHandlers {
  @Handles(jobs.onHire)
  async onHire(change: Change, work: UnitOfWork): Promise<Job> {
    const job = await lockJobTo('on-hire', work, change);
    const booking = hireOf(job, change, work);
    booking.onHireOn = work.dateUpToToday(change.date);
    await assertOneHire(work, booking, booking.onHireOn);
    return showJob(work, (await work.save(job, 'put-plant-on-hire')).id);
  }

  @Handles(jobs.offHire)
  async offHire(change: Change, work: UnitOfWork): Promise<Job> {
    const job = await lockJobTo('off-hire', work, change);
    const booking = hireOf(job, change, work);
    if (!booking.onHireOn)
      throw conflict('wrong-state', `${booking.assetName} has not gone on hire. Record that first.`);

    const date = work.dateUpToToday(change.date);
    booking.offHireOn = date;
    await assertOneHire(work, booking, booking.onHireOn);
    const zone = work.caller.company.timeZone;
    endBooking(booking, spanOf({ from: date, to: date }, zone).endsAt, zone);
    return showJob(work, (await work.save(job, 'took-plant-off-hire')).id);
  }
}

import { type AssetReference, type BookingDraft, printedDay, reaches } from '@fairlead/contracts';
import {
  assign,
  conflict,
  type Context,
  inUtc,
  known,
  type Period,
  refused,
  select,
  usable,
} from '@fairlead/service-kit';
import { assertWithinJob, overlap, spanInWords, spanOf, withItsDays } from './booking-times';
import { BookingEntity, JobEntity } from './job.entity';

/** The bookings as they stand. A time that is the job's own is left out, so that it follows the job's dates. */
function draftsOf({ lines, days }: JobEntity, zone: string): BookingDraft[] {
  const whole = spanOf(days, zone);
  return lines.map(({ id, assetId, basis, startsAt, endsAt }) => ({
    id,
    assetId,
    basis,
    startsAt: startsAt === whole.startsAt ? null : startsAt,
    endsAt: endsAt === whole.endsAt ? null : endsAt,
  }));
}

/** What a job's bookings would be. It changes nothing of the job that is given. */
export function planBookings(
  job: JobEntity,
  { days, zone, assets }: { days: Period; zone: string; assets: readonly AssetReference[] },
  drafts = draftsOf(job, zone),
): BookingEntity[] {
  const whole = spanOf(days, zone);
  const unclaimed = new Map(job.lines.map((line) => [line.id, line]));

  return drafts.map(({ id = '', assetId, basis, ...times }, index) => {
    const field = `bookings.${index}`;
    const kept = unclaimed.get(id)?.assetId === assetId ? unclaimed.get(id) : undefined;
    unclaimed.delete(id);

    const booking = Object.assign(new BookingEntity(), kept);
    if (!kept) {
      const isBooked = job.lines.some((line) => line.assetId === assetId);
      const found = assets.find((each) => each.id === assetId);
      const asset = (isBooked ? known : usable)(found, 'asset', `${field}.assetId`);
      const { code: assetCode, name: assetName, kind, divisionId, vesselAssetId } = asset;
      assign(booking, { assetId, assetCode, assetName, isVessel: kind === 'vessel', divisionId, vesselAssetId });
    }
    const span = { startsAt: inUtc(times.startsAt ?? whole.startsAt), endsAt: inUtc(times.endsAt ?? whole.endsAt) };
    assertWithinJob(span, days, zone, field);
    return assign(booking, { basis, ...withItsDays(span, zone) });
  });
}

/** Only overlaps are refused, so a tug can do several jobs in a day. */
export async function assertFree(work: Context, job: JobEntity): Promise<void> {
  for (const [index, booking] of job.lines.entries()) {
    const { assetId, assetName, startsAt, endsAt, released } = booking;
    if (released) continue;
    const own = job.lines
      .slice(0, index)
      .find((other) => other.assetId === assetId && !other.released && overlap(other, booking));
    const clash =
      own ??
      (await work.db
        .createQueryBuilder(BookingEntity, 'booking')
        .where('booking.asset_id = :assetId AND booking.document_id <> :jobId', { assetId, jobId: job.id })
        .andWhere(
          'NOT booking.released AND tstzrange(booking.starts_at, booking.ends_at) && tstzrange(:startsAt, :endsAt)',
          {
            startsAt,
            endsAt,
          },
        )
        .getOne());
    if (!clash) continue;

    const holder = own ? 'this job' : await nameOfJob(work, clash.documentId);
    const when = spanInWords(clash, work.caller.company.timeZone);
    const detail = `${assetName} is booked for ${holder} ${when}. Choose other times, or another asset.`;
    throw conflict('booking-overlap', detail, `bookings.${index}.assetId`);
  }
}

export async function nameOfJob({ db, caller }: Context, id: string): Promise<string> {
  const job = await select(db, JobEntity, { id }).getOneOrFail();
  return reaches(caller, job.describe()) ? job.number : 'another job';
}

/** Work that is on record keeps its booking: plant that went on hire, and an asset whose logs name the job. */
export async function assertWorkIsKept(
  { db }: Context,
  job: JobEntity,
  planned: readonly BookingEntity[],
): Promise<void> {
  for (const { id, assetName, onHireOn } of job.lines) {
    if (onHireOn === null || planned.some((booking) => booking.id === id && booking.basis === 'hire')) continue;
    throw refused(
      'work-recorded',
      `${assetName} went on hire on ${printedDay(onHireOn)}, so its booking stays.`,
      'bookings',
    );
  }

  const logged = await db.query<{ assetId: string; assetName: string; date: string }[]>(
    `SELECT asset_id AS "assetId", max(asset_name) AS "assetName", CAST(min(date) AS text) AS date
     FROM log_shares JOIN job_logs AS log ON log.id = document_id WHERE job_id = $1 GROUP BY asset_id`,
    [job.id],
  );
  for (const { assetId, assetName, date } of logged) {
    if (planned.some((each) => each.assetId === assetId && each.basis === 'logs' && each.firstDay <= date)) continue;
    const detail = `The log of ${assetName} for ${printedDay(date)} names ${job.number}, so that booking stays.`;
    throw refused('work-recorded', detail, 'bookings');
  }
}

/** Frees the asset from an instant on. */
export function endBooking(booking: BookingEntity, at: string, zone: string): void {
  const { startsAt, endsAt } = booking;
  if (at <= startsAt) booking.released = true;
  else if (at < endsAt) assign(booking, withItsDays({ startsAt, endsAt: at }, zone));
}

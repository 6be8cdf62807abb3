import {
  BOARD_DAYS,
  type BookedDays,
  bookedDays,
  type Input,
  pages,
  type Reason,
  riskReports,
} from '@fairlead/contracts';
import { LogDay } from '@fairlead/rules';
import {
  after,
  type Call,
  datesIn,
  factsAmong,
  filter,
  isIn,
  loadByIds,
  type Period,
  Reports,
  type ReportSource,
  select,
  summedRows,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { BookingEntity, JobEntity } from '../jobs/job.entity';
import { assessFleet } from '../readiness/readiness';
import { VesselEntity, vesselsInReach } from '../vessels/vessel.entity';
import { type DayAtRisk, risksOf, totalsOf, type VesselAtRisk } from './days-at-risk';

const { revenue } = riskReports;

/** So that their days fit in one message. */
const BOOKINGS_PRICED_AT_ONCE = 50;

const COLUMNS = `id text, "vesselAssetId" uuid, "vesselName" label, code text, area text, cause text,
  remedy text, page text, "actBy" date, "firstDay" date, "jobNumbers" text, days integer,
  amount numeric, "sharedAmount" numeric`;

function bookingsIn(call: Call, range: Period, assetId: string | undefined): Promise<BookingEntity[]> {
  const isLive = `record.is_vessel AND NOT record.released AND record.last_day >= :from AND record.first_day <= :to
    AND record.document_id IN (SELECT id FROM jobs WHERE status IN ('planned', 'active'))`;
  const query = select(call.db, BookingEntity, isLive, range).orderBy('record.starts_at');
  withinReach(query, call.caller, 'record');
  filter(query, { 'record.asset_id = :value': assetId });
  return query.getMany();
}

/** One that is not among the vessels can't be checked, and no job could start with her. */
async function reasonsFor(call: Call, assetIds: string[], range: Period): Promise<Map<string, Reason[]>> {
  const vessels = await select(call.db, VesselEntity, { assetId: In(assetIds) }).getMany();
  const assess = await assessFleet(call, vessels, range);
  const message = "She is not among the vessels, so she can't be checked.";
  const unknown: Reason = {
    ...range,
    code: 'not-checked',
    area: 'vessel',
    message,
    page: pages.vessel('new'),
    remedy: 'Add her',
  };
  return new Map(
    assetIds.map((id) => {
      const vessel = vessels.find(({ assetId }) => assetId === id);
      return [id, vessel ? assess(vessel).reasons : [unknown]];
    }),
  );
}

function stoppedDays(booking: BookingEntity, reasons: readonly Reason[], days: readonly LogDay[]): BookedDays['days'] {
  return days
    .filter(({ date }) => isIn(date, booking.days) && reasons.some((reason) => isIn(date, reason)))
    .filter(({ date }) => date <= (booking.offHireOn ?? date))
    .map(({ date, start, end, minutes: dayMinutes }) => {
      const booked = Math.min(+end, Date.parse(booking.endsAt)) - Math.max(+start, Date.parse(booking.startsAt));
      return { date, dayMinutes, minutes: Math.round(booked / 60_000) };
    });
}

async function fleetAtRisk(call: Call, range: Period, assetId: string | undefined): Promise<VesselAtRisk[]> {
  const bookings = await bookingsIn(call, range, assetId);
  const names = new Map(bookings.map((booking) => [booking.assetId, booking.assetName]));
  if (names.size === 0) return [];
  const reasons = await reasonsFor(call, [...names.keys()], range);
  const jobs = await loadByIds(
    call.db,
    JobEntity,
    bookings.map(({ documentId }) => documentId),
  );
  const calendar = datesIn(range).map((date) => new LogDay(date, call.caller.company.timeZone));

  const stopped = bookings.flatMap((booking) => {
    const { assetId, basis, onHireOn, firstDay, documentId } = booking;
    const { contractId, harbour, number: jobNumber } = jobs.find(({ id }) => id === documentId) as JobEntity;
    const days = stoppedDays(booking, reasons.get(assetId) ?? [], calendar);
    const hiredFrom = basis === 'hire' ? (onHireOn ?? firstDay) : null;
    return days.length > 0 ? { id: booking.id, contractId, harbour, jobNumber, assetId, hiredFrom, days } : [];
  });
  const toPrice = [...stopped];
  const prices = new Map<string, (string | null)[] | undefined>();
  while (toPrice.length > 0) {
    const batch = toPrice.splice(0, BOOKINGS_PRICED_AT_ONCE);
    const priced = await call.ask(bookedDays.price, { bookings: batch });
    batch.forEach(({ id }, at) => prices.set(id, priced[at]));
  }

  return [...names].map(([vesselAssetId, vesselName]) => ({
    ...{ vesselAssetId, vesselName, reasons: reasons.get(vesselAssetId) ?? [] },
    days: stopped
      .filter((booking) => booking.assetId === vesselAssetId)
      .flatMap(({ id, jobNumber, days }) =>
        days.map(({ date }, at): DayAtRisk => ({ date, jobNumber, amount: prices.get(id)?.[at] ?? null })),
      ),
  }));
}

/** A search keeps the causes that match, so that the totals are of the rows that are shown. */
function matching(fleet: readonly VesselAtRisk[], q = ''): VesselAtRisk[] {
  const words = q.toLowerCase().split(/\s+/);
  return fleet.map((vessel) => ({
    ...vessel,
    reasons: vessel.reasons.filter(({ message }) =>
      words.every((word) => `${vessel.vesselName} ${message}`.toLowerCase().includes(word)),
    ),
  }));
}

@Controller()
export class RevenueAtRiskReport {
  @Reports(revenue)
  async revenue({ vesselAssetId, q }: Input<typeof revenue>, call: Call): Promise<ReportSource<typeof revenue>> {
    const dates = { from: call.today, to: after(call.today, { days: BOARD_DAYS - 1 }) };
    const fleet = matching(await fleetAtRisk(call, dates, vesselAssetId), q);
    const risks = fleet.flatMap((vessel) => risksOf(vessel, call.today));

    const vessel =
      vesselAssetId &&
      (await vesselsInReach(call).andWhere('vessel.asset_id = :vesselAssetId', { vesselAssetId }).getOne());
    const name = vessel ? vessel.name : 'None that matches';
    const narrowedTo = vesselAssetId ? [{ filter: 'vesselAssetId', label: 'Vessel', name }] : [];
    return {
      dates,
      rows: summedRows(call, factsAmong(call, risks, COLUMNS).select('*')),
      summary: () => Promise.resolve({ totals: totalsOf(fleet), narrowedTo }),
    };
  }
}

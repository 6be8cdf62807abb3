import {
  type BoatFit,
  dispatch,
  type DispatchBoat,
  holds,
  type Input,
  MAX_ORDERS_ON_BOARD,
  type Output,
} from '@fairlead/contracts';
import { type Call, Handles, known, knownOnceFound, select, withinSharedReach } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { spanOf, withItsDays } from '../jobs/booking-times';
import { nameOfJob } from '../jobs/bookings';
import { BookingEntity, JobEntity } from '../jobs/job.entity';
import { toJob } from '../jobs/show-job';
import { assessFleet } from '../readiness/readiness';
import { type VesselEntity, vesselsInReach } from '../vessels/vessel.entity';
import { restBreachesFor } from './crew-rest';
import { milesToJob } from './distances';
import { asHarbourJob, type HarbourJob, orderedSpan } from './harbour-job';
import { servedShips } from './served-ships';

type Board = typeof dispatch.board;
type Boats = typeof dispatch.boats;

const IS_OUT = `times ->> 'underWayAt' IS NOT NULL AND coalesce(times ->> 'backAt', '9') COLLATE "C" = '9'`;

/** She is busy while another job books her, and while she is out on one, however long that has overrun. */
const HOLDS_HER = `NOT record.released AND tstzrange(record.starts_at, record.ends_at) && tstzrange(:startsAt, :endsAt)
  OR :isDue AND times IS NOT NULL AND ${IS_OUT}`;

const STILL_OPEN = `record.status IN ('planned', 'active')
  OR record.id IN (SELECT document_id FROM bookings WHERE times IS NOT NULL AND ${IS_OUT})`;

async function fitsFor(call: Call, vessels: VesselEntity[], job: HarbourJob): Promise<Map<string, BoatFit>> {
  const span = withItsDays(orderedSpan(job.harbour), call.caller.company.timeZone);
  const restOf = await restBreachesFor(call, vessels, { ...span, id: job.id, days: job.days });
  const milesOf = await milesToJob(call, vessels, job);
  const holding = await select(call.db, BookingEntity, { assetId: In(vessels.map(({ assetId }) => assetId)) })
    .andWhere(`record.document_id <> :id AND (${HOLDS_HER})`, { ...span, id: job.id, isDue: span.startsAt <= call.now })
    .getMany();

  const fits = new Map<string, BoatFit>();
  for (const vessel of vessels) {
    const held = holding.find(({ assetId }) => assetId === vessel.assetId);
    const busyWith = held ? await nameOfJob(call, held.documentId) : null;
    fits.set(vessel.id, { busyWith, milesAway: milesOf(vessel), nearest: false, restBreaches: restOf(vessel) });
  }
  return fits;
}

function markNearest(boats: readonly DispatchBoat[], job: HarbourJob): void {
  const [nearest] = boats
    .filter(({ notReady, assetId }) => !notReady && !job.lines.some((boat) => boat.assetId === assetId))
    .flatMap(({ fit }) => (fit && !fit.busyWith && fit.milesAway !== null ? fit : []))
    .sort((a, b) => Number(a.milesAway) - Number(b.milesAway));
  if (nearest) nearest.nearest = true;
}

async function namedJob(call: Call, id: string): Promise<HarbourJob> {
  const job = await knownOnceFound(call.get(JobEntity, id), 'job', 'jobId');
  return asHarbourJob(known(holds(call.caller, 'job.read') ? job : null, 'job', 'jobId'));
}

@Controller()
export class BoardQueries {
  @Handles(dispatch.board)
  async board(input: Input<Board>, { db, caller, today }: Call): Promise<Output<Board>> {
    const { date = today } = input;
    const stillOpen = date === today ? ` OR ${STILL_OPEN}` : '';
    const onTheDay = `harbour IS NOT NULL AND starts_on <= :date AND (ends_on >= :date${stillOpen})`;
    const query = select(db, JobEntity, onTheDay, { date });
    withinSharedReach(query, caller, 'record.division_ids', 'record.vessel_asset_ids');
    const found = await query
      .orderBy("record.harbour ->> 'startsAt'")
      .addOrderBy('record.number')
      .limit(MAX_ORDERS_ON_BOARD + 1)
      .getMany();
    const listed = found.slice(0, MAX_ORDERS_ON_BOARD);
    const bookings = await select(db, BookingEntity, { documentId: In(listed.map(({ id }) => id)) })
      .orderBy('record.position')
      .getMany();
    for (const job of listed) job.lines = bookings.filter(({ documentId }) => documentId === job.id);
    return {
      ...spanOf({ from: date, to: date }, caller.company.timeZone),
      items: listed.map((job) => toJob(job, caller, [])),
      more: found.length > listed.length,
    };
  }

  @Handles(dispatch.boats)
  async boats({ jobId, ...input }: Input<Boats>, call: Call): Promise<Output<Boats>> {
    const { date = call.today } = input;
    const job = jobId ? await namedJob(call, jobId) : undefined;
    const vessels = await vesselsInReach(call)
      .andWhere("vessel.active AND vessel.type <> 'barge'")
      .orderBy('vessel.name')
      .getMany();
    const assess = await assessFleet(call, vessels, job?.days ?? { from: date, to: date });
    const fits = job && (await fitsFor(call, vessels, job));
    const items = vessels.map((vessel): DispatchBoat => {
      const { id, assetId, name } = vessel;
      return { id, assetId, name, notReady: assess(vessel).reasons[0]?.message ?? null, fit: fits?.get(id) ?? null };
    });
    if (job) markNearest(items, job);
    return { items };
  }

  @Handles(dispatch.ships)
  async ships({ q }: Input<typeof dispatch.ships>, call: Call): Promise<Output<typeof dispatch.ships>> {
    return { items: await servedShips(call, q) };
  }
}

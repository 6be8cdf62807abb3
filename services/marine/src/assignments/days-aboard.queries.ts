import { assignments, type DaysAboard, type Input, type Page } from '@fairlead/contracts';
import {
  after,
  assertInOrder,
  type Call,
  daysBetween,
  filter,
  Handles,
  paginateInMemory,
  refused,
  search,
  type Select,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CrewMemberEntity } from '../crew/crew-member.entity';
import { RankEntity } from '../rules/qualification.entities';
import { VesselEntity } from '../vessels/vessel.entity';
import { type AssignmentEntity, signedDuring, tripsInReach } from './assignment.entity';

const MAX_DAYS = 366;

/** The ends of `trip` within the range. One who is still signed on counts up to today. */
const FIRST_DAY = 'greatest(trip.starts_on, CAST(:first AS date))';
const LAST_DAY = "least(CASE WHEN trip.status = 'signed-on' THEN :today ELSE trip.ends_on END, :last)";

function series(from: string, step: 'day' | 'month'): string {
  return `generate_series(${from}, CAST(${LAST_DAY} AS timestamp), '1 ${step}')`;
}

/** All the rows' ids, in their order. As one value, since a fleet's thousands would cost more to read than to find. */
async function monthsServed({ db }: Call, trips: Select<AssignmentEntity>): Promise<string[]> {
  const [served, parameters] = trips
    .clone()
    .select(['person.id AS id', 'person.name AS name'])
    .addSelect(series(`date_trunc('month', CAST(${FIRST_DAY} AS timestamp))`, 'month'), 'month')
    .andWhere(`${FIRST_DAY} <= ${LAST_DAY}`)
    .distinct()
    .getQueryAndParameters();
  const [{ ids }] = await db.query<[{ ids: string[] | null }]>(
    `SELECT json_agg(id || to_char(month, ' YYYY-MM') ORDER BY name, id, month) AS ids FROM (${served}) AS served`,
    parameters,
  );
  return ids ?? [];
}

async function countDays({ db }: Call, trips: Select<AssignmentEntity>, ids: string[]): Promise<DaysAboard[]> {
  const [served, parameters] = trips
    .innerJoin(VesselEntity, 'vessel', 'vessel.id = trip.vessel_id')
    .innerJoin(RankEntity, 'post', 'post.id = trip.rank_id')
    .select(['person.id AS id', 'person.code AS code', 'person.name AS name', 'vessel.name AS vessel'])
    .addSelect(['post.name AS post', `${series(`CAST(${FIRST_DAY} AS timestamp)`, 'day')} AS day`])
    .andWhere('trip.crew_id = ANY(:crewIds)', { crewIds: ids.map((id) => id.split(' ')[0]) })
    .getQueryAndParameters();
  const rows = await db.query<Omit<DaysAboard, 'id'>[]>(
    `SELECT id AS "crewId", code AS "crewCode", name AS "crewName", to_char(day, 'YYYY-MM') AS month,
       count(DISTINCT day) AS days, json_agg(DISTINCT vessel) AS vessels, json_agg(DISTINCT post) AS ranks
     FROM (${served}) AS served GROUP BY 1, 2, 3, 4`,
    parameters,
  );
  const byId = new Map(rows.map((row) => [`${row.crewId} ${row.month}`, row]));
  return ids.flatMap((id) => {
    const row = byId.get(id);
    return row ? { ...row, id } : [];
  });
}

@Controller()
export class DaysAboardQueries {
  @Handles(assignments.daysAboard)
  async list(input: Input<typeof assignments.daysAboard>, call: Call): Promise<Page<DaysAboard>> {
    const from = input.from ?? `${(input.to ?? call.today).slice(0, 7)}-01`;
    const range = assertInOrder({ from, to: input.to ?? after(from, { months: 1, days: -1 }) }, 'to');
    if (daysBetween(range.from, range.to) >= MAX_DAYS) throw refused('range-too-long', 'Ask for a year at most.', 'to');

    const trips = signedDuring(tripsInReach(call), range)
      .innerJoin(CrewMemberEntity, 'person', 'person.id = trip.crew_id')
      .setParameter('today', call.today);
    search(trips, input.q, ['person.code', 'person.name']);
    filter(trips, { 'trip.vessel_id = :value': input.vesselId });

    const page = paginateInMemory(await monthsServed(call, trips), input);
    return { ...page, items: await countDays(call, trips, page.items) };
  }
}

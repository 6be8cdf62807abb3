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
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CrewMemberEntity } from '../crew/crew-member.entity';
import { RankEntity } from '../rules/qualification.entities';
import { VesselEntity } from '../vessels/vessel.entity';
import { signedDuring, tripsInReach } from './assignment.entity';

const MAX_DAYS = 366;

/** The days of `trip` within the range. One who is still signed on counts up to today. */
const SERVED = `generate_series(
  CAST(greatest(trip.starts_on, :first) AS timestamp),
  CAST(least(CASE WHEN trip.status = 'signed-on' THEN :today ELSE trip.ends_on END, :last) AS timestamp),
  '1 day')`;

@Controller()
export class DaysAboardQueries {
  @Handles(assignments.daysAboard)
  async list(input: Input<typeof assignments.daysAboard>, call: Call): Promise<Page<DaysAboard>> {
    const from = input.from ?? `${(input.to ?? call.today).slice(0, 7)}-01`;
    const range = assertInOrder({ from, to: input.to ?? after(from, { months: 1, days: -1 }) }, 'to');
    if (daysBetween(range.from, range.to) >= MAX_DAYS) throw refused('range-too-long', 'Ask for a year at most.', 'to');

    const trips = signedDuring(tripsInReach(call), range)
      .innerJoin(CrewMemberEntity, 'person', 'person.id = trip.crew_id')
      .innerJoin(VesselEntity, 'vessel', 'vessel.id = trip.vessel_id')
      .innerJoin(RankEntity, 'post', 'post.id = trip.rank_id')
      .select(['person.id AS id', 'person.code AS code', 'person.name AS name', 'vessel.name AS vessel'])
      .addSelect(['post.name AS post', `${SERVED} AS day`])
      .setParameter('today', call.today);
    search(trips, input.q, ['person.code', 'person.name']);
    filter(trips, { 'trip.vessel_id = :value': input.vesselId });

    const [served, parameters] = trips.getQueryAndParameters();
    const rows = await call.db.query<Omit<DaysAboard, 'id'>[]>(
      `SELECT id AS "crewId", code AS "crewCode", name AS "crewName", to_char(day, 'YYYY-MM') AS month,
         count(DISTINCT day) AS days, json_agg(DISTINCT vessel) AS vessels, json_agg(DISTINCT post) AS ranks
       FROM (${served}) AS served GROUP BY 1, 2, 3, 4 ORDER BY name, id, month`,
      parameters,
    );
    const numbered = rows.map((row) => ({ ...row, id: `${row.crewId} ${row.month}` }));
    return paginateInMemory(numbered, input);
  }
}

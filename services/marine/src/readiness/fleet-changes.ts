import { type Call, type Context, Scheduled } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

// Triggers give each change a random weight, in the transaction that makes it. A stamp is a sum of weights, so it is
// another as soon as a change has committed, on whichever replica and in whichever order.

const FLEET_STAMP = 'SELECT CAST(coalesce(sum(weight), 0) AS text) AS stamp FROM fleet_changes';

/** Of all that readiness and the compliance hub read in this service, except permits. */
export async function stampOfFleet({ db }: Context): Promise<string> {
  const [{ stamp }] = await db.query<[{ stamp: string }]>(FLEET_STAMP);
  return stamp;
}

/** Read at one moment. */
export interface Stamps {
  fleet: string;
  /** Each is of her own records, of everyone who has a trip on her, and of what concerns the whole fleet. */
  vessels: Partial<Record<string, string>>;
}

export async function allStamps({ db }: Context): Promise<Stamps> {
  const [stamps] = await db.query<[Stamps]>(
    `WITH sums AS (
       SELECT subject_id, sum(weight) AS weight FROM fleet_changes GROUP BY subject_id
     ), stamped AS (
       SELECT vessel_id, concat((SELECT weight FROM sums WHERE subject_id IS NULL), ' ', sum(weight)) AS stamp
       FROM (SELECT id, id FROM vessels UNION SELECT vessel_id, crew_id FROM assignments) AS hers (vessel_id, subject_id)
       LEFT JOIN sums USING (subject_id) GROUP BY vessel_id
     )
     SELECT (${FLEET_STAMP}) AS fleet, coalesce(json_object_agg(vessel_id, stamp), '{}') AS vessels FROM stamped`,
  );
  return stamps;
}

@Controller()
export class FleetChanges {
  /** Leaves one row for each subject, and every stamp as it was. */
  @Scheduled({ name: 'fold-fleet-changes', every: { hours: 1 } })
  async fold({ db }: Call): Promise<void> {
    await db.query(
      `WITH folded AS (DELETE FROM fleet_changes RETURNING subject_id, weight)
       INSERT INTO fleet_changes (subject_id, weight) SELECT subject_id, sum(weight) FROM folded GROUP BY subject_id`,
    );
  }
}

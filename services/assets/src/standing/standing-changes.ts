import { assetStanding, type Output } from '@fairlead/contracts';
import { type Call, Handles, Scheduled } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

type Stamp = Output<typeof assetStanding.stamp>;

/** Triggers give a random weight to each change of a table that findings are made from. The stamp is their sum. */
@Controller()
export class StandingChanges {
  @Handles(assetStanding.stamp)
  async stamp(_input: object, { db }: Call): Promise<Stamp> {
    const [row] = await db.query<[Stamp]>(
      'SELECT CAST(coalesce(sum(weight), 0) AS text) AS stamp FROM standing_changes',
    );
    return row;
  }

  /** Leaves one row, and the stamp as it was. */
  @Scheduled({ name: 'fold-standing-changes', every: { hours: 1 } })
  async fold({ db }: Call): Promise<void> {
    await db.query(
      `WITH folded AS (DELETE FROM standing_changes RETURNING weight)
       INSERT INTO standing_changes (weight) SELECT coalesce(sum(weight), 0) FROM folded`,
    );
  }
}

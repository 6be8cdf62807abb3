import { Migration } from '@fairlead/service-kit';

export class SitePositions1790000000832 extends Migration {
  readonly name = 'SitePositions1790000000832';

  protected readonly sql = `
    ALTER TABLE sites ADD latitude numeric, ADD longitude numeric, ADD radius_metres numeric,
      ADD CHECK ((latitude IS NULL) = (longitude IS NULL));
  `;
}

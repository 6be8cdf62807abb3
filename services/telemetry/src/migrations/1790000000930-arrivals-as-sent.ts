import { Migration } from '@fairlead/service-kit';

export class ArrivalsAsSent1790000000930 extends Migration {
  readonly name = 'ArrivalsAsSent1790000000930';

  protected readonly sql = `
    -- The samples are JSON, kept as text that PostgreSQL need neither build nor parse. Most fit in their row.
    ALTER TABLE arrivals ADD samples text, ALTER samples SET STORAGE EXTERNAL, SET (toast_tuple_target = 8160);
    UPDATE arrivals SET samples = (
      SELECT coalesce(
        json_agg(json_build_object('device', device, 'at', extract(epoch FROM at) * 1000, 'data', fresh)), '[]'
      )
      FROM unnest(device_ids, times, data) AS waiting (device, at, fresh)
    );
    ALTER TABLE arrivals ALTER samples SET NOT NULL, DROP device_ids, DROP times, DROP data;
  `;
}

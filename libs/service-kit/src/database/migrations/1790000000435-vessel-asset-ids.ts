import { Migration } from '../migration';

/** In every service, the columns that say which vessel a row belongs to take the name that the API's filters use. */
export class VesselAssetIds1790000000435 extends Migration {
  readonly name = 'VesselAssetIds1790000000435';

  protected readonly sql = `
    DO $$
    DECLARE
      old record;
    BEGIN
      FOR old IN
        SELECT table_name, column_name FROM information_schema.columns
        WHERE table_schema = current_schema() AND column_name IN ('aboard', 'aboard_id', 'aboard_ids', 'to_aboard_id')
      LOOP
        EXECUTE format('ALTER TABLE %I RENAME %I TO %I', old.table_name, old.column_name,
          CASE old.column_name WHEN 'aboard' THEN 'vessel_asset_ids' ELSE replace(old.column_name, 'aboard', 'vessel_asset') END);
      END LOOP;
    END $$;

    UPDATE mail_queue SET topic = replace(topic::text, '"aboard":', '"vesselAssetIds":')::jsonb WHERE topic IS NOT NULL;
  `;
}

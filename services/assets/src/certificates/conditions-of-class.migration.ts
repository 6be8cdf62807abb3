import { Migration, queueingSql } from '@fairlead/service-kit';

export class ConditionsOfClass1790000000800 extends Migration {
  readonly name = 'ConditionsOfClass1790000000800';

  protected readonly sql = queueingSql(
    'hand-over-condition-of-class',
    25_000,
    `SELECT id FROM fitness_certificates
     WHERE vessel_asset_id IS NOT NULL
       AND CAST(type AS text) COLLATE "C" ~* '(condition|recommendation)s? of class|class (condition|recommendation)'
     ORDER BY issued_on`,
  );
}

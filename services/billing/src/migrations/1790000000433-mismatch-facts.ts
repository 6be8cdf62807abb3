import { Migration } from '@fairlead/service-kit';

/** A bill's mismatches are kept as facts. Those that were stored as sentences stay so. */
export class MismatchFacts1790000000433 extends Migration {
  readonly name = 'MismatchFacts1790000000433';

  protected readonly sql = `ALTER TABLE vendor_bills ALTER mismatches TYPE jsonb USING to_jsonb(mismatches);`;
}

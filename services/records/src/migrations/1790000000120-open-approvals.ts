import { Migration } from '@fairlead/service-kit';

export class OpenApprovals1790000000120 extends Migration {
  readonly name = 'OpenApprovals1790000000120';

  protected readonly sql = `
    CREATE INDEX ON notifications (record_id) WHERE kind = 'approval-waiting' AND NOT read;
  `;
}

import { Migration } from '@fairlead/service-kit';

export class BroughtForward1790000000122 extends Migration {
  readonly name = 'BroughtForward1790000000122';

  protected readonly sql = `
    ALTER TABLE invoices ADD COLUMN brought_forward boolean NOT NULL DEFAULT false;
    CREATE INDEX ON invoices (lower(number));
  `;
}

import { Migration } from '@fairlead/service-kit';

export class BillsBroughtForward1790000000705 extends Migration {
  readonly name = 'BillsBroughtForward1790000000705';

  protected readonly sql = 'ALTER TABLE vendor_bills ADD COLUMN brought_forward boolean NOT NULL DEFAULT false;';
}

import { Migration } from '@fairlead/service-kit';

export class LineAccounts1790000000702 extends Migration {
  readonly name = 'LineAccounts1790000000702';

  protected readonly sql = 'ALTER TABLE purchase_order_lines ADD account_id uuid;';
}

import { Migration } from '@fairlead/service-kit';

export class ReceiptAccounts1790000000703 extends Migration {
  readonly name = 'ReceiptAccounts1790000000703';

  protected readonly sql = 'ALTER TABLE goods_receipt_lines ADD account_id uuid;';
}

import { Migration } from '@fairlead/service-kit';

export class OpenItems1790000000132 extends Migration {
  readonly name = 'OpenItems1790000000132';

  protected readonly sql = `
    CREATE INDEX ON invoices (id) WHERE balance > 0;
    CREATE INDEX ON vendor_bills (id) WHERE balance > 0;
    CREATE INDEX ON postings (document_id) WHERE account IN ('receivables', 'payables');
  `;
}

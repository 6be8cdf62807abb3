import { Migration } from '@fairlead/service-kit';

export class ListFilters1790000000044 extends Migration {
  readonly name = 'ListFilters1790000000044';

  protected readonly sql = `
    CREATE INDEX ON invoices (origin, date, id);
    CREATE INDEX ON invoices (currency, date, id);
    CREATE INDEX ON payments (((side = 'receivables') <> refund), date, id);
    CREATE INDEX ON postings (date) INCLUDE (amount, division_id, aboard_id) WHERE account = 'revenue';
  `;
}

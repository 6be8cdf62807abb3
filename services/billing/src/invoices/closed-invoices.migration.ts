import { Migration } from '@fairlead/service-kit';

export class ClosedInvoices1790000000883 extends Migration {
  readonly name = 'ClosedInvoices1790000000883';

  protected readonly sql = `
    ALTER TABLE invoices ADD is_history boolean NOT NULL DEFAULT false
      CHECK (NOT is_history OR balance = 0 AND open_since IS NULL);
    CREATE INDEX ON invoices (date) WHERE is_history;
    CREATE INDEX ON invoices (lower(number));

    -- History has posted nothing, so undoing its import may remove it.
    DROP TRIGGER never_removed ON invoices;
    CREATE TRIGGER never_removed BEFORE DELETE ON invoices FOR EACH ROW
      WHEN (NOT OLD.is_history) EXECUTE FUNCTION refuse_change();
    ALTER TABLE invoice_lines DROP CONSTRAINT invoice_lines_document_id_fkey,
      ADD FOREIGN KEY (document_id) REFERENCES invoices ON DELETE CASCADE;
  `;
}

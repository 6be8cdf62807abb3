import { invoiceImport } from '@fairlead/contracts';
import {
  type Call,
  divisionCodesOf,
  Exports,
  factsFrom,
  fetchInBatches,
  type StoredRow,
  type StoredRows,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { IS_OWED } from './invoice.lifecycle';

type Kind = typeof invoiceImport;

const OPEN_INVOICES = `
  SELECT invoice.division_id, invoice.vessel_asset_id, number, customer.code AS "customerCode", date, due_on AS "dueOn",
    balance, invoice.currency, customer_reference AS "customerReference",
    (SELECT description FROM invoice_lines WHERE document_id = invoice.id AND brought_forward) AS description
  FROM invoices AS invoice JOIN customers AS customer ON customer.id = invoice.party_id
  WHERE ${IS_OWED} AND balance > 0`;

@Controller()
export class InvoiceExportHandlers {
  @Exports(invoiceImport)
  async *export(call: Call): StoredRows<Kind> {
    const query = factsFrom(call, OPEN_INVOICES).select('*').orderBy('date, number');
    withinReach(query, call.caller, 'fact');

    for await (const rows of fetchInBatches<StoredRow<Kind> & { division_id: string | null }>(call, query)) {
      const codes = await divisionCodesOf(
        call,
        rows.map((row) => row.division_id),
      );
      yield rows.map((row) => ({ ...row, divisionCode: codes.get(row.division_id) }));
    }
  }
}

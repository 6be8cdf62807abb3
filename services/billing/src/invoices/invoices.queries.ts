import { type Input, type Invoice, type InvoiceRow, invoices, type Page } from '@fairlead/contracts';
import { type Call, filter, Handles, paginate, search } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { keepInReach } from '../books/reach';
import { InvoiceEntity } from './invoice.entity';
import { IS_OWED } from './invoice.lifecycle';
import { showInvoice, showInvoiceRow } from './show-invoice';

@Controller()
export class InvoiceQueries {
  @Handles(invoices.list)
  list(input: Input<typeof invoices.list>, call: Call): Promise<Page<InvoiceRow>> {
    const query = call.db.createQueryBuilder(InvoiceEntity, 'invoice');
    keepInReach(query, call.caller);
    search(query, input.q, ['invoice.number', 'invoice.party_name', 'invoice.customer_reference']);
    filter(query, {
      '(invoice.credit_for_id IS NULL) = :value': input.kind && input.kind === 'invoice',
      'invoice.status = :value': input.status,
      'invoice.origin = :value': input.origin,
      'invoice.party_id = :value': input.customerId,
      'invoice.contract_id = :value': input.contractId,
      'invoice.id IN (SELECT document_id FROM invoice_lines WHERE job_id = :value)': input.jobId,
      'invoice.id IN (SELECT document_id FROM invoice_lines WHERE asset_id = :value)': input.assetId,
      'invoice.currency = :value': input.currency,
      'invoice.date >= :value': input.from,
      'invoice.date <= :value': input.to,
      [`${IS_OWED} AND invoice.due_on < :value`]: input.overdue ? call.today : undefined,
    });
    if (input.open) query.andWhere(IS_OWED);

    return paginate(call, query, input, {
      sorts: {
        date: 'invoice.date',
        number: "coalesce(invoice.number, '')",
        customer: 'invoice.party_name',
        dueOn: 'invoice.due_on',
        total: 'invoice.total',
      },
      toRow: (invoice) => showInvoiceRow(call, invoice),
    });
  }

  @Handles(invoices.get)
  async get({ id }: Input<typeof invoices.get>, call: Call): Promise<Invoice> {
    return showInvoice(call, await call.get(InvoiceEntity, id));
  }
}

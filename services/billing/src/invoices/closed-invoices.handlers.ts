import { type AssetReference, closedInvoiceImport, type MasterReference, reaches } from '@fairlead/contracts';
import { decimal, plain, toAmount } from '@fairlead/money';
import {
  agrees,
  askForDivisions,
  assetsByCode,
  assign,
  type BatchOf,
  type Call,
  CodeIndex,
  Exports,
  factsFrom,
  fetchInBatches,
  type FileOf,
  type ImportCounts,
  Imports,
  type PastRates,
  pastRatesFor,
  refused,
  type RowOf,
  select,
  type StoredRow,
  type StoredRows,
  type UnitOfWork,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { typedAmount } from '../books/books';
import { ownerOfRow } from '../books/reach';
import { CustomerEntity } from '../customers/customer.entity';
import { InvoiceEntity, InvoiceLineEntity, type Parties } from './invoice.entity';
import { asBuyer, presentSeller } from './parties';

type Kind = typeof closedInvoiceImport;
type Row = RowOf<Kind>;

interface Named {
  seller: Parties['seller'];
  allDivisions: MasterReference[];
  assets: CodeIndex<AssetReference>;
  rateOf: PastRates;
}

const CLOSED = `
  SELECT invoice.division_id, invoice.vessel_asset_id, number, customer.code AS "customerCode", date, net, tax,
    invoice.currency, exchange_rate AS "exchangeRate",
    (SELECT code FROM copied_assets WHERE id = invoice.asset_id) AS "assetCode",
    (SELECT code FROM copied_names WHERE id = invoice.division_id) AS "divisionCode",
    (SELECT description FROM invoice_lines WHERE document_id = invoice.id) AS description
  FROM invoices AS invoice JOIN customers AS customer ON customer.id = invoice.party_id
  WHERE is_history`;

async function lookUpNamed(call: Call, file: FileOf<Kind>): Promise<Named> {
  const named = await file.mentioned(({ assetCode, customerCode }) => ({ assetCode, customerCode }));
  const customers = await CodeIndex.load(call, CustomerEntity, named('customerCode'));
  const currencyOf = (row: Row): string =>
    row.currency ?? customers.get(row.customerCode)?.currency ?? call.caller.company.baseCurrency;
  return {
    seller: await presentSeller(call),
    allDivisions: await askForDivisions(call),
    assets: await assetsByCode(call, named('assetCode')),
    rateOf: await pastRatesFor(call, file, currencyOf),
  };
}

function settledInvoice(work: UnitOfWork, row: Row, customer: CustomerEntity, named: Named): InvoiceEntity {
  const { number, description = 'Invoiced in an earlier system' } = row;
  const currency = row.currency ?? customer.currency ?? work.caller.company.baseCurrency;
  const [net, tax] = [typedAmount(row.net, currency, 'net'), typedAmount(row.tax ?? '0', currency, 'tax')];
  const [total, none] = [toAmount(decimal(net).plus(tax), currency), toAmount('0', currency)];
  const taxRate = decimal(net).isZero() ? '0' : plain(decimal(tax).times(100).dividedBy(net).toDecimalPlaces(1));
  const asset = row.assetCode === undefined ? undefined : named.assets.known(row.assetCode, 'asset', 'assetCode');
  const date = work.dateUpToToday(row.date);
  const line = new InvoiceLineEntity().price({ description, quantity: '1', unitPrice: net, taxRate }, currency);

  return assign(new InvoiceEntity(), {
    ...ownerOfRow(work, named.allDivisions, row.divisionCode),
    ...{ number, date, dueOn: date, status: 'paid', broughtForward: true, isHistory: true },
    ...{ currency, exchangeRate: named.rateOf(row, currency), net, tax, total, taxes: [{ rate: taxRate, net, tax }] },
    ...{ paid: total, balance: none, credited: none, writtenOff: none },
    ...{ partyId: customer.id, partyName: customer.name, assetId: asset?.id, assetName: asset?.name },
    parties: { seller: named.seller, buyer: asBuyer(customer) },
    lines: [assign(line, { net })],
  });
}

@Controller()
export class ClosedInvoiceHandlers {
  @Imports(closedInvoiceImport, lookUpNamed)
  async import(batch: BatchOf<Kind>, work: UnitOfWork, named: Named): Promise<ImportCounts> {
    const customers = await CodeIndex.load(work, CustomerEntity, batch.column('customerCode'));
    const numbered = await select(work.db, InvoiceEntity, 'lower(record.number) = ANY(:numbers)', {
      numbers: batch.column('number').map((number) => number.toLowerCase()),
    }).getMany();
    const existing = new Map(numbered.map((invoice) => [invoice.number?.toLowerCase(), invoice]));

    const accepted = await batch.accept((row, number) => {
      batch.assertFirst(number, row.number.toLowerCase(), 'number');
      const invoice = settledInvoice(work, row, customers.known(row.customerCode, 'customer', 'customerCode'), named);
      const known = existing.get(row.number.toLowerCase());
      if (!known) return [invoice];

      const { date, net, tax, currency, exchangeRate } = known;
      const isSame = known.partyId === invoice.partyId && (!invoice.assetId || known.assetId === invoice.assetId);
      const isAsFiled = isSame && agrees(closedInvoiceImport, row, { date, net, tax, currency, exchangeRate });
      if (known.isHistory && reaches(work.caller, known.describe()) && isAsFiled) return [];
      const detail = `This differs from the invoice ${row.number} that is here. Leave it out, or undo its import.`;
      throw refused('duplicate-number', detail, 'number');
    });

    const closed = accepted.flat();
    await work.saveAll(closed, 'imported');
    return { created: closed.length, updated: 0, skipped: accepted.length - closed.length };
  }

  @Exports(closedInvoiceImport)
  export(call: Call): StoredRows<Kind> {
    const query = factsFrom(call, CLOSED).select('*').orderBy('date, number');
    withinReach(query, call.caller, 'fact');
    return fetchInBatches<StoredRow<Kind>>(call, query);
  }
}

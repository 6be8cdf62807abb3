import { invoiceImport, type MasterReference, reaches } from '@fairlead/contracts';
import {
  agrees,
  askForDivisions,
  assign,
  type BatchOf,
  type Call,
  CodeIndex,
  type FileOf,
  type ImportCounts,
  Imports,
  prefetchAnswers,
  refused,
  type RowOf,
  select,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Not } from 'typeorm';
import { book } from '../accounts/booking';
import { Books, typedAmount } from '../books/books';
import { ownerOfRow } from '../books/reach';
import { CustomerEntity } from '../customers/customer.entity';
import { readSettings } from '../settings/billing-settings.entity';
import { InvoiceEntity, InvoiceLineEntity, type Parties } from './invoice.entity';
import { asBuyer, presentSeller } from './parties';

type Kind = typeof invoiceImport;
type Row = RowOf<Kind>;

interface Opening {
  books: Books;
  seller: Parties['seller'];
  usualTermsDays: number;
  allDivisions: MasterReference[];
  /** By currency and date. */
  rateOf: (key: string) => string;
}

async function prepareOpening(call: Call, file: FileOf<Kind>): Promise<Opening> {
  const books = await Books.open(call);
  const foreign = new CodeIndex(await select(call.db, CustomerEntity, { currency: Not(books.baseCurrency) }).getMany());
  const named = await file.mentioned(({ currency, customerCode, date }) => ({
    days: `${currency ?? foreign.get(customerCode)?.currency ?? books.baseCurrency} ${date}`,
  }));
  return {
    books,
    seller: await presentSeller(call),
    usualTermsDays: (await readSettings(call)).paymentTermsDays,
    allDivisions: await askForDivisions(call),
    rateOf: await prefetchAnswers(named('days'), 'currency', (key) =>
      books.rateOn(call, key.slice(0, 3), key.slice(4)),
    ),
  };
}

function broughtForward(work: UnitOfWork, row: Row, customer: CustomerEntity, opening: Opening): InvoiceEntity {
  const { number, dueOn, customerReference, description = 'Balance brought forward' } = row;
  const currency = row.currency ?? customer.currency ?? opening.books.baseCurrency;
  const unitPrice = typedAmount(row.balance, currency, 'balance');
  const invoice = assign(new InvoiceEntity(), {
    ...ownerOfRow(work, opening.allDivisions, row.divisionCode),
    number,
    dueOn,
    customerReference,
    currency,
    broughtForward: true,
    partyId: customer.id,
    partyName: customer.name,
    parties: { seller: opening.seller, buyer: asBuyer(customer) },
    termsDays: dueOn ? null : (customer.paymentTermsDays ?? opening.usualTermsDays),
    lines: [new InvoiceLineEntity().price({ description, quantity: '1', unitPrice }, currency)],
  });
  invoice.dateOn(work.dateUpToToday(row.date));
  return invoice.addUp();
}

/** The file may be the one that the invoice came from, or an export, which has what is owed now. */
function isAsFiled(invoice: InvoiceEntity, row: Row, customer: CustomerEntity, { allDivisions }: Opening): boolean {
  const { date, dueOn, currency, customerReference, lines } = invoice;
  const divisionCode = allDivisions.find(({ id }) => id === invoice.divisionId)?.code ?? null;
  const description = invoice.broughtForward ? lines[0]?.description : null;
  const stored = { date, dueOn, currency, divisionCode, customerReference, description };
  return (
    invoice.partyId === customer.id &&
    [invoice.total, invoice.balance].some((balance) => agrees(invoiceImport, row, { ...stored, balance }))
  );
}

@Controller()
export class InvoiceImportHandlers {
  /** What is still owed goes on the customer's account against the opening balances, and is no revenue or tax. */
  @Imports(invoiceImport, prepareOpening)
  async import(batch: BatchOf<Kind>, work: UnitOfWork, opening: Opening): Promise<ImportCounts> {
    const customers = await CodeIndex.load(work, CustomerEntity, batch.column('customerCode'));
    const numbered = await work.lockAll(InvoiceEntity, 'lower(record.number) = ANY(:numbers)', {
      numbers: batch.column('number').map((number) => number.toLowerCase()),
    });
    const existing = new Map(numbered.map((invoice) => [invoice.number?.toLowerCase(), invoice]));

    const accepted = await batch.accept(async (row, number) => {
      batch.assertFirst(number, row.number.toLowerCase(), 'number');
      const customer = customers.known(row.customerCode, 'customer', 'customerCode');
      const known = existing.get(row.number.toLowerCase());
      if (known) {
        // Passing over an invoice that the file has changed would lose the change without a word.
        if (reaches(work.caller, known.describe()) && isAsFiled(known, row, customer, opening)) return [];
        const detail = `This differs from the invoice ${row.number} that is here, which can't be changed.`;
        throw refused('duplicate-number', `${detail} Leave this row out, or give it another number.`, 'number');
      }
      const invoice = broughtForward(work, row, usable(customer, 'customer', 'customerCode'), opening);
      await book(work, opening.books, invoice, opening.rateOf(`${invoice.currency} ${invoice.date}`));
      return [invoice];
    });

    const booked = accepted.flat();
    await work.saveAll(booked, 'brought-forward');
    return { created: booked.length, updated: 0, skipped: accepted.length - booked.length };
  }
}

import { type MasterReference, reaches, type Vendor, vendorBillImport, vendors } from '@fairlead/contracts';
import {
  after,
  agrees,
  askForDivisions,
  type BatchOf,
  type Call,
  countsOf,
  divisionCodesOf,
  Exports,
  factsFrom,
  fetchInBatches,
  type FileOf,
  type ImportCounts,
  Imports,
  type Outcome,
  prefetchAnswers,
  refused,
  type RowOf,
  type StoredRow,
  type StoredRows,
  type UnitOfWork,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Books, typedAmount } from '../books/books';
import { lookUpVendor } from '../books/look-ups';
import { ownerOfRow } from '../books/reach';
import { readSettings } from '../settings/billing-settings.entity';
import { BillEntity } from './bill.entity';
import { twinOf } from './entered-again';
import { enterBill } from './entering.handlers';

type Kind = typeof vendorBillImport;
type Row = RowOf<Kind>;

interface Opening {
  books: Books;
  usualTermsDays: number;
  allDivisions: MasterReference[];
  vendorOf: (code: string) => Vendor;
}

async function vendorWithCode(call: Call, code: string): Promise<Vendor> {
  const [vendor] = (await call.ask(vendors.list, vendors.list.input.parse({ code }))).items;
  if (vendor) return vendor;
  throw refused('unknown-vendor', `No vendor has the code ${code}.`);
}

async function prepareOpening(call: Call, file: FileOf<Kind>): Promise<Opening> {
  const named = await file.mentioned(({ vendorCode }) => ({ vendors: vendorCode }));
  return {
    books: await Books.open(call),
    usualTermsDays: (await readSettings(call)).paymentTermsDays,
    allDivisions: await askForDivisions(call),
    vendorOf: await prefetchAnswers(named('vendors'), 'vendorCode', (code) => vendorWithCode(call, code)),
  };
}

/** The file may be the one that the bill came from, or an export, which has what is owed now. */
function isAsFiled(bill: BillEntity, row: Row, { allDivisions }: Opening): boolean {
  const { date, dueOn, currency } = bill;
  const divisionCode = allDivisions.find(({ id }) => id === bill.divisionId)?.code ?? null;
  return [bill.total, bill.balance].some((balance) =>
    agrees(vendorBillImport, row, { date, dueOn, currency, divisionCode, balance }),
  );
}

async function bringForward(work: UnitOfWork, row: Row, opening: Opening): Promise<Outcome> {
  const { books, usualTermsDays, allDivisions } = opening;
  const [vendor, date] = [opening.vendorOf(row.vendorCode), work.dateUpToToday(row.date)];
  const currency = row.currency ?? vendor.currency ?? books.baseCurrency;
  const [total, { vendorNumber }] = [typedAmount(row.balance, currency, 'balance'), row];

  const twin = await twinOf(work, { partyId: vendor.id, vendorNumber, isDebt: true, date, total });
  if (twin) {
    // Passing over a bill that the file has changed would lose the change without a word.
    const [known] = await work.lockAll(BillEntity, { id: twin.id });
    if (known && reaches(work.caller, known.describe()) && isAsFiled(known, row, opening)) return 'skipped';
    const detail = `This differs from their ${vendorNumber} that is here. Leave this row out, or void that bill first.`;
    throw refused('duplicate-vendor-number', detail, 'vendorNumber');
  }

  const dueOn = row.dueOn ?? after(date, { days: vendor.paymentTermsDays ?? usualTermsDays });
  if (dueOn < date) throw refused('due-before-date', `It is dated ${date}, and can't be due before.`, 'dueOn');
  const fields = {
    ...ownerOfRow(work, allDivisions, row.divisionCode),
    ...{ date, dueOn, currency, partyId: vendor.id, partyName: vendor.name, broughtForward: true },
  };
  const lines = [{ description: 'Balance brought forward', quantity: '1', unitPrice: total }];
  await enterBill(work, { vendorId: vendor.id, vendorNumber, lines }, { books, fields, orders: [] });
  return 'created';
}

const OPEN_BILLS = `
  SELECT division_id, vessel_asset_id, party_id, vendor_number AS "vendorNumber", date, due_on AS "dueOn", balance, currency
  FROM vendor_bills WHERE credit_for_id IS NULL AND status <> 'void' AND balance > 0`;

@Controller()
export class BillImportHandlers {
  /** Each waits for a second person, as any bill with no order does. It is then owed, and is no cost or tax. */
  @Imports(vendorBillImport, prepareOpening)
  async import(batch: BatchOf<Kind>, work: UnitOfWork, opening: Opening): Promise<ImportCounts> {
    const outcomes = await batch.accept((row, number) => {
      const key = [row.vendorCode, row.vendorNumber, row.date.slice(0, 4)].join().toLowerCase();
      batch.assertFirst(number, key, 'vendorNumber');
      return bringForward(work, row, opening);
    });
    return countsOf(outcomes);
  }

  @Exports(vendorBillImport)
  async *export(call: Call): StoredRows<Kind> {
    const query = factsFrom(call, OPEN_BILLS).select('*').orderBy('date, "vendorNumber"');
    withinReach(query, call.caller, 'fact');
    const vendorCodes = new Map<string, string>();

    type Stored = StoredRow<Kind> & { division_id: string | null; party_id: string };
    for await (const rows of fetchInBatches<Stored>(call, query)) {
      const divisionCodes = await divisionCodesOf(
        call,
        rows.map((row) => row.division_id),
      );
      for (const { party_id: id } of rows) {
        if (!vendorCodes.has(id)) vendorCodes.set(id, (await lookUpVendor(call, id)).code);
      }
      yield rows.map((row) => ({
        ...row,
        vendorCode: vendorCodes.get(row.party_id),
        divisionCode: divisionCodes.get(row.division_id),
      }));
    }
  }
}

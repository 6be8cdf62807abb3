import {
  assetCategories,
  bankAccounts,
  bankStatements,
  budgets,
  chartAccounts,
  customerQuotes,
  equipmentModels,
  items,
  jobs,
  journalEntries,
  modelJobs,
  priceLists,
  projects,
  quoteRequests,
  signingLinks,
  signOffs,
  sites,
  stockAdjustments,
  tariffs,
  type Vessel,
  vettingLinks,
} from '@fairlead/contracts';
import { upTo } from '../timing';
import { type Company, dateOf, daysAgo, nth, shippedId, SLICE } from './company';
import { inFirstSlice } from './copier';
import { makeAll } from './progress';

const BANK_LINES = 100;

function named(noun: string, index: number): Record<'code' | 'name', string> {
  return { code: inFirstSlice(noun.charAt(0), index), name: inFirstSlice(`${noun} `, index) };
}

/** What a slice has one of. */
async function makeSingles({ admin, stores }: Company, { assetId }: Vessel): Promise<void> {
  await admin.call(sites.create, named('Quay', 0));
  await admin.call(assetCategories.create, named('Gear', 0));
  const bands = [{ upTo: '300', first: '900', further: '400' }];
  await admin.call(tariffs.create, { ...named('Tariff', 0), firstMinutes: 60, furtherMinutes: 30, bands });

  const lines = [{ accountId: await shippedId(admin, chartAccounts.list, '5400'), amount: '600000' }];
  await admin.call(budgets.create, { year: new Date().getUTCFullYear(), assetId, lines });

  const { warehouseId, itemIds } = nth(stores, 0);
  const { unitId } = await admin.call(items.get, { id: nth(itemIds, 0) });
  const { id: itemId } = await admin.call(items.create, { ...named('Lacquer', 0), unitId, tracking: 'lot' });
  const lots = upTo(SLICE.otherDocuments).map((lot) => ({
    itemId,
    quantity: '20',
    unitCost: '8',
    lotNumber: inFirstSlice('B', lot),
    expiresOn: daysAgo(-40 * (lot + 1)),
  }));
  await admin.call(stockAdjustments.post, { warehouseId, reason: 'found', lines: lots });
}

async function bringStatement({ accountant }: Company): Promise<void> {
  const id = await shippedId(accountant, bankAccounts.list, 'MAIN');
  const rows = upTo(BANK_LINES).map(
    (line) => `${dateOf(line, BANK_LINES)},${line % 2 ? '-' : ''}${100 + line}.50,${inFirstSlice('Transfer ', line)}`,
  );
  const input = { id, fileName: 'statement.csv', decimalMark: 'point' } as const;
  await accountant.upload(bankStatements.import, input, ['Date,Amount,Description', ...rows].join('\n'));
}

async function buy({ admin, buyer, stores, vendorIds }: Company, round: number): Promise<void> {
  const { warehouseId, itemIds } = nth(stores, round);
  const [itemId, vendorId] = [nth(itemIds, round), nth(vendorIds, round)];
  const name = inFirstSlice('Prices ', round);
  await buyer.call(priceLists.create, { vendorId, name, lines: [{ itemId, unitPrice: '11.25' }] });

  const asked = { warehouseId, vendorIds: [vendorId], lines: [{ itemId, quantity: '4' }] };
  const { id, lines } = await buyer.call(quoteRequests.create, asked);
  await buyer.call(quoteRequests.enterQuote, { id, vendorId, lines: [{ lineId: nth(lines, 0).id, unitPrice: '11' }] });

  const parts = [{ itemId, position: '1', quantity: '1' }];
  const { id: modelId } = await admin.call(equipmentModels.create, { ...named('Engine', round), parts });
  await admin.call(modelJobs.create, { modelId, title: 'Overhaul', every: { count: 2, unit: 'year' } });
}

async function sell({ admin, customerIds }: Company, vessel: Vessel, round: number): Promise<void> {
  const title = inFirstSlice('Offer ', round);
  const rates = [{ kind: 'day', quantity: '12', price: '5200' } as const];
  const days = { startsOn: daysAgo(-20), endsOn: daysAgo(-31) };
  await admin.call(customerQuotes.create, { customerId: nth(customerIds, round), title, ...days, rates });
  await admin.call(vettingLinks.create, { vesselId: vessel.id, sharedWith: title, sections: ['particulars'] });

  const { id: jobId } = nth((await admin.call(jobs.list, { assetId: vessel.assetId })).items, round);
  await admin.call(signingLinks.create, { jobId });
  const { statement } = await admin.call(signOffs.standing, { id: jobId });
  await admin.call(signOffs.sign, { jobId, name: 'The site manager', drawing: 'M20 70L45 25L55 72', statement });
}

async function file({ admin, accountant }: Company, { assetId }: Vessel, round: number): Promise<void> {
  const title = inFirstSlice('Docking ', round);
  const days = { startsOn: daysAgo(-100 * (round + 2)), endsOn: daysAgo(-100 * (round + 2) - 10) };
  await admin.call(projects.create, { title, assetId, ...days });

  const account = (code: string): Promise<string> => shippedId(accountant, chartAccounts.list, code);
  const lines = [
    { accountId: await account('5400'), assetId, debit: '52000' },
    { accountId: await account('2700'), credit: '52000' },
  ];
  const date = dateOf(round, SLICE.otherDocuments);
  await accountant.call(journalEntries.post, { description: inFirstSlice('Wages ', round), date, lines });
}

/** Quotes, signatures, projects, lots and the books. */
export async function makeOfficeWork(company: Company, vessel: Vessel): Promise<void> {
  await makeSingles(company, vessel);
  await bringStatement(company);
  const doRound = (round: number): Promise<unknown> =>
    Promise.all([buy(company, round), sell(company, vessel, round), file(company, vessel, round)]);
  await makeAll("of each of the office's records", SLICE.otherDocuments, doRound, 1);
}

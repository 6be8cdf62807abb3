import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { vendorBills } from '@fairlead/contracts';
import type { Controller } from './controller';
import { ublCreditNote, ublInvoice } from './ubl-invoice';

const EXAMPLES = process.env.EN16931_DIR;

export function eInvoiceStories(office: Controller) {
  const drops = (file, choices = {}) => office.accountant.upload(vendorBills.fromUbl, choices, file);

  test('becomes a bill that is matched to its order, once, and is held if it differs', async () => {
    const ordered = [
      { description: 'Anodes', quantity: '10', unitPrice: '12' },
      { description: 'Rope', quantity: '2', unitPrice: '50' },
    ];
    const order = await office.orders(ordered, { freight: '20' });
    await office.admin.receives(order, '10');
    const terms = { seller: order.vendorName, order: order.number };
    const file = ublInvoice({ ...terms, number: 'E-1', lines: [['Zinc anode 2 kg', 10, 120]], freight: 20 });

    expect(await drops(file)).toMatchObject({
      status: 'open',
      purchaseOrderId: order.id,
      total: '169.40',
      lines: [{ orderLineId: order.lines[0].id, unitPrice: '12.00' }, { description: 'Freight' }],
    });
    await expect(drops(file)).rejects.toMatchObject({ code: 'duplicate-vendor-number' });
    expect(await drops(ublInvoice({ ...terms, number: 'E-2', lines: [['Rope', 2, 110]] }))).toMatchObject({
      status: 'held',
    });
  });

  test('waits for approval with no order, and is refused if its seller or its total is wrong', async () => {
    const { name: seller } = await office.given.vendor();
    const lines = [['Pilotage', 3, 100]];
    expect(await drops(ublInvoice({ number: 'E-3', seller, lines }))).toMatchObject({
      status: 'pending',
      net: '100.00',
    });
    await expect(drops(ublInvoice({ number: 'E-4', seller: 'A stranger', lines }))).rejects.toMatchObject({
      code: 'unknown-vendor',
    });
    await expect(drops(ublInvoice({ number: 'E-5', seller, lines, total: '131' }))).rejects.toMatchObject({
      code: 'total-differs',
    });
    await expect(drops('%PDF-1.7')).rejects.toMatchObject({ status: 422 });
    expect(
      (await office.admin.call(vendorBills.list, { q: seller })).items.filter(
        ({ vendorName }) => vendorName === seller,
      ),
    ).toHaveLength(1);
  });

  test('as a credit note takes goods back or lowers their price, once, on the bill that it names', async () => {
    const order = await office.orders([
      { description: 'Anodes', quantity: '10', unitPrice: '12' },
      { description: 'Rope', quantity: '2', unitPrice: '50' },
    ]);
    const seller = order.vendorName;
    const billed = [
      ['Anodes', 10, 120],
      ['Rope', 2, 100],
    ];
    const bill = await drops(ublInvoice({ seller, order: order.number, number: 'E-6', lines: billed }));
    const note = (number, lines, more = {}) => drops(ublCreditNote({ seller, number, credits: 'e-6', lines, ...more }));

    const credited = [
      ['Returned', 3, 36],
      ['Rope', 2, 10],
    ];
    expect(await note('CN-E6', credited)).toMatchObject({
      creditFor: { id: bill.id },
      total: '55.66',
      lines: [
        { description: 'Anodes', quantity: '3' },
        { description: 'Rope', quantity: '1', unitPrice: '10.00' },
      ],
    });
    await expect(note('CN-E6', credited)).rejects.toMatchObject({ code: 'duplicate-vendor-number' });
    await expect(note('CN-E7', [['Goodwill', 1, 5]])).rejects.toMatchObject({ code: 'credit-note' });
    await expect(note('CN-E7', credited, { credits: 'E-60' })).rejects.toMatchObject({ code: 'unknown-bill' });
    await expect(note('CN-E7', credited, { total: '60' })).rejects.toMatchObject({ code: 'total-differs' });
    expect(await office.admin.call(vendorBills.get, bill)).toMatchObject({ balance: '210.54' });
  });

  (EXAMPLES ? test : test.skip)(
    "each of the standard's example invoices becomes a bill for its own total",
    async () => {
      const files = readdirSync(EXAMPLES, { recursive: true })
        .filter((name) => /\.xml$/i.test(name))
        .map((name) => [name, readFileSync(join(EXAMPLES, name), 'utf8')]);
      const invoiced = files.filter(([, xml]) => /<Invoice\b/.test(xml));
      const outcomes = [];
      for (const [name, xml] of invoiced) {
        const total = /TaxInclusiveAmount[^>]*>([^<]+)/.exec(xml)[1];
        const outcome = await drops(xml, { vendorId: (await office.given.vendor()).id }).then(
          (bill) => Number(bill.total),
          ({ code, detail }) => `${code} ${detail}`,
        );
        if (outcome !== Number(total) && Number(total) >= 0) outcomes.push([name, outcome]);
      }
      expect([invoiced.length > 3, outcomes]).toEqual([true, []]);
    },
  );
}

import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import {
  billingSettings,
  company,
  contracts,
  currencies,
  customers,
  exchangeRates,
  invoices,
} from '@fairlead/contracts';
import { ensureSaxon } from '@fairlead/servers';
import { scratchFolder, textOfPdf, workspaceRoot } from '@fairlead/testing';
import { XMLParser } from 'fast-xml-parser';

/**
 * The official rules of ConnectingEurope/eInvoicing-EN16931 (EUPL-1.2) are not part of the repository. They are run by
 * Saxon-HE, which the test installs if it is missing.
 */
const folderOfRules = process.env.EN16931_DIR ?? join(workspaceRoot, '..', 'shared', 'data', 'en16931');
const rules = join(folderOfRules, 'EN16931-UBL-validation.xslt');

/** The ids of the rules that each file breaks, warnings included. */
async function brokenRules(files: string[]): Promise<string[][]> {
  const folder = await scratchFolder();
  const [given, reports] = [join(folder, 'given'), join(folder, 'reports')];
  try {
    await Promise.all([mkdir(given), mkdir(reports)]);
    await Promise.all(files.map((xml, at) => writeFile(join(given, `${at}.xml`), xml)));
    await promisify(execFile)('java', [
      '-cp',
      await ensureSaxon(),
      'net.sf.saxon.Transform',
      `-s:${given}`,
      `-xsl:${rules}`,
      `-o:${reports}`,
    ]);
    const found = await Promise.all(files.map((_xml, at) => readFile(join(reports, `${at}.xml`), 'utf8')));
    return found.map((report) =>
      Array.from(report.matchAll(/<svrl:failed-assert[^>]*? id="([^"]+)"/g), ([, id]) => id),
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}

export function readUbl(xml) {
  const lists = ['InvoiceLine', 'CreditNoteLine', 'TaxTotal', 'TaxSubtotal'];
  const parser = new XMLParser({ removeNSPrefix: true, parseTagValue: false, isArray: (name) => lists.includes(name) });
  const { Invoice, CreditNote } = parser.parse(xml);
  return Invoice ?? CreditNote;
}

const line = (quantity, unitPrice, taxRate, more = {}) => ({
  description: 'Towage',
  quantity,
  unitPrice,
  taxRate,
  ...more,
});
const [taxed, untaxed] = [[line('1', '100', '21')], [line('1', '100', '0')]];

export function ublStories(office) {
  const call = (...sent) => office.given.admin.call(...sent);
  const obstacleTo = async ({ id }) => (await call(invoices.ublCheck, { id })).obstacle;
  const credit = ({ id }, lines = undefined, reason = 'Agreed') => call(invoices.credit, { id, reason, lines });
  /** Every file that the stories export, for the last of them to check. */
  const exported: string[] = [];

  async function ublOf({ id }) {
    const answer = await office.accountant.send(invoices.ubl, { id });
    const xml = await answer.text();
    expect([answer.status, xml]).toEqual([200, expect.stringMatching(/^<\?xml/)]);
    exported.push(xml);
    return xml;
  }

  async function issues(terms, customer = {}) {
    const { id: customerId } = await office.accounts.customer({ country: 'DK', ...customer });
    return office.accounts.issues('', { customerId, lines: taxed, ...terms });
  }

  beforeAll(async () => {
    await call(billingSettings.update, { country: 'NL', bankAccount: 'NL91 ABNA 0417 1643 00' });
    for (const currency of ['HUF', 'BGN']) {
      await call(currencies.create, { code: currency });
      await call(exchangeRates.create, { currency, date: '2020-01-01', rate: '0.003' });
    }
  });

  test.each([
    ['DK', 'dk 12 34 56 78', 'DK12345678'],
    ['GR', 'EL094259216', 'EL094259216'],
    ['AT', 'ATU12345678', 'ATU12345678'],
    ['CH', 'CHE-123.456.789', 'CHE123456789'],
    ['US', 'NL001234567B02', 'NL001234567B02'],
    ['GB', 'UK123456789', undefined],
    ['US', 'EU826010755', undefined],
    ['MX', 'MAR850101XYZ', undefined],
    ['US', '12-3456789', undefined],
  ])('in %s the tax number %s is the VAT identifier %s', async (country, taxNumber, identifier) => {
    const { Party } = readUbl(await ublOf(await issues({}, { country, taxNumber }))).AccountingCustomerParty;
    expect([Party.PartyTaxScheme?.CompanyID, Party.PartyLegalEntity.CompanyID]).toEqual([
      identifier,
      identifier ? undefined : taxNumber,
    ]);
  });

  test("countries, units and notes take the standard's codes", async () => {
    const units = ['Hours', 'm³', 'NM', 'tonnes', 'lbs', 'bbl', 'kWh', 'each', 'year', '#abc#'];
    const lines = units.map((unit) => line('1.5', '10', '9', { unit }));
    const invoice = await issues({ lines, note: 'Berths #12 #14 \uffff' }, { country: 'XK', address: 'a\nb\nc\nd' });
    const xml = await ublOf(invoice);

    expect(Array.from(xml.matchAll(/unitCode="(\w+)"/g), ([, code]) => code).join(' ')).toBe(
      'HUR MTQ NMI TNE LBR BLL KWH H87 ANN C62',
    );
    expect(readUbl(xml).InvoiceLine.at(-1).Note).toBe('Counted in #abc#');
    expect(readUbl(xml).Note).toBe('#AAI#Berths #12 #14 \ufffd');
    expect(xml).toContain('<cbc:IdentificationCode>1A<');
    expect(readUbl(await ublOf(await credit(invoice, undefined, 'See #123#'))).Note).toBe('#AAI#See #123#');
    expect(await ublOf(await issues({}, { country: 'IC' }))).toContain('<cbc:IdentificationCode>ES<');
    await expect(office.accounts.customer({ country: 'EU' })).rejects.toMatchObject({ errors: [{ path: 'country' }] });
  });

  test.each([
    ['reverse-charge', null, 'AE', 'Reverse charge: the customer accounts for the VAT'],
    ['reverse-charge', 'Article 196', 'AE', 'Reverse charge: the customer accounts for the VAT. Article 196'],
    ['export', null, 'G', 'Export: no VAT is charged'],
    ['exempt', null, 'E', 'Exempt from VAT'],
    ['exempt', 'Article 148(d)', 'E', 'Article 148(d)'],
  ])(
    'lines at 0%% under %s (%s) are of the category %s, on an invoice and its credit note',
    async (taxCategory, taxExemption, ID, words) => {
      const invoice = await issues(
        { lines: [...taxed, ...untaxed], taxCategory, taxExemption },
        { taxNumber: 'DK12345678' },
      );
      for (const document of [invoice, await credit(invoice)]) {
        expect(readUbl(await ublOf(document)).TaxTotal[0].TaxSubtotal).toMatchObject([
          { TaxCategory: { ID: 'S' } },
          { TaxCategory: { ID, TaxExemptionReason: words } },
        ]);
      }
    },
  );

  test("an invoice takes its contract's category and prints its wording, and a category with tax is refused", async () => {
    const { id: customerId } = await office.accounts.customer({ country: 'DK', taxNumber: '12345678' });
    const terms = {
      customerId,
      title: 'Tow',
      taxCategory: 'reverse-charge',
      rates: [{ kind: 'lump-sum', name: 'Tow', price: '5' }],
    };
    await expect(call(contracts.create, { ...terms, taxRate: '21' })).rejects.toMatchObject({
      code: 'taxed-after-all',
    });
    await expect(issues({ taxCategory: 'export' })).rejects.toMatchObject({ code: 'taxed-after-all' });

    const { id: contractId } = await call(contracts.create, terms);
    const { id } = await call(invoices.issue, { id: (await call(invoices.fromWork, { contractId })).id });
    expect(await textOfPdf(await (await office.accountant.send(invoices.pdf, { id })).arrayBuffer())).toContain(
      'Reverse charge: the',
    );
    expect(await ublOf(await office.accounts.issues('5', { customerId, contractId }))).toContain('VATEX-EU-AE');
  });

  test.each(
    ['USD', 'JPY', 'HUF'].flatMap((currency) => [
      [currency, false],
      [currency, true],
    ]),
  )(
    'in %s (tax included: %s), deductions and credit after credit add up to the invoice',
    async (currency, pricesIncludeTax) => {
      const lines = [
        line('6', '104', '10'),
        line('3', '333.5', '27', { discountRate: '12.5' }),
        line('-2', '49.5', '27'),
        line('-1', '20', '0'),
      ];
      const invoice = await issues({ currency, pricesIncludeTax, lines });
      const notes = [];
      for (let count = 0; count < 6; count += 1)
        notes.push(await credit(invoice, [{ lineId: invoice.lines[0].id, quantity: '1' }]));
      notes.push(await credit(invoice));

      const cents = async (document) =>
        Math.round(readUbl(await ublOf(document)).LegalMonetaryTotal.PayableAmount * 100);
      const credited = await Promise.all(notes.map(cents));
      expect(credited.reduce((total, each) => total + each)).toBe(await cents(invoice));
    },
  );

  test('the forint has two decimals', async () => {
    const invoice = await issues({ currency: 'HUF', lines: [line('3', '333.5', '27')] });
    expect(invoice).toMatchObject({ net: '1000.50', tax: '270.14', total: '1270.64' });
    expect(await office.accounts.receives(invoice, '0.64')).toMatchObject({ amount: '0.64' });
  });

  test('an invoice that was stored in whole forints keeps its amounts, and is credited to nothing', async () => {
    const { id } = await office.accounts.drafts('', { currency: 'HUF', lines: [line('3', '333.5', '27')] });
    const taxes = JSON.stringify([{ rate: '27', net: '1001', tax: '270' }]);
    const { product } = office.given;
    await product.sql('UPDATE billing.invoice_lines SET amount = 1001, net = 1001 WHERE document_id = $1', [id]);
    await product.sql(
      'UPDATE billing.invoices SET net = 1001, tax = 270, total = 1271, balance = 1271, taxes = $2 WHERE id = $1',
      [id, taxes],
    );

    const invoice = await call(invoices.issue, { id });
    expect(invoice).toMatchObject({ net: '1001', tax: '270', total: '1271' });
    expect(await credit(invoice, [{ lineId: invoice.lines[0].id, quantity: '1' }])).toMatchObject({ total: '423.55' });
    expect(await credit(invoice)).toMatchObject({ total: '847.45' });
    expect(await office.accounts.reads(invoice)).toMatchObject({ status: 'credited', total: '1271' });
  });

  test("what can't be exported says why while it is a draft, and can be once that is put right", async () => {
    const { id: customerId } = await office.accounts.customer();
    const drafts = (terms) => office.accounts.drafts('', { customerId, lines: untaxed, ...terms });
    const { id } = await drafts({ taxCategory: 'reverse-charge' });
    expect(await obstacleTo({ id })).toContain('needs the country of');
    await call(invoices.issue, { id });
    await call(customers.update, { id: customerId, country: 'DE' });
    expect(await obstacleTo({ id })).toContain('A reverse charge needs the tax number of');
    await call(customers.update, { id: customerId, taxNumber: 'DE123456789' });
    expect([await obstacleTo({ id }), await ublOf({ id })]).toEqual([null, expect.stringContaining('DE123456789')]);

    expect(await obstacleTo(await drafts({ currency: 'KWD' }))).toContain('two decimals');
    expect(await obstacleTo(await drafts({ currency: 'BGN' }))).toContain('no code for BGN');
    expect(await obstacleTo(await drafts({ lines: [line('1', '1000', '0.25')] }))).toContain('under 0.5%');

    const { taxNumber } = await call(company.get, {});
    await call(company.update, { taxNumber: '24123456' });
    try {
      expect(await obstacleTo(await drafts({ taxCategory: 'export' }))).toContain("the company's VAT number");
      expect(await ublOf(await issues({}))).toContain('<cbc:ID>TAX<');
    } finally {
      await call(company.update, { taxNumber });
    }
  });

  (existsSync(rules) ? test : test.skip)('every file above passes the official EN 16931 rules', async () => {
    const sound = await ublOf(await issues({}));
    const [ofSpoilt, ...ofExported] = await brokenRules([sound.replace('>DK<', '>EU<'), ...exported]);
    expect(ofSpoilt).toEqual(['BR-CL-14']);
    expect(ofExported.flatMap((broken, at) => (broken.length > 0 ? [[broken, exported[at]]] : []))).toEqual([]);
  });
}

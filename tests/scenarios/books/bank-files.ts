import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bankAccounts, bankStatements } from '@fairlead/contracts';
import type { Controller } from './controller';

const FOLDER = process.env.BANK_DATA_DIR ?? '';
const withRealFiles = FOLDER && existsSync(FOLDER) ? test : test.skip;

/** Days are in March 2024. Each line is a day, an amount and its words. */
function mt940({ number, currency }, opening, closing, lines) {
  const signed = (amount, between = '') =>
    `${amount < 0 ? 'D' : 'C'}${between}${Math.abs(amount).toFixed(3).replace('.', ',')}`;
  const day = (date) => `2403${String(date).padStart(2, '0')}`;
  const balance = (amount, [date]) => signed(amount, day(date) + currency);
  const rows = lines.map(([date, amount, words]) => `:61:${day(date)}${signed(amount)}NTRFNONREF\n:86:${words}`);
  return [
    ':20:STMT',
    `:25:${number}`,
    ':28C:1',
    `:60F:${balance(opening, lines[0])}`,
    ...rows,
    `:62F:${balance(closing, lines.at(-1))}`,
    '-',
  ].join('\r\n');
}

export function bankFileStories(office: Controller) {
  const real = (name) => readFileSync(join(FOLDER, name));
  const amountsOf = async (bank) => (await office.linesOf(bank)).map(({ amount }) => Number(amount));

  withRealFiles.each([
    ['camt/camt053.v2.multi.statement.xml', 'EUR', 'NL26 VAYB 8060 4768 90', 2, '1.85'],
    ['camt/camt052.v8.xml', 'SEK', 'CH2801234000123456789', 1, '-200000.00'],
    ['mt940/asn.sta', 'EUR', 'NL81ASNB9999999999', 8, '56.94'],
    ['mt940/rabobank-iban.sta', 'EUR', 'NL71RABO0123456789', 4, '-70.00'],
    ['mt940/sns.sta', 'EUR', 'NL05SNSB0123456789', 2, '-25.00'],
    ['mt940/mbank.sta', 'PLN', 'PL29114010810000267002001002', 3, '0.03'],
    ['ofx/anzcc.ofx', 'AUD', '1234123412341234', 1, '-5.50'],
    ['ofx/bank_medium.ofx', 'CAD', '12300 000012345678', 3, '-345.27'],
    ['ofx/checking.ofx', 'USD', '1452687~7', 3, '-59.50'],
    ['ofx/suncorp.ofx', 'AUD', '123456789', 1, '-16.85'],
  ])(
    '%s comes to its control totals, and adds nothing the second time',
    async (name, currency, number, added, amount) => {
      const bank = await office.bank({ currency, number });
      expect(await office.imports(bank, real(name))).toMatchObject({ added, amount, known: 0 });
      expect(await office.imports(bank, real(name))).toMatchObject({ added: 0, known: added });
      expect((await office.admin.all(bankStatements.list, bank)).filter(({ gap }) => gap)).toEqual([]);
      expect(await office.admin.call(bankStatements.reconciliation, bank)).toMatchObject({ unexplained: '0.00' });
      await office.accountant.call(bankAccounts.deactivate, { id: bank.id });
    },
  );

  withRealFiles.each([
    ['camt/camt053.v8.xml', 'NL26VAYB8060476890', /18\.15.*8\.85.*27\.00.*-27\.00/],
    ['mt940/abnamro.sta', '517852257', /3236\.28.*-321\.44.*2914\.84.*876\.84/],
  ])('%s does not lead to its closing balance, and is refused with the figures', async (name, number, figures) => {
    const bank = await office.bank({ currency: 'EUR', number });
    await expect(office.imports(bank, real(name))).rejects.toMatchObject({
      code: 'unbalanced-statement',
      detail: expect.stringMatching(figures),
    });
    expect(await amountsOf(bank)).toEqual([]);
  });

  test('overlapping files add nothing twice, in any format, and equal payments are all kept', async () => {
    const bank = await office.bank();
    const toll = [2, -10, 'Lock dues'];
    await office.imports(bank, mt940(bank, 100, 130, [[1, 50, 'Towage'], toll, toll]));
    expect(await office.imports(bank, mt940(bank, 150, 125, [toll, toll, [3, -5, 'Fee']]))).toMatchObject({
      added: 1,
      known: 2,
    });
    // The afternoon's statement goes on from the morning's, so its equal line is another payment.
    expect(await office.imports(bank, mt940(bank, 125, 120, [[3, -5, 'Fee']]))).toMatchObject({ added: 1 });
    const sheet = 'Date;Amount;Details\n2024-03-03;-5,00;Bank fee\n2024-03-03;-5,00;Bank fee\n2024-03-04;-7,50;Stamp';
    expect(await office.imports(bank, sheet)).toMatchObject({ added: 1, known: 2 });
    expect(await amountsOf(bank)).toEqual([50, -10, -10, -5, -5, -7.5]);
    expect(await office.admin.call(bankStatements.reconciliation, bank)).toMatchObject({
      bank: '112.50',
      gaps: [],
      unexplained: '0.00',
    });
  });

  test("another account's statement is refused, a gap shows until it is filled, and a file can be taken back", async () => {
    const bank = await office.bank({ currency: 'KWD' });
    await expect(
      office.imports(bank, mt940({ ...bank, number: 'NL99OTHR0000000001' }, 0, 1, [[1, 1, 'In']])),
    ).rejects.toMatchObject({ code: 'other-account' });
    await expect(office.imports(bank, mt940({ ...bank, currency: 'EUR' }, 0, 1, [[1, 1, 'In']]))).rejects.toMatchObject(
      { code: 'other-currency' },
    );
    await expect(office.imports(bank, mt940(bank, 0, 1, [[1, 1, 'In']]).split(':62F')[0])).rejects.toMatchObject({
      status: 422,
    });

    await office.imports(bank, mt940(bank, 0, 1.125, [[1, 1.125, 'In']]));
    await office.imports(bank, mt940(bank, 3, 4, [[9, 1, 'In']]));
    const gaps = async () => (await office.admin.call(bankStatements.reconciliation, bank)).gaps;
    expect(await gaps()).toEqual([{ from: '2024-03-01', to: '2024-03-09', amount: '1.875' }]);
    await office.imports(bank, mt940(bank, 1.125, 3, [[5, 1.875, 'In']]));
    expect(await gaps()).toEqual([]);
    expect(await office.accountant.call(bankStatements.takeBack, { id: bank.id })).toEqual({ removed: 1 });
    expect(await amountsOf(bank)).toEqual([1.125, 1]);
  });

  test("a sheet's columns are asked for once, and its balances are checked whichever way it runs", async () => {
    const bank = await office.bank();
    const sheet = (...rows) => ['Kontoauszug', 'Tag;Wer;Soll;Haben;Stand', ...rows].join('\n');
    const first = sheet('02.03.2024;Werft;1.200,00;;800,00', '01.03.2024;Reeder;;2.000,00;2.000,00');
    await expect(office.imports(bank, first)).rejects.toMatchObject({ code: 'columns-unknown' });
    await office.imports(bank, first, { columns: 'date,name,paidOut,paidIn,balance', dateOrder: 'day-first' });
    await office.imports(bank, sheet('04.03.2024;Lotse;50,00;;750,00'));
    expect(await office.linesOf(bank)).toMatchObject([
      { amount: '2000.00', name: 'Reeder' },
      { amount: '-1200.00' },
      { date: '2024-03-04' },
    ]);
    await expect(
      office.imports(bank, sheet('05.03.2024;A;1,00;;749,00', '06.03.2024;B;1,00;;700,00')),
    ).rejects.toMatchObject({ code: 'unbalanced-statement' });
  });

  test('a broken or hostile file is refused in words', async () => {
    const bank = await office.bank();
    const bomb = '<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c">]><Document>&b;</Document>';
    for (const file of [
      '<Document><BkToCstmrStmt>',
      bomb,
      `<OFX>${'<A>'.repeat(500)}`,
      ':20:A\n:25:B\n:61:nonsense',
      'Hello',
    ]) {
      await expect(office.imports(bank, file)).rejects.toMatchObject({ status: 422 });
    }
  });
}

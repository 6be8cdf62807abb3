import {
  AccountType,
  type Input,
  MAX_STATEMENT_COLUMNS,
  NONE,
  OTHER_COLUMNS,
  type Output,
  RESULT_ROW,
  type SheetColumn,
  type StatementRow,
  statements,
} from '@fairlead/contracts';
import { type Decimal, type Figure, sum, toAmount } from '@fairlead/money';
import {
  after,
  type Call,
  listedRows,
  paginateInMemory,
  type ReportRows,
  Reports,
  type ReportSource,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import type { ObjectLiteral } from 'typeorm';
import { yearStartOf } from '../books/financial-year';
import type { AccountEntity } from '../chart/account.entity';
import { Chart } from '../chart/chart';
import { catchUpOnCosts } from '../costs/catching-up';
import { readSettings } from '../settings/billing-settings.entity';
import {
  type AccountSum,
  balanceOf,
  namesOfPlaces,
  narrowingsOf,
  sumAccounts,
  sumsBefore,
  sumsBy,
} from './ledger-sums';
import { comparedDay, periodsOf } from './periods';

const { profitAndLoss, balanceSheet, trialBalance } = statements;

const COMPARED: SheetColumn = { header: 'Compared with', field: 'compared', type: 'amount' };

async function openStatement(
  call: Call,
): Promise<{ chart: Chart; startMonth: number; money: (figure: Figure) => string }> {
  await catchUpOnCosts(call);
  const [chart, { yearStartMonth }] = await Promise.all([Chart.read(call), readSettings(call)]);
  return { chart, startMonth: yearStartMonth, money: (figure) => toAmount(figure, call.caller.company.baseCurrency) };
}

function inMemory(rows: (ObjectLiteral & { code: string; name: string })[], words = ''): ReportRows {
  const found = rows.filter(({ code, name }) => `${code} ${name}`.toLowerCase().includes(words.toLowerCase()));
  return listedRows((paging) => Promise.resolve(paginateInMemory(found, paging)));
}

/** The accounts that have anything in any of the sums, by type and then by code. */
function accountsIn(chart: Chart, ...sums: AccountSum[][]): AccountEntity[] {
  const used = new Set(sums.flat().map(({ account }) => account));
  return AccountType.options.flatMap((type) =>
    chart.accounts.filter((account) => account.type === type && used.has(account)),
  );
}

function totalOf(sums: readonly AccountSum[], ...types: AccountType[]): Decimal {
  return balanceOf(sums.filter(({ account }) => types.includes(account.type)));
}

function byAccount(sums: readonly AccountSum[]): (account: AccountEntity) => AccountSum[] {
  const groups = sumsBy(sums, ({ account }) => account);
  return (account) => groups.get(account) ?? [];
}

/** The columns with the most movement keep their own, and the rest share one. */
function withinColumnLimit(sums: AccountSum[]): AccountSum[] {
  const columns = [...sumsBy(sums, ({ column }) => column)];
  if (columns.length <= MAX_STATEMENT_COLUMNS) return sums;
  const sized = columns.map(([id, own]) => ({ id, size: sum(own.flatMap(({ debit, credit }) => [debit, credit])) }));
  const kept = new Set(
    sized
      .sort((a, b) => b.size.comparedTo(a.size))
      .slice(0, MAX_STATEMENT_COLUMNS)
      .map(({ id }) => id),
  );
  return sums.map((each) => (kept.has(each.column) ? each : { ...each, column: OTHER_COLUMNS }));
}

@Controller()
export class StatementReports {
  @Reports(profitAndLoss)
  async profitAndLoss(input: Input<typeof profitAndLoss>, call: Call): Promise<ReportSource<typeof profitAndLoss>> {
    const { chart, startMonth, money } = await openStatement(call);
    const { period, compared } = periodsOf(input, call.today, startMonth);
    const by = input.by === 'account' ? undefined : input.by;
    const [sums, earlier] = await Promise.all([
      sumAccounts(call, chart, { ...input, ...period, by, resultOnly: true }).then(withinColumnLimit),
      compared ? sumAccounts(call, chart, { ...input, ...compared, by: undefined, resultOnly: true }) : [],
    ]);
    const resultOf = (some: AccountSum[]): Output<typeof profitAndLoss>['totals'] => ({
      income: money(totalOf(some, 'income').negated()),
      expenses: money(totalOf(some, 'expense')),
      profit: money(balanceOf(some).negated()),
    });

    const byColumn = sumsBy(by ? sums : [], ({ column }) => column);
    const names =
      by &&
      (await namesOfPlaces(
        call,
        by,
        [...byColumn.keys()].filter((id) => id !== OTHER_COLUMNS),
      ));
    const rank = (id: string): number => [OTHER_COLUMNS, NONE].indexOf(id);
    const columns = [...byColumn]
      .map(([id, own]) => ({
        id,
        name: id === OTHER_COLUMNS ? 'All others' : (names?.get(id) ?? ''),
        ...resultOf(own),
      }))
      .sort((a, b) => rank(a.id) - rank(b.id) || a.name.localeCompare(b.name));

    const [now, then] = [byAccount(sums), byAccount(earlier)];
    const rows = accountsIn(chart, sums, earlier).map((account) => {
      const amountOf = (some: AccountSum[]): string => money(balanceOf(some).times(account.sign));
      const cells = [...sumsBy(by ? now(account) : [], ({ column }) => column)];
      const amounts = Object.fromEntries(cells.map(([id, own]) => [id, amountOf(own)]));
      // An export takes each column from the field of its id.
      return {
        ...amounts,
        ...account,
        amounts,
        amount: amountOf(now(account)),
        compared: compared && amountOf(then(account)),
      };
    });

    return {
      dates: period,
      rows: inMemory(rows, input.q),
      moreColumns: [
        ...(compared ? [COMPARED] : []),
        ...columns.map(({ id, name }): SheetColumn => ({ header: name, field: id, type: 'amount' })),
      ],
      summary: async () => ({
        columns,
        totals: resultOf(sums),
        comparedTotals: compared && resultOf(earlier),
        comparedDates: compared,
        narrowedTo: await narrowingsOf(call, input, rows.length > 0),
      }),
    };
  }

  @Reports(balanceSheet)
  async balanceSheet(input: Input<typeof balanceSheet>, call: Call): Promise<ReportSource<typeof balanceSheet>> {
    const { chart, startMonth, money } = await openStatement(call);
    const { asOf = call.today } = input;
    const other = comparedDay(asOf, input);
    const sumsOn = (day: string): Promise<AccountSum[]> =>
      sumsBefore(call, chart, after(day, { days: 1 }), yearStartOf(day, startMonth));
    const [sums, earlier] = await Promise.all([sumsOn(asOf), other ? sumsOn(other) : []]);
    const positionOf = (some: AccountSum[]): Output<typeof balanceSheet>['totals'] => ({
      assets: money(totalOf(some, 'asset')),
      liabilities: money(totalOf(some, 'liability').negated()),
      equity: money(totalOf(some, 'equity', 'income', 'expense').negated()),
    });
    const figures = (own: (some: AccountSum[]) => Decimal): Pick<StatementRow, 'amount' | 'compared' | 'amounts'> => ({
      amount: money(own(sums)),
      compared: other ? money(own(earlier)) : null,
      amounts: {},
    });

    const standing = accountsIn(chart, sums, earlier).filter(({ isOfResult }) => !isOfResult);
    const result = {
      id: RESULT_ROW,
      code: '',
      name: 'Result for the year',
      type: 'equity',
      group: chart.ofRole('retained-earnings').group,
    };
    const rows = [
      ...standing.map((account) => ({
        ...account,
        ...figures((some) => balanceOf(some.filter((each) => each.account === account)).times(account.sign)),
      })),
      { ...result, ...figures((some) => totalOf(some, 'income', 'expense').negated()) },
    ].filter(({ amount, compared }) => Number(amount) !== 0 || Number(compared) !== 0);

    return {
      rows: inMemory(rows, input.q),
      moreColumns: other ? [COMPARED] : [],
      summary: () =>
        Promise.resolve({
          yearFrom: yearStartOf(asOf, startMonth),
          totals: positionOf(sums),
          comparedTotals: other ? positionOf(earlier) : null,
          comparedDates: other ? { from: yearStartOf(other, startMonth), asOf: other } : null,
          narrowedTo: [],
        }),
    };
  }

  @Reports(trialBalance)
  async trialBalance(input: Input<typeof trialBalance>, call: Call): Promise<ReportSource<typeof trialBalance>> {
    const { chart, startMonth, money } = await openStatement(call);
    const { period, compared } = periodsOf(input, call.today, startMonth);
    const [before, during, earlier] = await Promise.all([
      sumsBefore(call, chart, period.from, yearStartOf(period.from, startMonth)),
      sumAccounts(call, chart, period),
      compared ? sumsBefore(call, chart, after(compared.to, { days: 1 }), yearStartOf(compared.from, startMonth)) : [],
    ]);
    const sidesOf = (some: AccountSum[]): Record<'debit' | 'credit', string> => ({
      debit: money(sum(some.map(({ debit }) => debit))),
      credit: money(sum(some.map(({ credit }) => credit))),
    });

    const [opened, moved, then] = [byAccount(before), byAccount(during), byAccount(earlier)];
    const rows = accountsIn(chart, before, during, earlier).map((account) => ({
      ...account,
      ...sidesOf(moved(account)),
      opening: money(balanceOf(opened(account))),
      closing: money(balanceOf([...opened(account), ...moved(account)])),
      compared: compared && money(balanceOf(then(account))),
    }));
    return {
      dates: period,
      rows: inMemory(rows, input.q),
      moreColumns: compared ? [COMPARED] : [],
      summary: () => Promise.resolve({ totals: sidesOf(during), comparedDates: compared, narrowedTo: [] }),
    };
  }
}

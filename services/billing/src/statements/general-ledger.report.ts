import { type Input, inWords, type ListInput, type Page, statements } from '@fairlead/contracts';
import { type Decimal, decimal, plain, sum } from '@fairlead/money';
import {
  type Call,
  filter,
  listedRows,
  paginate,
  Reports,
  type ReportSource,
  search,
  type Select,
  sumOf,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { yearStartOf } from '../books/financial-year';
import { PostingEntity } from '../books/posting.entity';
import type { AccountEntity } from '../chart/account.entity';
import { Chart, keepToAccounts } from '../chart/chart';
import { catchUpOnCosts } from '../costs/catching-up';
import { withDimensions } from '../journal/dimensions';
import { toJournalLine } from '../journal/journal-line';
import { readSettings } from '../settings/billing-settings.entity';
import { keepToPlaces, narrowingsOf } from './ledger-sums';

const SORTS: Record<string, string> = { date: 'posting.date' };

const { generalLedger } = statements;
type Asked = Input<typeof generalLedger>;

function accountsAskedFor(chart: Chart, { accountId, group, type }: Asked): AccountEntity[] {
  return chart.accounts.filter(
    (account) =>
      account.id === (accountId ?? account.id) &&
      account.group === (group ?? account.group) &&
      (type === 'result' ? account.isOfResult : account.type === (type ?? account.type)),
  );
}

async function sumOfLines(lines: Select): Promise<string> {
  return (await lines.select(sumOf('posting.amount'), 'amount').getRawOne<{ amount: string }>())?.amount ?? '0';
}

@Controller()
export class GeneralLedgerReport {
  @Reports(generalLedger)
  async generalLedger(asked: Asked, call: Call): Promise<ReportSource<typeof generalLedger>> {
    await catchUpOnCosts(call);
    const [chart, { yearStartMonth }] = await Promise.all([Chart.read(call), readSettings(call)]);
    const { from, to, accountId, group, type } = asked;
    const accounts = accountsAskedFor(chart, asked);
    const linesOn = (some: AccountEntity[]): Select<PostingEntity> => {
      const query = call.db.createQueryBuilder(PostingEntity, 'posting').where('NOT posting.internal');
      if (some.length < chart.accounts.length) keepToAccounts(query, some);
      keepToPlaces(query, call.caller, asked);
      search(query, asked.q, ['posting.document_number', 'posting.party_name', 'posting.description']);
      return query;
    };
    const ofResult = chart.accounts.filter(({ isOfResult }) => isOfResult);
    const retains = accounts.includes(chart.ofRole('retained-earnings'));

    /** With no first day there is no opening balance to hold the results, so equity lists their lines as its own. */
    function linesOfEquity(): Select<PostingEntity> {
      const query = linesOn([...new Set([...accounts, ...ofResult])]);
      if (!accountId) return query;
      return query.andWhere('(posting.date < :thisYear OR posting.account_id = :accountId)', {
        thisYear: yearStartOf(to ?? call.today, yearStartMonth),
        accountId,
      });
    }
    const lines = retains && !from ? linesOfEquity() : linesOn(accounts);
    filter(lines, { 'posting.date >= :value': from, 'posting.date <= :value': to });

    /** Income and expenses begin each financial year at nothing, and retained earnings hold what they came to. */
    async function openingOn(day: string): Promise<Decimal> {
      const days = { day, yearFrom: yearStartOf(day, yearStartMonth) };
      const parts = [
        linesOn(accounts.filter(({ isOfResult }) => !isOfResult)).andWhere('posting.date < :day', days),
        linesOn(accounts.filter(({ isOfResult }) => isOfResult)).andWhere(
          'posting.date >= :yearFrom AND posting.date < :day',
          days,
        ),
        linesOn(retains ? ofResult : []).andWhere('posting.date < :yearFrom', days),
      ];
      return sum(await Promise.all(parts.map(sumOfLines)));
    }
    const opening = from ? await openingOn(from) : decimal('0');

    /** An export reads on from the page before, and so need not sum all that lies behind it again. */
    const balanceAt = new Map<string | null | undefined, Decimal>();
    async function page(paging: ListInput): Promise<Page<object>> {
      const found = await paginate(call, lines, paging, { sorts: SORTS, toRow: (posting) => posting });
      const [first] = found.items;
      if (!first) return found;
      const isBackwards = paging.sort.startsWith('-');
      const behind = `(posting.date, posting.id) ${isBackwards ? '<=' : '<'} (:firstDate, :firstId)`;
      let balance =
        balanceAt.get(paging.cursor) ??
        opening.plus(await sumOfLines(lines.clone().andWhere(behind, { firstDate: first.date, firstId: first.id })));

      const items = found.items.map((posting) => {
        const before = balance;
        balance = isBackwards ? balance.minus(posting.amount) : balance.plus(posting.amount);
        return { ...toJournalLine(posting, chart), balance: plain(isBackwards ? before : balance) };
      });
      balanceAt.set(found.nextCursor, balance);
      return { ...found, items: await withDimensions(call, items) };
    }

    return {
      rows: listedRows(page),
      async summary(): ReturnType<ReportSource<typeof generalLedger>['summary']> {
        const sides = [
          `${sumOf('greatest(posting.amount, 0)')} AS debit`,
          `${sumOf('greatest(-posting.amount, 0)')} AS credit`,
        ];
        const { debit = '0', credit = '0' } =
          (await lines.clone().select(sides).getRawOne<Record<string, string>>()) ?? {};
        const named = [
          accountId && {
            filter: 'accountId',
            label: 'Account',
            name: chart.find(accountId)?.label ?? 'None that matches',
          },
          group && { filter: 'group', label: 'Group', name: group },
          type && { filter: 'type', label: 'Type', name: type === 'result' ? 'Income and expenses' : inWords(type) },
        ];
        return {
          totals: { opening: plain(opening), debit, credit, closing: plain(opening.plus(debit).minus(credit)) },
          narrowedTo: [
            ...named.flatMap((each) => each || []),
            ...(await narrowingsOf(call, asked, debit !== '0' || credit !== '0')),
          ],
        };
      },
    };
  }
}

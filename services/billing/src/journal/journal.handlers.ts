import { type Input, isLimited, journal, type JournalExport, type JournalLine, type Page } from '@fairlead/contracts';
import { toAmount } from '@fairlead/money';
import {
  assertCompanyWide,
  assign,
  type Call,
  filter,
  Handles,
  keepToChanges,
  listedRows,
  nextNumber,
  paginate,
  personOf,
  refused,
  Reports,
  type ReportSource,
  search,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import type { PostingEntity } from '../books/posting.entity';
import { Chart } from '../chart/chart';
import { catchUpOnCosts } from '../costs/catching-up';
import { SPEND_ACCOUNTS } from '../orders/spend-lines';
import { postingsOf, TAXED_ON } from '../reports/postings';
import { type Dimensions, withDimensions } from './dimensions';
import { JournalExportEntity } from './journal-export.entity';
import { toJournalLine } from './journal-line';

type Journal = typeof journal;
type Sums = Record<'debit' | 'credit', string>;

const SUMS = [
  'coalesce(sum(posting.amount) FILTER (WHERE posting.amount > 0), 0) AS debit',
  'coalesce(-sum(posting.amount) FILTER (WHERE posting.amount < 0), 0) AS credit',
];

/** Costs and stock postings arrive as events, and an export must hold those that have been made. */
async function takeInEvents(_input: unknown, call: Call): Promise<void> {
  assertCompanyWide(call.caller, 'work with the journal');
  await call.catchUp();
}

@Controller()
export class JournalHandlers {
  @Reports(journal.lines)
  async lines(input: Input<Journal['lines']>, call: Call): Promise<ReportSource<Journal['lines']>> {
    await catchUpOnCosts(call);
    const chart = await Chart.read(call);
    const query = postingsOf(call, input.account && [input.account], input).andWhere('NOT posting.internal');
    search(query, input.q, ['posting.document_number', 'posting.party_name']);
    keepToChanges(call, query, 'posting.written_at');
    if (input.spendOnly) query.andWhere('posting.purchase_order_id IS NOT NULL');
    filter(query, {
      'posting.account = ANY(:value)': input.spendOnly ? SPEND_ACCOUNTS : undefined,
      'posting.export_id = :value': input.exportId,
      '(posting.export_id IS NOT NULL) = :value': input.exported,
      'posting.tax_rate = :value': input.taxRate,
      'posting.purchase_order_id = :value': input.purchaseOrderId,
      [`posting.tax_rate IS NOT NULL AND ${TAXED_ON} = :value`]: input.taxedOn,
    });

    const toRow = (posting: PostingEntity): Omit<JournalLine, keyof Dimensions> => toJournalLine(posting, chart);
    const sorts: Record<string, string> = { date: 'posting.date' };
    return {
      rows: listedRows(async (paging) => {
        const page = await paginate(call, query, paging, { sorts, toRow });
        return { ...page, items: await withDimensions(call, page.items) };
      }),
      summary: async () => {
        const totals = call.rowsOnly ? undefined : await query.clone().select(SUMS).getRawOne<Sums>();
        return { totals: totals ?? { debit: '0', credit: '0' } };
      },
    };
  }

  @Handles(journal.exports)
  exports(input: Input<Journal['exports']>, call: Call): Promise<Page<JournalExport>> {
    const query = call.db.createQueryBuilder(JournalExportEntity, 'batch');
    if (isLimited(call.caller)) query.where('false');
    search(query, input.q, ['batch.number']);
    return paginate(call, query, input, {
      sorts: { number: 'batch.number' },
      toRow: (batch) => ({ ...batch, actions: [] }),
    });
  }

  @Handles(journal.export, takeInEvents)
  async export(input: Input<Journal['export']>, work: UnitOfWork): Promise<JournalExport> {
    const { caller, today } = work;
    const { through = today } = input;
    // The series is locked from here on, so two exports at once take turns.
    const batch = assign(new JournalExportEntity(), { through, number: await nextNumber(work, 'JRN', today) });
    const [{ count, debit, credit }] = await work.db.query<[Sums & { count: number }]>(
      `WITH marked AS (
         UPDATE postings SET export_id = $1, account_code = coalesce((SELECT code FROM accounts WHERE id = account_id), CAST($3 AS jsonb) ->> account)
         WHERE export_id IS NULL AND NOT internal AND date <= $2 RETURNING amount
       ) SELECT count(*)::integer AS count, ${SUMS.join()} FROM marked AS posting`,
      [batch.id, through, JSON.stringify((await Chart.read(work)).codesByRole)],
    );
    if (count === 0) throw refused('nothing-to-export', `All through ${through} has been exported.`, 'through');

    const { baseCurrency } = caller.company;
    assign(batch, {
      lineCount: count,
      debit: toAmount(debit, baseCurrency),
      credit: toAmount(credit, baseCurrency),
      exportedBy: personOf(caller),
    });
    return { ...(await work.save(batch, 'exported')), actions: [] };
  }
}

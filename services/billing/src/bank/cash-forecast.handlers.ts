import { cashForecast, commitments, type ForecastWeek, type Output, type RatePeriod } from '@fairlead/contracts';
import { type Decimal, decimal, type Figure, sum, toAmount } from '@fairlead/money';
import {
  after,
  assertCompanyWide,
  type Call,
  datesIn,
  Handles,
  isIn,
  type Period,
  Problem,
  select,
  sumOf,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Books } from '../books/books';
import { latest } from '../books/days';
import { monthAround } from '../books/financial-year';
import { PostingEntity } from '../books/posting.entity';
import type { AccountEntity } from '../chart/account.entity';
import { Chart, keepToAccounts } from '../chart/chart';
import { ContractEntity } from '../contracts/contract.entity';
import { catchUpOnCosts } from '../costs/catching-up';
import { knownCustomer } from '../customers/customer.entity';
import { billedOf } from '../earnings/billed-sources';
import { netOf, showCharges } from '../earnings/earned-invoice';
import { unbilledWorkThrough } from '../month-end/accrual';
import type { Earning } from '../pricing/earning';
import { priceRecurring } from '../pricing/price-charges';
import { RateCard } from '../pricing/rate-card';
import { readSettings } from '../settings/billing-settings.entity';

const WEEKS = 13;

interface Flow {
  date: string;
  amount: Figure;
}

/** Credit that is not applied yet lessens what is paid next. A bill that waits for approval is owed all the same. */
const OWED = `
  SELECT 'receivables' AS side, due_on AS date, sum(CASE WHEN credit_for_id IS NULL THEN base_balance ELSE -base_balance END) AS amount
  FROM invoices WHERE balance > 0 AND open_since IS NOT NULL GROUP BY due_on
  UNION ALL
  SELECT 'payables', due_on, sum(CASE WHEN credit_for_id IS NULL THEN -base_balance ELSE base_balance END)
  FROM vendor_bills WHERE balance > 0 AND open_since IS NOT NULL GROUP BY due_on
  UNION ALL
  SELECT side, date, sum(CASE side WHEN 'receivables' THEN -base_balance ELSE base_balance END)
  FROM payments WHERE balance > 0 GROUP BY side, date`;

const NOT_BOOKED = `
  SELECT 'payables' AS side, due_on AS date, currency, -sum(total) AS amount FROM vendor_bills WHERE status = 'pending' GROUP BY 2, 3
  UNION ALL
  SELECT 'work', due_on, currency, sum(total) FROM invoices WHERE status = 'draft' AND origin <> 'hand' GROUP BY 2, 3`;

const DAYS_IN: Partial<Record<RatePeriod, number>> = { day: 1, week: 7, month: 30 };

class Forecast {
  readonly leftOut = new Set<string>();
  private readonly rates = new Map<string, string>();

  constructor(
    private readonly call: Call,
    private readonly books: Books,
    private readonly days: Period,
    private readonly termsDays: number,
  ) {}

  async inBase(amount: Figure, currency: string): Promise<Decimal> {
    const rate =
      this.rates.get(currency) ??
      (await this.books.rateOn(this.call, currency, this.days.from).catch((error: unknown) => {
        if (!(error instanceof Problem) || error.status !== 422) throw error;
        this.leftOut.add(`What is not booked yet in ${currency}, which has no exchange rate.`);
        return '0';
      }));
    this.rates.set(currency, rate);
    return decimal(amount).times(rate);
  }

  /** What is done is invoiced today, and booked work at the end of each month. All of it is paid on its terms, with tax. */
  async work(): Promise<Flow[]> {
    const { call, days } = this;
    const [unbilled, booked] = await Promise.all([
      unbilledWorkThrough(call, days.from),
      call.ask(cashForecast.bookedWork, { from: after(days.from, { days: 1 }), to: days.to }),
    ]);
    const done = new Map(unbilled.map(({ contract, earnings }) => [contract.id, earnings]));
    const running =
      'record.customer_id IS NOT NULL AND (record.id = ANY(:ids) OR coalesce(record.ends_on, :to) >= :from AND record.starts_on <= :to)';
    const ids = unbilled.flatMap(({ contract, earnings }) => (earnings.length > 0 ? contract.id : []));
    const flows: Flow[] = [];

    for (const { id } of await select(call.db, ContractEntity, running, { ...days, ids }).getMany()) {
      const contract =
        unbilled.find((each) => each.contract.id === id)?.contract ?? (await call.get(ContractEntity, id));
      const netOfAll = (earnings: Earning[]): string =>
        netOf(showCharges(earnings, contract.currency), contract.currency);
      const recurring = priceRecurring(
        contract,
        await billedOf(
          call,
          contract.lines.map((rate) => rate.id),
        ),
        days.to,
      );
      const invoiced: Flow[] = [
        { date: days.from, amount: netOfAll(done.get(id) ?? []) },
        ...recurring.map((earning) => {
          const isInArrears = contract.lines.some((rate) => rate.id === earning.source && rate.inArrears);
          return {
            date: latest(days.from, isInArrears ? earning.span?.to : earning.date),
            amount: netOfAll([earning]),
          };
        }),
        ...booked.filter(({ contractId }) => contractId === id).flatMap((booking) => this.priced(contract, booking)),
      ].filter(({ amount }) => !decimal(amount).isZero());
      if (invoiced.length === 0) continue;

      const terms =
        contract.paymentTermsDays ??
        (await knownCustomer(call, contract.customerId ?? '')).paymentTermsDays ??
        this.termsDays;
      const withTax = await this.inBase(decimal(contract.taxRate).plus(100).dividedBy(100), contract.currency);
      flows.push(
        ...invoiced.map(({ date, amount }) => ({ date: after(date, { days: terms }), amount: withTax.times(amount) })),
      );
    }
    return flows;
  }

  private priced(contract: ContractEntity, booking: Output<typeof cashForecast.bookedWork>[number]): Flow[] {
    const card = new RateCard(contract);
    return datesIn(booking).flatMap((day) => {
      const rate = card.find('hire', day, booking.assetId) ?? card.find('time working', day, booking.assetId);
      const length = rate?.kind === 'day' ? 1 : rate?.per && DAYS_IN[rate.per];
      if (rate?.price && length) return { date: monthAround(day).to, amount: decimal(rate.price).dividedBy(length) };
      this.leftOut.add(`Booked days of ${booking.jobNumber} that have no day rate or hire rate.`);
      return [];
    });
  }
}

@Controller()
export class CashForecastHandlers {
  @Handles(cashForecast.get)
  async get(_input: object, call: Call): Promise<Output<typeof cashForecast.get>> {
    assertCompanyWide(call.caller, 'see the cash forecast');
    const { today, db } = call;
    const [books, chart, { paymentTermsDays: termsDays }] = await Promise.all([
      Books.open(call),
      Chart.read(call),
      readSettings(call),
      catchUpOnCosts(call),
    ]);
    const forecast = new Forecast(call, books, { from: today, to: after(today, { days: 7 * WEEKS - 1 }) }, termsDays);
    const standingOn = async (accounts: AccountEntity[]): Promise<string> => {
      const lines = db.createQueryBuilder(PostingEntity, 'posting').where('posting.date <= :today', { today });
      keepToAccounts(lines, accounts);
      return (await lines.select(sumOf('posting.amount'), 'amount').getRawOne<{ amount: string }>())?.amount ?? '0';
    };
    const [opening, notBilled, ordered, work, owed, notBooked] = await Promise.all([
      standingOn(chart.accounts.filter(({ cash }) => cash)),
      standingOn([chart.ofRole('received-not-billed'), chart.ofRole('services-not-billed')]),
      call.ask(commitments.toPay, { termsDays }),
      forecast.work(),
      db.query<(Flow & { side: string })[]>(OWED),
      db.query<(Flow & { side: string; currency: string })[]>(NOT_BOOKED),
    ]);
    for (const { currency, ...each } of notBooked)
      owed.push({ ...each, amount: await forecast.inBase(each.amount, currency) });
    const on = (wanted: string): Flow[] => owed.filter(({ side }) => side === wanted);
    const orders = [
      { date: after(today, { days: termsDays }), amount: notBilled },
      ...ordered.map(({ date, amount }) => ({ date, amount: decimal(amount).negated() })),
    ];

    let closing = toAmount(opening, books.baseCurrency);
    const weeks = Array.from({ length: WEEKS }, (_week, at): ForecastWeek => {
      const days = { from: after(today, { days: 7 * at }), to: after(today, { days: 7 * at + 6 }) };
      // What is overdue is expected in the first week.
      const within = (flows: Flow[]): string =>
        toAmount(
          sum(flows.filter(({ date }) => isIn(latest(date, today), days)).map(({ amount }) => amount)),
          books.baseCurrency,
        );
      const moves = {
        receivables: within(on('receivables')),
        work: within([...work, ...on('work')]),
        payables: within(on('payables')),
        orders: within(orders),
      };
      closing = toAmount(sum([closing, ...Object.values(moves)]), books.baseCurrency);
      return { ...days, ...moves, closing };
    });
    return { opening: toAmount(opening, books.baseCurrency), weeks, leftOut: [...forecast.leftOut] };
  }
}

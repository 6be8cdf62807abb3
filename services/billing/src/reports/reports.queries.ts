import {
  type AgeingRow,
  financialReports,
  type Input,
  type Output,
  type RevenueBy,
  type RevenueRow,
  type TaxRow,
} from '@fairlead/contracts';
import { decimal, plain, toAmount } from '@fairlead/money';
import { type Call, Handles, search } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import type { Side } from '../accounts/open-item.entity';
import { ContractEntity } from '../contracts/contract.entity';
import { ageingByParty, ageingTotals, openItems, showFigures } from './ageing';
import { lastOf, over, pageOfSums, postingsOf } from './summed';

type Reports = typeof financialReports;
type Ageing = Reports['receivableAgeing'];

const ON_SALES = "posting.account IN ('revenue', 'tax-charged')";
const IS_TAX = "posting.account IN ('tax-charged', 'tax-paid')";
const AS_EARNED_OR_SPENT = `CASE WHEN ${ON_SALES} THEN -posting.amount ELSE posting.amount END`;

const REVENUE_BY: Record<RevenueBy, { key: string; name: string; none: string }> = {
  customer: { key: 'posting.party_id', name: 'posting.party_name', none: '' },
  contract: { key: 'posting.contract_id', name: "contract.number || ' ' || contract.title", none: 'No contract' },
  vessel: { key: 'posting.asset_id', name: 'posting.asset_name', none: 'No vessel or asset' },
};

async function ageing(side: Side, input: Input<Ageing>, call: Call): Promise<Output<Ageing>> {
  const { asOf = call.today, currency = call.caller.company.baseCurrency } = input;
  const items = openItems(call, { ...input, side, asOf });
  search(items, input.q, ['posting.party_name']);
  const page = await pageOfSums<AgeingRow>(call, ageingByParty(call, items), input);
  return {
    ...page,
    items: page.items.map((row) => ({ ...row, ...showFigures(row, currency) })),
    currency,
    totals: await ageingTotals(call, items, currency),
  };
}

@Controller()
export class ReportQueries {
  @Handles(financialReports.receivableAgeing)
  receivableAgeing(input: Input<Ageing>, call: Call): Promise<Output<Ageing>> {
    return ageing('receivables', input, call);
  }

  @Handles(financialReports.payableAgeing)
  payableAgeing(input: Input<Ageing>, call: Call): Promise<Output<Ageing>> {
    return ageing('payables', input, call);
  }

  @Handles(financialReports.taxSummary)
  async taxSummary(input: Input<Reports['taxSummary']>, call: Call): Promise<Output<Reports['taxSummary']>> {
    const side = `CASE WHEN ${ON_SALES} THEN 'sales' ELSE 'purchases' END`;
    const sums = postingsOf(call, undefined, input)
      .andWhere('posting.tax_rate IS NOT NULL')
      .select(`${side} || to_char(posting.tax_rate, '000.000000')`, 'id')
      .addSelect(side, 'side')
      .addSelect('posting.tax_rate', 'rate')
      .addSelect(`coalesce(sum(${AS_EARNED_OR_SPENT}) FILTER (WHERE NOT ${IS_TAX}), 0)`, 'net')
      .addSelect(`coalesce(sum(${AS_EARNED_OR_SPENT}) FILTER (WHERE ${IS_TAX}), 0)`, 'tax')
      .groupBy(`${side}, posting.tax_rate`);

    const page = await pageOfSums<TaxRow>(call, sums, input);
    const totals = await over(call, sums)
      .select("sum(tax) FILTER (WHERE side = 'sales')", 'charged')
      .addSelect("sum(tax) FILTER (WHERE side = 'purchases')", 'paid')
      .getRawOne<Record<'charged' | 'paid', string | null>>();
    const amount = (figure?: string | null): string => toAmount(figure ?? '0', call.caller.company.baseCurrency);
    const [charged, paid] = [amount(totals?.charged), amount(totals?.paid)];
    return {
      ...page,
      items: page.items.map((row) => ({ ...row, net: amount(row.net), tax: amount(row.tax) })),
      totals: { charged, paid, due: amount(plain(decimal(charged).minus(paid))) },
    };
  }

  @Handles(financialReports.revenue)
  async revenue(input: Input<Reports['revenue']>, call: Call): Promise<Output<Reports['revenue']>> {
    const { key, name, none } = REVENUE_BY[input.by];
    const sums = postingsOf(call, ['revenue'], input)
      .leftJoin(ContractEntity, 'contract', 'contract.id = posting.contract_id')
      .select(`coalesce(CAST(${key} AS text), 'none')`, 'id')
      .addSelect(key, 'recordId')
      .addSelect(`coalesce(${lastOf(name, 'posting.id')}, '${none}')`, 'name')
      .addSelect('-sum(posting.amount)', 'revenue')
      .groupBy(key);
    search(sums, input.q, [name]);

    const page = await pageOfSums<RevenueRow>(call, sums, input);
    const totals = await over(call, sums).select('sum(revenue)', 'revenue').getRawOne<{ revenue: string | null }>();
    const amount = (figure?: string | null): string => toAmount(figure ?? '0', call.caller.company.baseCurrency);
    return {
      ...page,
      items: page.items.map((row) => ({ ...row, revenue: amount(row.revenue) })),
      totals: { revenue: amount(totals?.revenue) },
    };
  }
}

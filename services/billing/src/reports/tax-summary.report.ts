import { financialReports, type Input, type Output } from '@fairlead/contracts';
import { type Call, over, Reports, type ReportSource, summedRows, sumOf } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ON_SALES, postingsOf, TAXED_ON } from './postings';

const { taxSummary } = financialReports;
type Totals = Output<typeof taxSummary>['totals'];

const IS_TAX = "posting.account IN ('tax-charged', 'tax-paid')";
const AS_EARNED_OR_SPENT = `CASE WHEN ${ON_SALES} THEN -posting.amount ELSE posting.amount END`;

@Controller()
export class TaxSummaryReport {
  @Reports(taxSummary)
  taxSummary(input: Input<typeof taxSummary>, call: Call): ReportSource<typeof taxSummary> {
    const sums = postingsOf(call, undefined, input)
      .andWhere('posting.tax_rate IS NOT NULL')
      .select(`${TAXED_ON} || to_char(posting.tax_rate, '000.000000')`, 'id')
      .addSelect(TAXED_ON, 'side')
      .addSelect('posting.tax_rate', 'rate')
      .addSelect(sumOf(AS_EARNED_OR_SPENT, `NOT ${IS_TAX}`), 'net')
      .addSelect(sumOf(AS_EARNED_OR_SPENT, IS_TAX), 'tax')
      .groupBy(`${TAXED_ON}, posting.tax_rate`);

    const [charged, paid] = [sumOf('tax', "side = 'sales'"), sumOf('tax', "side = 'purchases'")];
    const totals = over(call, sums).select([`${charged} AS charged`, `${paid} AS paid`, `${charged} - ${paid} AS due`]);
    return {
      rows: summedRows(call, sums),
      summary: async () => ({ totals: (await totals.getRawOne()) as Totals }),
    };
  }
}

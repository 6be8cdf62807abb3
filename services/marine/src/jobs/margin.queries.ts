import { contracts, type Input, type JobMargin, jobs } from '@fairlead/contracts';
import { type Decimal, decimal, plain, sum, toAmount } from '@fairlead/money';
import { type Call, FOR_EVER, forbidden, Handles } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { type Cost, costsOf } from './costs';
import { JobEntity } from './job.entity';
import { isWhollyOwn } from './show-job';

const COSTS_LISTED = 20;

@Controller()
export class MarginQueries {
  @Handles(jobs.margin)
  async margin({ id }: Input<typeof jobs.margin>, call: Call): Promise<JobMargin> {
    if (!isWhollyOwn(await call.get(JobEntity, id), call.caller)) {
      throw forbidden('other-division', 'This job reaches beyond where you work, so its figures are not shown.');
    }
    const [account] = await call.ask(contracts.jobAccounts, { jobIds: [id] });
    const { revenue = '0', vendorBills = '0' } = account ?? {};
    const costs = await costsOf(call, [id], FOR_EVER);

    const totalOf = (kind: Cost['kind']): Decimal =>
      sum(costs.filter((cost) => cost.kind === kind).map(({ amount }) => amount));
    const litresOf = (some: Cost[]): string => plain(sum(some.map(({ litres }) => litres)));
    const money = (figure: Decimal | string): string => toAmount(figure, call.caller.company.baseCurrency);
    const [services, parts, fuel] = [totalOf('service').plus(vendorBills), totalOf('parts'), totalOf('fuel')];
    return {
      revenue: money(revenue),
      services: money(services),
      parts: money(parts),
      fuel: money(fuel),
      margin: money(decimal(revenue).minus(sum([services, parts, fuel]))),
      fuelBurnt: litresOf(costs),
      fuelUnpriced: litresOf(costs.filter(({ isPriced }) => !isPriced)),
      costs: costs.filter(({ isPriced }) => isPriced).slice(0, COSTS_LISTED),
    };
  }
}

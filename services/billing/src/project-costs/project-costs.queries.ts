import { type CostRow, type Input, MAX_MARGIN_ROWS, type Output, projectLinks } from '@fairlead/contracts';
import { type Call, Handles, summedRows, sumOf } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { catchUpOnCosts } from '../costs/catching-up';
import { COST_LINES, costFacts } from '../costs/cost-lines';
import { asCostRows } from '../costs/cost-rows';

type Costs = typeof projectLinks.costs;

/** An order or a bill names the project itself. A work order counts for the stretch of the journal in which it was the project's. */
const OF_THE_PROJECT = `
  fact.cost_id = ANY(CAST(:orderIds AS uuid[]) || ARRAY(SELECT cost_id FROM vendor_bills WHERE project_id = :id))
  OR fact.work_order_id = ANY(:workOrderIds) AND EXISTS (
    SELECT FROM json_to_recordset(CAST(:work AS json)) AS stretch (id uuid, after bigint, through bigint)
    WHERE stretch.id = fact.work_order_id AND fact.id > coalesce(stretch.after, 0) AND fact.id <= coalesce(stretch.through, fact.id))`;

@Controller()
export class ProjectCostQueries {
  /** Assets has checked that the caller may see the project's costs. */
  @Handles(projectLinks.costs)
  async costs({ id, orderIds, work }: Input<Costs>, call: Call): Promise<Output<Costs>> {
    await catchUpOnCosts(call);
    const asked = { id, orderIds, workOrderIds: work.map((stretch) => stretch.id), work: JSON.stringify(work) };
    const lines = costFacts(call, COST_LINES).where(`(${OF_THE_PROJECT})`, asked);
    const sums = await lines
      .clone()
      .select(sumOf('amount'), 'actual')
      .addSelect(sumOf('amount', "kind IN ('parts', 'services')"), 'supplied')
      .getRawOne<{ actual: string; supplied: string }>();
    const { items, total } = await summedRows(call, asCostRows(lines, call.caller)).page({
      sort: '-date',
      limit: MAX_MARGIN_ROWS,
    });
    return { actual: '0', supplied: '0', ...sums, costs: items as CostRow[], costCount: total };
  }

  @Handles(projectLinks.journalMark)
  async journalMark(_input: object, call: Call): Promise<string> {
    await catchUpOnCosts(call);
    const [{ mark }] = await call.db.query<[{ mark: string }]>('SELECT coalesce(max(id), 0) AS mark FROM postings');
    return mark;
  }
}

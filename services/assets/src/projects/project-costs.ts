import {
  type Input,
  type ProjectCosts,
  projectLinks,
  projectReports,
  projects,
  type StoredFile,
} from '@fairlead/contracts';
import { decimal, type Figure, sum, toAmount } from '@fairlead/money';
import {
  askForPart,
  breakDown,
  byDivision,
  byVessel,
  type Call,
  factsAmong,
  filter,
  Handles,
  printForDownload,
  refused,
  Reports,
  type ReportSource,
  select,
  sumOf,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Not } from 'typeorm';
import { AssetEntity } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { projectPrintout } from './project-printout';
import { OPEN_PROJECT, ProjectEntity } from './project.entity';
import { showProject } from './projects.queries';

const { budgets } = projectReports;

const MOST_PROJECTS_SUMMED = 200;

/** Each work order's stretch of the journal: from where an earlier project let go of it, to where this one did. */
const STRETCHES = `
  SELECT own.id, CAST(own.through AS text), (
    SELECT CAST(max(journal_mark) AS text) FROM returned_work
    WHERE work_order_id = own.id AND (own.through IS NULL OR (journal_mark, project_id) < (own.through, $1))
  ) AS after
  FROM (
    SELECT id, CAST(NULL AS bigint) AS through FROM work_orders WHERE project_id = $1
    UNION ALL SELECT work_order_id, journal_mark FROM returned_work WHERE project_id = $1
  ) AS own`;

export async function costsOf(call: Call, project: ProjectEntity): Promise<ProjectCosts> {
  const { id, status } = project;
  const work = await call.db.query<Input<typeof projectLinks.costs>['work']>(STRETCHES, [id]);
  const workOrderIds = work.flatMap((stretch) => (stretch.through === null ? stretch.id : []));
  const { orderIds, booked, toCome } = await askForPart(call, 'What is ordered', projectLinks.orders, {
    id,
    workOrderIds,
  });
  const { actual, supplied, costs, costCount } = await askForPart(call, 'What it has cost', projectLinks.costs, {
    id,
    orderIds,
    work,
  });

  // Goods are a cost only once they are issued. Until then, what has arrived for an open project is still committed to it.
  const inStore = OPEN_PROJECT.includes(status) ? decimal(booked).minus(supplied).clamp(0, Infinity) : '0';
  const variations = sum(project.variations.filter((each) => each.status === 'approved').map(({ amount }) => amount));
  const [budget, committed] = [variations.plus(project.budget), sum([toCome, inStore])];
  const money = (figure: Figure): string => toAmount(figure, call.caller.company.baseCurrency);
  return {
    ...{ budget: money(budget), variations: money(variations), committed: money(committed), actual: money(actual) },
    remaining: money(budget.minus(money(committed)).minus(actual)),
    costs: costs.map((row) => ({ ...row, amount: money(row.amount) })),
    costCount,
  };
}

const FACTS = `id uuid, number text, title text, "startsOn" date, division_id uuid, vessel_asset_id uuid, vessel_name text,
  budget numeric, variations numeric, committed numeric, actual numeric, remaining numeric`;

@Controller()
export class ProjectCostQueries {
  @Handles(projects.costs)
  async costs({ id }: Input<typeof projects.costs>, call: Call): Promise<ProjectCosts> {
    return costsOf(call, await call.get(ProjectEntity, id));
  }

  @Handles(projects.report)
  async report({ id }: Input<typeof projects.report>, call: Call): Promise<StoredFile> {
    const costs = await costsOf(call, await call.get(ProjectEntity, id));
    return printForDownload(
      call,
      projectPrintout(await showProject(call, id), costs, call.caller.company.baseCurrency),
    );
  }

  @Reports(budgets)
  async budgets(input: Input<typeof budgets>, call: Call): Promise<ReportSource<typeof budgets>> {
    const query = select(call.db, ProjectEntity, { status: Not('cancelled') }).limit(MOST_PROJECTS_SUMMED + 1);
    withinReach(query, call.caller, 'record');
    filter(query, { 'record.starts_on >= :value': input.from, 'record.starts_on <= :value': input.to });
    const found = await query.getMany();
    if (found.length > MOST_PROJECTS_SUMMED) {
      throw refused(
        'too-many-projects',
        `Over ${MOST_PROJECTS_SUMMED} projects start in these days. Choose a shorter period.`,
        'from',
      );
    }

    const vessels = await findNamed(call, AssetEntity, {
      ids: found.flatMap(({ vesselAssetId }) => vesselAssetId ?? []),
    });
    const facts: object[] = [];
    for (const project of found) {
      const { id, number, title, startsOn, divisionId, vesselAssetId } = project;
      const place = {
        division_id: divisionId,
        vessel_asset_id: vesselAssetId,
        vessel_name: vessels.find((each) => each.id === vesselAssetId)?.name,
      };
      facts.push({ id, number, title, startsOn, ...place, ...(await costsOf(call, project)), costs: undefined });
    }
    return breakDown(call, budgets, input, {
      facts: factsAmong(call, facts, FACTS),
      searched: ['number', 'title', 'vessel_name'],
      groupings: { project: { key: 'id', name: 'min(number)' }, vessel: byVessel, division: byDivision },
      sums: {
        ...{ budget: sumOf('budget'), variations: sumOf('variations'), committed: sumOf('committed') },
        ...{ actual: sumOf('actual'), remaining: sumOf('remaining'), title: 'min(title)', startsOn: 'min("startsOn")' },
      },
    });
  }
}

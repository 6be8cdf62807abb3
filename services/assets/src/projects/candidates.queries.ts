import {
  holds,
  type Input,
  inWords,
  MAX_LINES,
  type Output,
  type ProjectCandidate,
  projects,
  shipCertificates,
  vessels,
} from '@fairlead/contracts';
import { forecastOf } from '@fairlead/rules';
import {
  after,
  askForRows,
  type Call,
  filter,
  Handles,
  isIn,
  type Period,
  Problem,
  select,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CertificateEntity } from '../certificates/certificate.entity';
import { isWithin } from '../register/asset.entity';
import { ScheduleEntity } from '../schedules/schedule.entity';
import { usageOf } from '../schedules/usage';
import { IS_UNFINISHED } from '../work-orders/conditions';
import { WorkOrderEntity } from '../work-orders/work-order.entity';
import { ProjectEntity } from './project.entity';
import { workOf } from './projects.queries';

/** What falls due this soon after a docking is better done in it. */
const DAYS_AFTER = 90;
/** A job that falls due longer before it than this can't wait for it. */
const DAYS_BEFORE = 30;

type Window = Period & { assetId: string };

async function openWork({ db }: Call, { assetId, to }: Window): Promise<ProjectCandidate[]> {
  const query = db.createQueryBuilder(WorkOrderEntity, 'wo').where(`${IS_UNFINISHED} AND wo.project_id IS NULL`);
  filter(query, { [isWithin('wo.asset_id')]: assetId, "wo.planned_on <= :value OR wo.deferrals <> '[]'": to });
  const orders = await query
    .orderBy("wo.deferrals = '[]', wo.number")
    .limit(MAX_LINES + 1)
    .getMany();
  return orders.map((order) => ({
    ...order,
    title: `${order.number} ${order.title}`,
    source: order.isDeferred ? 'deferred' : 'open',
  }));
}

async function scheduledWork(call: Call, window: Window): Promise<ProjectCandidate[]> {
  const query = select(call.db, ScheduleEntity, 'record.active AND record.work_order_id IS NULL');
  filter(query, { [isWithin('record.asset_id')]: window.assetId });
  const schedules = await query.getMany();
  const usage = await usageOf(call, schedules);
  return schedules.flatMap((schedule) => {
    const dueOn = forecastOf(schedule, usage(schedule));
    return dueOn && isIn(dueOn, window) ? { ...schedule, source: 'scheduled', dueOn } : [];
  });
}

async function inspections({ db }: Call, { assetId, to }: Window): Promise<ProjectCandidate[]> {
  const query = select(
    db,
    CertificateEntity,
    'NOT record.withdrawn AND NOT record.asset_retired AND record.renewed_by_id IS NULL',
  );
  filter(query, { [isWithin('record.asset_id')]: assetId, 'record.expires_on <= :value': to });
  return (await query.getMany()).map((held) => ({
    ...held,
    source: 'survey',
    title: `Inspection for ${held.type}`,
    dueOn: held.expiresOn,
  }));
}

/** A survey can be held only while its window is open. */
async function surveys(
  call: Call,
  { assetId, assetName, startsOn, endsOn }: ProjectEntity,
  { to }: Window,
): Promise<ProjectCandidate[]> {
  const vessel =
    holds(call.caller, 'vessel.read') &&
    (await call.ask(vessels.ofAsset, { id: assetId }).catch((error: unknown) => {
      if (error instanceof Problem && error.status === 404) return undefined;
      throw error;
    }));
  if (!vessel) return [];
  const held = await askForRows(call, 'Her surveys', shipCertificates.list, { vesselId: vessel.id, current: true });
  return held.flatMap(({ id, title, windows, expiresOn }) => {
    const due = windows
      .filter(
        ({ surveyedOn, opensOn, closesOn, state }) =>
          !surveyedOn && state !== 'done' && opensOn <= endsOn && closesOn >= startsOn,
      )
      .map(({ kind, closesOn }) => ({ kind: inWords(kind), dueOn: closesOn }));
    if (expiresOn && expiresOn <= to) due.push({ kind: 'Renewal', dueOn: expiresOn });
    return due.map(({ kind, dueOn }): ProjectCandidate => ({
      id: `${id} ${kind}`,
      source: 'survey',
      title: `${kind} survey for ${title}`,
      assetId,
      assetName,
      dueOn,
    }));
  });
}

@Controller()
export class CandidateQueries {
  @Handles(projects.candidates)
  async candidates({ id }: Input<typeof projects.candidates>, call: Call): Promise<Output<typeof projects.candidates>> {
    const project = await call.get(ProjectEntity, id);
    const { assetId, vesselAssetId, startsOn, endsOn } = project;
    const window = { assetId, from: after(startsOn, { days: -DAYS_BEFORE }), to: after(endsOn, { days: DAYS_AFTER }) };

    const taken = new Set(
      (await workOf(call, project))
        .filter(({ status, projectId }) => status !== 'cancelled' && projectId === id)
        .map((order) => order.assetId + order.title),
    );
    const due = [
      ...(assetId === vesselAssetId ? await surveys(call, project, window) : []),
      ...(await inspections(call, window)),
    ];
    const items = [
      ...(await openWork(call, window)),
      ...due.filter((survey) => !taken.has(survey.assetId + survey.title)),
      ...(await scheduledWork(call, window)),
    ];
    return { items: items.slice(0, MAX_LINES), more: items.length > MAX_LINES };
  }
}

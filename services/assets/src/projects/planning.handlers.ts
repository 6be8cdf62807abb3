import {
  type Caller,
  holds,
  type Input,
  type OverlappedBooking,
  printedDay,
  type Project,
  type ProjectDraft,
  projectLinks,
  projects,
} from '@fairlead/contracts';
import { toAmount } from '@fairlead/money';
import {
  assertInOrder,
  assign,
  type Call,
  conflict,
  daysBetween,
  Handles,
  isIn,
  knownOnceFound,
  nextNumber,
  personOf,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { type AssetEntity, assetInUse } from '../register/asset.entity';
import { raise } from '../schedules/raising.handlers';
import { lockSchedulesOf, ScheduleEntity } from '../schedules/schedule.entity';
import { lockOrder } from '../work-orders/locking';
import { WorkOrderEntity } from '../work-orders/work-order.entity';
import { bookingsUnder, tellOfOverlap } from './outages';
import { lockProjectTo, ProjectEntity } from './project.entity';
import { showProject } from './projects.queries';
import { raiseOn, sendBack, takeOn } from './specification';

type Changes = Input<typeof projects.update>;
type Bookings = OverlappedBooking[] | null;

const LONGEST_PROJECT_DAYS = 3653;

function setPlan(project: ProjectEntity, changes: Partial<ProjectDraft>, { company }: Caller): ProjectEntity {
  const { title, startsOn, endsOn, outOfService, note, budget } = changes;
  assign(project, { title, startsOn, endsOn, outOfService, note });
  if (budget !== undefined) project.budget = toAmount(budget ?? '0', company.baseCurrency);
  const days = assertInOrder({ from: project.startsOn, to: project.endsOn }, 'endsOn');
  if (daysBetween(days.from, days.to) > LONGEST_PROJECT_DAYS) {
    throw refused('project-too-long', 'A project lasts ten years at most. Give an earlier last day.', 'endsOn');
  }
  return project;
}

async function overlapsOfNew(draft: ProjectDraft, call: Call): Promise<Bookings> {
  const project = new ProjectEntity().of(await assetInUse(call, draft.assetId));
  return bookingsUnder(call, setPlan(project, draft, call.caller), call.today);
}

async function overlapsOfChanged(changes: Changes, call: Call): Promise<Bookings> {
  return bookingsUnder(call, setPlan(await call.get(ProjectEntity, changes.id), changes, call.caller), call.today);
}

function journalMark(_input: object, call: Call): Promise<string> {
  return call.ask(projectLinks.journalMark, {});
}

async function markIfStarted({ id }: { id: string }, call: Call): Promise<string | null> {
  return (await call.get(ProjectEntity, id)).status === 'planned' ? null : journalMark({}, call);
}

async function lockUnfinished(work: UnitOfWork, project: ProjectEntity): Promise<WorkOrderEntity[]> {
  return (await work.lockAll(WorkOrderEntity, { projectId: project.id })).filter(({ isUnfinished }) => isUnfinished);
}

/** Work that stood at the old start, or outside the new dates, moves with the project. */
async function moveWork(work: UnitOfWork, project: ProjectEntity, startedOn: string): Promise<void> {
  const days = { from: project.startsOn, to: project.endsOn };
  const strays = (await lockUnfinished(work, project)).filter(
    ({ plannedOn }) => plannedOn === startedOn || !isIn(plannedOn, days),
  );
  await work.saveAll(
    strays.map((order) => assign(order, { plannedOn: days.from })),
    'replanned',
  );
}

export async function planProject(
  work: UnitOfWork,
  asset: AssetEntity,
  draft: Partial<ProjectDraft>,
): Promise<ProjectEntity> {
  const project = assign(new ProjectEntity().of(asset), { raisedBy: personOf(work.caller) });
  setPlan(project, { ...draft, budget: draft.budget ?? '0' }, work.caller);
  project.number = await nextNumber(work, 'PRJ', work.today);
  return work.save(project, 'planned');
}

/** Says whether she may now be out of service on days that she was not. */
export async function changePlan(
  work: UnitOfWork,
  project: ProjectEntity,
  changes: Partial<ProjectDraft>,
): Promise<boolean> {
  const before = { ...project };
  setPlan(project, changes, work.caller);
  if (project.status === 'active' && project.budget !== before.budget && !holds(work.caller, 'project.approve')) {
    throw refused(
      'variation-required',
      `${project.number} has started, so its budget changes by a variation.`,
      'budget',
    );
  }
  await work.save(project);
  const isMoved = project.startsOn !== before.startsOn || project.endsOn !== before.endsOn;
  if (isMoved) await moveWork(work, project, before.startsOn);
  return isMoved || !before.outOfService;
}

@Controller()
export class ProjectPlanningHandlers {
  @Handles(projects.create, overlapsOfNew)
  async create(draft: ProjectDraft, work: UnitOfWork, bookings: Bookings): Promise<Project> {
    const project = await planProject(work, await assetInUse(work, draft.assetId), draft);
    await tellOfOverlap(work, project, bookings ?? [], false);
    return { ...(await showProject(work, project.id)), bookings };
  }

  @Handles(projects.update, overlapsOfChanged)
  async update(changes: Changes, work: UnitOfWork, bookings: Bookings): Promise<Project> {
    const project = await lockProjectTo('edit', work, changes);
    if (await changePlan(work, project, changes)) await tellOfOverlap(work, project, bookings ?? [], false);
    return { ...(await showProject(work, project.id)), bookings };
  }

  @Handles(projects.addWork)
  async addWork(
    { id, workOrderIds = [], scheduleIds = [], items = [] }: Input<typeof projects.addWork>,
    work: UnitOfWork,
  ): Promise<Project> {
    const project = await lockProjectTo('add-work', work, { id });
    const orderIds = new Set(workOrderIds);
    for (const scheduleId of scheduleIds) {
      const { assetId } = await knownOnceFound(work.get(ScheduleEntity, scheduleId), 'schedule', 'scheduleIds');
      const schedules = await lockSchedulesOf(work, assetId);
      const schedule = schedules.find((each) => each.id === scheduleId) as ScheduleEntity;
      if (!schedule.active)
        throw conflict('wrong-state', `${schedule.title} has ended. Resume it first.`, 'scheduleIds');
      orderIds.add(schedule.workOrderId ?? (await raise(work, schedule, schedules, work.today)).id);
    }
    for (const orderId of orderIds) {
      const order = await knownOnceFound(lockOrder(work, { id: orderId }), 'work-order', 'workOrderIds');
      // A larger service that was raised a moment ago may have absorbed this one.
      if (order.status === 'cancelled' && scheduleIds.length > 0) continue;
      await takeOn(work, project, order, 'workOrderIds');
      await work.save(order, 'joined-a-project');
    }
    if (orderIds.size + items.length === 0)
      throw refused('nothing-chosen', 'Choose some work, or describe a new item.');
    for (const [at, item] of items.entries()) await raiseOn(work, project, item, `items.${at}.assetId`);
    return showProject(work, id);
  }

  @Handles(projects.returnWork, markIfStarted)
  async returnWork(
    { id, workOrderId }: Input<typeof projects.returnWork>,
    work: UnitOfWork,
    mark: string | null,
  ): Promise<Project> {
    const project = await lockProjectTo('return-work', work, { id });
    const orders = (await lockUnfinished(work, project)).filter((order) => order.id === workOrderId);
    if (orders.length === 0)
      throw conflict('wrong-state', `This is no unfinished work of ${project.number}.`, 'workOrderId');
    await sendBack(work, project, orders, mark);
    return showProject(work, id);
  }

  @Handles(projects.start)
  async start(input: Input<typeof projects.start>, work: UnitOfWork): Promise<Project> {
    const project = await lockProjectTo('start', work, input);
    if (project.startsOn > work.today) {
      throw refused(
        'not-yet',
        `${project.number} starts on ${printedDay(project.startsOn)}. To start it now, change that day first.`,
      );
    }
    await work.save(assign(project, { status: 'active' }), 'started');
    return showProject(work, project.id);
  }

  @Handles(projects.close, journalMark)
  async close({ date, ...which }: Input<typeof projects.close>, work: UnitOfWork, mark: string): Promise<Project> {
    const project = await lockProjectTo('close', work, which);
    const { to: closedOn } = assertInOrder({ from: project.startsOn, to: work.dateUpToToday(date) }, 'date');
    const undecided = project.variations.find(({ status }) => status === 'pending');
    if (undecided)
      throw conflict('variation-pending', `The variation ${undecided.title} must be approved or rejected first.`);
    await sendBack(work, project, await lockUnfinished(work, project), mark);
    await work.save(assign(project, { status: 'closed', closedOn }), 'closed');
    return showProject(work, project.id);
  }

  @Handles(projects.reopen)
  async reopen(input: Input<typeof projects.reopen>, work: UnitOfWork): Promise<Project> {
    const project = await lockProjectTo('reopen', work, input);
    // Those that were returned as it closed have its latest mark.
    const wasReturnedLast = `record.project_id IS NULL AND record.id IN (SELECT work_order_id FROM returned_work
      WHERE project_id = :id AND journal_mark = (SELECT max(journal_mark) FROM returned_work WHERE project_id = :id))`;
    const returned = (await work.lockAll(WorkOrderEntity, wasReturnedLast, { id: project.id })).filter(
      ({ isUnfinished }) => isUnfinished,
    );
    project.workCount -= returned.length;
    for (const order of returned) await takeOn(work, project, order, 'id');
    await work.saveAll(returned, 'joined-a-project');
    await work.save(assign(project, { status: 'active', closedOn: null }), 'reopened');
    return showProject(work, project.id);
  }

  @Handles(projects.cancel)
  async cancel({ reason, ...which }: Input<typeof projects.cancel>, work: UnitOfWork): Promise<Project> {
    const project = await lockProjectTo('cancel', work, which);
    await sendBack(work, project, await lockUnfinished(work, project), null);
    await work.save(assign(project, { status: 'cancelled', reason }), 'cancelled');
    return showProject(work, project.id);
  }
}

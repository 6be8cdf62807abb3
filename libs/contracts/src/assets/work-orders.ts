import { z } from 'zod';
import {
  atVersion,
  byId,
  computed,
  figure,
  flag,
  id,
  moment,
  note,
  Person,
  plainDate,
  reason,
} from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { type Command, command, offline, query } from '../platform/operation';
import { Related } from '../safety/places';
import { partsOf, Priority } from './job-plan';
import { WorkKind, WorkOrder, WorkOrderDraft, WorkOrderRow, WorkRecord, WorkStatus } from './work-order';

/** What another service needs in order to point at a work order, or to buy what it lacks. */
export const WorkOrderReference = WorkOrderRow.pick({
  id: true,
  number: true,
  title: true,
  status: true,
  assetId: true,
  assetName: true,
  divisionId: true,
  warehouseId: true,
}).extend({
  aboardId: id.nullable(),
  shortages: z.array(z.object({ itemId: id, quantity: computed })).describe("In each item's stock unit"),
});
export type WorkOrderReference = z.infer<typeof WorkOrderReference>;

const Defect = WorkOrderDraft.pick({ assetId: true, title: true, description: true, priority: true });

const issued = partsOf(
  z.object({
    itemId: id,
    issuedQuantity: figure.describe('The total for this work order. More than before is issued, and less is returned'),
  }),
);

const showing = { access: 'work-order.read', shows: ['WorkOrder', 'Meter', 'Asset'] } as const;
const changing = { access: 'work-order.write', output: WorkOrder, touches: ['WorkOrder', 'PmSchedule'] } as const;

function verb<In extends z.ZodObject>(
  name: string,
  summary: string,
  input: In,
  access: 'work-order.write' | 'work-order.approve' = 'work-order.write',
): Command<In, typeof WorkOrder> {
  const route = { path: `/work-orders/:id/${name}`, subject: `assets.work-order.${name}` };
  return command({ ...changing, ...route, summary, access, input });
}

export const workOrders = {
  list: query({
    ...showing,
    summary: 'List work orders',
    path: '/work-orders',
    subject: 'assets.work-order.list',
    input: z.object({
      ...listFields(['plannedOn', 'number', 'updatedAt', 'workedAt'], 'plannedOn'),
      assetId: id.optional(),
      withinId: id.optional().describe('On that asset and all that is under it'),
      scheduleId: id.optional(),
      assigneeId: id.optional(),
      divisionId: id.optional(),
      status: WorkStatus.optional(),
      kind: WorkKind.optional(),
      priority: Priority.optional(),
      unfinished: flag.optional().describe('Open, in progress or on hold'),
      overdue: flag.optional(),
      short: flag.optional(),
      mine: flag.optional().describe('Assigned to the caller'),
      toApprove: flag.optional().describe('With a deferral or a sign-off that the caller may decide'),
      from: plainDate.optional().describe('By planned date, as is to'),
      to: plainDate.optional(),
    }),
    output: pageOf(WorkOrderRow),
    sheet: {
      name: 'work-orders',
      columns: [
        { header: 'Number', field: 'number' },
        { header: 'Title', field: 'title' },
        { header: 'Asset', field: 'assetCode' },
        { header: 'Kind', field: 'kind', type: 'word' },
        { header: 'Priority', field: 'priority', type: 'word' },
        { header: 'Status', field: 'status', type: 'word' },
        { header: 'Due on', field: 'dueOn', type: 'date' },
        { header: 'Due at', field: 'dueReading', type: 'number' },
        { header: 'Overdue', field: 'overdue', type: 'yes-no' },
        { header: 'Completed on', field: 'completedOn', type: 'date' },
        { header: 'Downtime', field: 'downtimeHours', type: 'number' },
        { header: 'Failure cause', field: 'failureCause', type: 'word' },
        { header: 'Cost', field: 'cost', type: 'number' },
      ],
    },
  }),
  get: query({
    ...showing,
    summary: 'Get one work order',
    path: '/work-orders/:id',
    subject: 'assets.work-order.get',
    input: byId,
    output: WorkOrder,
  }),
  create: command({
    ...changing,
    summary: 'Raise a work order',
    path: '/work-orders',
    subject: 'assets.work-order.create',
    offline: true,
    input: WorkOrderDraft,
    creates: true,
  }),
  reportDefect: command({
    ...changing,
    summary: 'Report a defect, which raises a corrective work order. A photo is a document of that order',
    path: '/defects',
    subject: 'assets.work-order.report-defect',
    offline: true,
    access: 'defect.report',
    input: Defect,
    creates: true,
  }),
  update: command({
    ...changing,
    summary: 'Change the fields sent of one work order',
    method: 'PATCH',
    path: '/work-orders/:id',
    subject: 'assets.work-order.update',
    offline: true,
    input: WorkOrderDraft.omit({ assetId: true })
      .partial()
      .extend({
        ...atVersion.shape,
        reason: note.nullish().describe('Asks a second person for a later date or a lower priority that needs one'),
      }),
  }),
  start: offline(verb('start', 'Start the work, or take it up again', atVersion)),
  hold: offline(verb('hold', 'Put the work on hold', atVersion.extend({ reason }))),
  issueParts: offline(
    verb(
      'issue-parts',
      'Draw parts from the store, or return unused ones',
      atVersion.extend({ parts: issued.optional().describe('All that is reserved, when left out') }),
    ),
  ),
  complete: offline(
    verb(
      'complete',
      'Complete the work, settle its parts, and advance its schedule',
      atVersion.extend({
        ...WorkRecord.shape,
        at: moment.nullish().describe('Now when left out'),
        pastWork: z.boolean().optional().describe('It was finished before this order was raised'),
        reading: figure.nullish().describe("What the dial of the schedule's meter showed then"),
        parts: issued.optional().describe('One that is left out stays as issued, or is issued as planned if none was'),
      }),
    ),
  ),
  reopen: offline(verb('reopen', 'Take completed work up again', atVersion.extend({ reason: note.nullish() }))),
  cancel: verb(
    'cancel',
    'Cancel the work. If its schedule is due, that service is skipped. Critical work waits for a second person',
    atVersion.extend({ reason }),
  ),
  defer: verb(
    'defer',
    'Ask for the work to fall due later',
    atVersion.extend({ toDate: plainDate.nullish(), toReading: figure.nullish(), reason }),
  ),
  approveDeferral: verb(
    'approve-deferral',
    'Agree to the deferral that someone else asked for',
    atVersion.extend({ comment: note.nullish() }),
    'work-order.approve',
  ),
  rejectDeferral: verb('reject-deferral', 'Turn a deferral down', atVersion.extend({ reason }), 'work-order.approve'),
  signOff: verb('sign-off', 'Sign work that someone else completed', atVersion, 'work-order.approve'),
  lookUp: query({
    summary: "Find a work order and what it is short of. Another division's is not found",
    subject: 'assets.work-order.look-up',
    access: 'internal',
    input: byId,
    output: WorkOrderReference,
  }),
  raiseFor: command({
    summary: 'Raise a corrective work order for a record such as an alarm. Asking again gives the same order',
    subject: 'assets.work-order.raise-for',
    access: 'internal',
    input: Defect.extend({ sourceId: id, raisedFor: Related.optional(), raisedBy: Person.nullish() }),
    output: WorkOrderReference,
    touches: ['WorkOrder'],
  }),
};

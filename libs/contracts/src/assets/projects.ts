import { z } from 'zod';
import { breakdown, particular, rowId, summed } from '../platform/breakdowns';
import {
  atVersion,
  byId,
  computed,
  figure,
  flag,
  id,
  MAX_LINES,
  name,
  note,
  nothing,
  plainDate,
  reason,
} from '../platform/fields';
import { StoredFile } from '../platform/files';
import { listFields, pageOf } from '../platform/lists';
import { type Command, command, download, query } from '../platform/operation';
import { overDays } from '../platform/reports';
import {
  OverlappedBooking,
  Project,
  ProjectCandidate,
  ProjectCosts,
  ProjectDraft,
  ProjectReference,
  ProjectRow,
  ProjectStatus,
} from './project';

const reading = { access: 'project.read', shows: ['Project', 'WorkOrder'] } as const;
const writing = { access: 'project.write', output: Project, touches: ['Project', 'WorkOrder', 'PmSchedule'] } as const;

function verb<In extends z.ZodObject>(
  name: string,
  summary: string,
  input: In,
  access: 'project.write' | 'project.approve' = 'project.write',
): Command<In, typeof Project> {
  return command({
    ...writing,
    path: `/projects/:id/${name}`,
    subject: `assets.project.${name}`,
    summary,
    access,
    input,
  });
}

const newWork = {
  title: name,
  description: note.nullish(),
  assetId: id.nullish().describe("The project's when left out"),
};
const ofAVariation = atVersion.extend({ variationId: id });

export const projects = {
  list: query({
    ...reading,
    summary: 'List dockings and other projects',
    path: '/projects',
    subject: 'assets.project.list',
    input: z.object({
      ...listFields(['startsOn', 'number'], '-startsOn'),
      status: ProjectStatus.optional(),
      current: flag.optional().describe('Planned or under way'),
      toDecide: flag.optional().describe("With someone else's variation that waits for a decision"),
      withinId: id.optional().describe('On that asset and all that is under it'),
    }),
    output: pageOf(ProjectRow),
    sheet: {
      name: 'projects',
      columns: [
        { header: 'Number', field: 'number' },
        { header: 'Title', field: 'title' },
        { header: 'Asset', field: 'assetCode' },
        { header: 'Status', field: 'status', type: 'word' },
        { header: 'Starts', field: 'startsOn', type: 'date' },
        { header: 'Ends', field: 'endsOn', type: 'date' },
        { header: 'Out of service', field: 'outOfService', type: 'yes-no' },
        { header: 'Budget', field: 'budget', type: 'number' },
        { header: 'Work orders', field: 'workCount', type: 'number' },
        { header: 'Done', field: 'doneCount', type: 'number' },
      ],
    },
  }),
  get: query({
    ...reading,
    summary: 'Get one project, with its specification and the bookings that it overlaps',
    path: '/projects/:id',
    subject: 'assets.project.get',
    input: byId,
    output: Project,
    shows: [...reading.shows, 'Job'],
    deadlineMs: 20_000,
  }),
  candidates: query({
    ...reading,
    summary: 'List the open work, the scheduled work and the surveys that a project could take on',
    path: '/projects/:id/candidates',
    subject: 'assets.project.candidates',
    input: byId,
    output: z.object({
      items: z.array(ProjectCandidate),
      more: z.boolean().describe(`There are more than the ${MAX_LINES} shown`),
    }),
    shows: [...reading.shows, 'PmSchedule', 'ShipCertificate', 'Cover'],
  }),
  costs: query({
    summary: "Set a project's budget against what is committed, and what the journal holds of it",
    path: '/projects/:id/costs',
    subject: 'assets.project.costs',
    access: 'project-cost.read',
    input: byId,
    output: ProjectCosts,
    shows: [...reading.shows, 'Books', 'PurchaseOrder'],
  }),
  report: download({
    summary: "Print a project's work, variations and costs. It is marked as interim until the project is closed",
    path: '/projects/:id/report',
    subject: 'assets.project.report',
    access: 'project-cost.read',
    input: byId,
    output: StoredFile,
  }),
  create: command({
    ...writing,
    summary: 'Plan a project. The answer names the bookings that it overlaps',
    path: '/projects',
    subject: 'assets.project.create',
    input: ProjectDraft,
    creates: true,
  }),
  update: command({
    ...writing,
    summary: 'Change the fields sent of a project',
    method: 'PATCH',
    path: '/projects/:id',
    subject: 'assets.project.update',
    input: ProjectDraft.omit({ assetId: true }).partial().extend(atVersion.shape),
  }),
  addWork: verb(
    'add-work',
    'Add to the specification of a project that has not started. Schedules and new items get their work orders',
    byId.extend({
      workOrderIds: z.array(id).max(MAX_LINES).optional(),
      scheduleIds: z.array(id).max(MAX_LINES).optional(),
      items: z
        .array(z.object({ ...newWork, survey: z.boolean().optional() }))
        .max(MAX_LINES)
        .optional(),
    }),
  ),
  returnWork: verb('return-work', 'Send unfinished work back to the backlog', byId.extend({ workOrderId: id })),
  start: verb('start', 'Start a project. From then on, more work is a variation', atVersion),
  askVariation: verb(
    'variations',
    'Ask for extra work, or for more money for work that it has',
    byId.extend({
      ...newWork,
      amount: figure,
      workOrderId: id.nullish().describe('A new one is raised when left out'),
    }),
  ),
  approveVariation: verb(
    'approve-variation',
    "Agree to someone else's variation",
    ofAVariation.extend({ comment: note.nullish() }),
    'project.approve',
  ),
  rejectVariation: verb(
    'reject-variation',
    'Turn a variation down',
    ofAVariation.extend({ reason }),
    'project.approve',
  ),
  close: verb(
    'close',
    'Close a project, and send its unfinished work back to the backlog',
    atVersion.extend({
      date: plainDate.optional().describe('The day that she was back in service. Today when left out'),
    }),
  ),
  reopen: verb(
    'reopen',
    'Take a closed project up again, with the work that it returned and nobody has taken on',
    atVersion,
  ),
  cancel: verb('cancel', 'Call off a project that has not started', atVersion.extend({ reason })),

  lookUp: query({
    summary: "Find a project that a cost is put down to. Another division's is not found",
    subject: 'assets.project.look-up',
    access: 'internal',
    input: byId,
    output: ProjectReference,
  }),
  specification: query({
    summary: "List a project's unfinished work, as yards are asked for it",
    subject: 'assets.project.specification',
    access: 'internal',
    input: byId,
    output: z.array(z.object({ description: z.string(), detail: z.string() })),
  }),
  outages: query({
    summary: 'List the days on which projects keep some assets out of service',
    subject: 'assets.project.outages',
    access: 'internal',
    input: z.object({ assetIds: z.array(id) }),
    output: z.array(z.object({ assetId: id, from: plainDate, to: plainDate, message: z.string() })),
  }),
};

/** What a project asks of the other services. */
export const projectLinks = {
  bookings: query({
    summary: 'List the bookings of some assets that touch a range of days, on jobs that are planned or active',
    subject: 'marine.job.booked-during',
    access: 'internal',
    input: z.object({ assetIds: z.array(id), from: plainDate, to: plainDate }),
    output: z.array(OverlappedBooking),
  }),
  orders: query({
    summary: 'Sum the approved orders that name a project or its work',
    subject: 'purchasing.purchase-order.of-project',
    access: 'internal',
    input: z.object({ id, workOrderIds: z.array(id) }),
    output: z.object({ orderIds: z.array(id).describe('Those that name it'), booked: computed, toCome: computed }),
  }),
  costs: query({
    summary: "Sum the journal's costs of a project's work, orders and bills",
    subject: 'billing.cost.of-project',
    access: 'internal',
    input: z.object({
      id,
      orderIds: z.array(id),
      work: z.array(z.object({ id, after: z.string().nullable(), through: z.string().nullable() })),
    }),
    output: ProjectCosts.pick({ actual: true, costs: true, costCount: true }).extend({
      supplied: computed.describe('What of it is parts and ordered services'),
    }),
  }),
  journalMark: query({
    summary: 'Get how far the journal has come. Lines are only ever added, so a mark tells the earlier from the later',
    subject: 'billing.cost.journal-mark',
    access: 'internal',
    input: nothing,
    output: z.string(),
  }),
};

export const projectReports = {
  budgets: breakdown({
    service: 'assets',
    area: 'maintenance',
    access: 'project-cost.read',
    shows: ['Project', 'Books', 'PurchaseOrder'],
    name: 'projects',
    title: 'Projects against budget',
    question: 'Which dockings and projects keep to their budgets?',
    summary: "Set each project's budget against what is committed and actual, by the day that it starts",
    by: ['project', 'vessel'],
    filters: { ...overDays, vesselAssetId: rowId, divisionId: rowId },
    figures: {
      budget: summed.amount('Budget'),
      variations: summed.amount('Of it variations'),
      committed: summed.amount('Committed'),
      actual: summed.amount('Actual'),
      remaining: summed.amount('Remaining'),
    },
    particulars: { title: particular('Title', ['project']), startsOn: particular('Starts', ['project'], 'date') },
    sort: '-budget',
  }),
};

import { z } from 'zod';
import { count } from '../marine/marine-rules';
import { ofAVessel } from '../marine/vessels';
import {
  atVersion,
  byId,
  code,
  id,
  instant,
  moment,
  note,
  Person,
  plainDate,
  reason,
  recordFields,
} from '../platform/fields';
import { type ImportColumn, importKind, importOptions, listOf, statusColumn, statusField } from '../platform/imports';
import { listFields, pageOf } from '../platform/lists';
import { Master, masterColumns, MasterDraft, masterOperations } from '../platform/masters';
import { command, query } from '../platform/operation';

const DrillRules = z.object({
  everyMonths: count(1, 12)
    .nullable()
    .describe('Null for what each person does once on joining, such as familiarisation'),
  joiningDays: count(0, 365).describe('How long someone who joins with none in date has to take part'),
  afterCrewChange: z
    .boolean()
    .describe("It is due within 24 hours of sailing if over a quarter of the crew weren't at last month's"),
});

export const DrillKind = Master.extend(DrillRules.shape);
export type DrillKind = z.infer<typeof DrillKind>;

const KindDraft = MasterDraft.extend(DrillRules.partial().shape);

const kindColumns = masterColumns('kind', [
  { header: 'Every, in months', field: 'everyMonths', type: 'number', hint: 'Empty for once on joining' },
  {
    header: 'Days after joining',
    field: 'joiningDays',
    type: 'number',
    hint: 'For someone who joins with none in date',
  },
  {
    header: 'After a crew change',
    field: 'afterCrewChange',
    type: 'yes-no',
    hint: 'Yes if one is due within 24 hours of sailing',
  },
]);

export const drillKinds = masterOperations({
  noun: 'drill-kind',
  service: 'marine',
  read: 'safety.read',
  write: 'marine-rule.write',
  tags: ['Drill'],
  record: DrillKind,
  draft: KindDraft,
  columns: kindColumns,
});

export const drillKindImport = importKind({
  name: 'drill-kinds',
  title: 'Kinds of drill',
  service: 'marine',
  access: 'marine-rule.write',
  touches: ['Drill'],
  columns: kindColumns,
  row: KindDraft,
  options: importOptions,
});

export const Drill = z.object({
  ...recordFields,
  ...ofAVessel,
  number: z.string(),
  kind: z.string().describe("Its kind's code"),
  kindName: z.string(),
  at: instant,
  heldOn: plainDate,
  crewIds: z.array(id),
  crew: z.array(Person).describe('Those who took part'),
  crewCodes: z.array(z.string()),
  note: z.string().nullable(),
  recordedBy: Person,
  withdrawn: z.boolean(),
  reason: z.string().nullable().describe('Why it was withdrawn'),
  status: z.enum(['held', 'withdrawn']),
});
export type Drill = z.infer<typeof Drill>;

export const DrillDue = z.object({
  id: z.string(),
  kind: z.string(),
  kindName: z.string(),
  crewId: id.optional().describe("The vessel's own rows have none"),
  crewName: z.string().optional(),
  lastHeldOn: plainDate.nullable(),
  dueOn: plainDate,
  overdue: z.boolean(),
  afterSailing: z
    .boolean()
    .describe("Over a quarter of the crew weren't at last month's, so one is due within 24 hours of sailing"),
});
export type DrillDue = z.infer<typeof DrillDue>;

const MAX_TAKING_PART = 500;

const DrillDraft = z.object({
  kind: code.describe('The code of a kind of drill, such as fire'),
  at: moment.optional().describe('Now when left out'),
  crewIds: z.array(id).min(1, 'Tick those who took part').max(MAX_TAKING_PART),
  note: note.nullish(),
});
export type DrillDraft = z.infer<typeof DrillDraft>;

const columns: ImportColumn[] = [
  { header: 'Fairlead number', field: 'number', hint: 'Empty for a new one' },
  { header: 'Vessel', field: 'vesselCode', hint: "The vessel's code" },
  { header: 'Kind', field: 'kind', aliases: ['drill'], hint: "The kind's code, such as fire" },
  {
    header: 'Held on',
    field: 'heldOn',
    type: 'date',
    aliases: ['date'],
    hint: 'With the vessel and kind, it finds a known one',
  },
  { header: 'Crew', field: 'crewCodes', hint: 'The codes of those who took part, with commas between them' },
  { header: 'Note', field: 'note', hint: 'What was practised, and how it went' },
];

const showing = { access: 'safety.read', shows: ['Drill', 'Vessel'] } as const;
const changing = { access: 'safety.write', output: Drill, touches: ['Drill'], offline: true } as const;

export const drills = {
  list: query({
    ...showing,
    summary: 'List drills and familiarisations',
    path: '/drills',
    subject: 'marine.drill.list',
    input: z.object({
      ...listFields(['at'], '-at'),
      vesselId: id.optional(),
      kind: code.optional(),
      from: plainDate.optional(),
    }),
    output: pageOf(Drill),
    sheet: { name: 'drills', columns: [...columns, { header: 'Status', field: 'status', type: 'word' }] },
  }),
  get: query({
    ...showing,
    summary: 'Get one drill',
    path: '/drills/:id',
    subject: 'marine.drill.get',
    input: byId,
    output: Drill,
  }),
  due: query({
    ...showing,
    summary: 'Say when each kind of drill is next due, for a vessel and for each of her crew',
    path: '/vessels/:id/drills-due',
    subject: 'marine.drill.due',
    input: byId,
    output: z.object({ items: z.array(DrillDue), total: z.int() }),
    shows: [...showing.shows, 'Assignment', 'FilledForm'],
  }),
  create: command({
    ...changing,
    summary: 'Record a drill or a familiarisation',
    path: '/drills',
    subject: 'marine.drill.create',
    input: DrillDraft.extend({ vesselId: id }),
    creates: true,
  }),
  update: command({
    ...changing,
    summary: 'Change the fields sent of one drill',
    method: 'PATCH',
    path: '/drills/:id',
    subject: 'marine.drill.update',
    input: DrillDraft.partial().extend(atVersion.shape),
  }),
  withdraw: command({
    ...changing,
    summary: 'Withdraw a drill that was recorded twice or in error',
    path: '/drills/:id/withdraw',
    subject: 'marine.drill.withdraw',
    input: atVersion.extend({ reason }),
  }),
};

export const drillImport = importKind({
  name: 'drills',
  service: 'marine',
  access: 'safety.write',
  touches: ['Drill'],
  columns: [...columns, { ...statusColumn, hint: 'A row that says Withdrawn is passed over' }],
  row: z.object({
    ...statusField,
    number: code.optional(),
    vesselCode: code,
    kind: code,
    heldOn: plainDate,
    crewCodes: listOf(code, MAX_TAKING_PART),
    note: note.nullish(),
  }),
  options: importOptions,
});

import { z } from 'zod';
import { byId, code, email, flag, id, note, plainDate, text } from '../platform/fields';
import { StoredFile } from '../platform/files';
import { divisionCell, divisionColumn, type ImportColumn, importKind, importOptions } from '../platform/imports';
import { listFields } from '../platform/lists';
import { Master, masterListInput, masterOperations } from '../platform/masters';
import { download, query } from '../platform/operation';

const Personal = z.object({
  bornOn: plainDate.nullish(),
  email: email.nullish(),
  phone: text(40).nullish(),
  address: note.nullish(),
  nextOfKin: text(200).nullish(),
  nextOfKinRelation: text(60).nullish(),
  nextOfKinPhone: text(40).nullish(),
  medicalNotes: note.nullish(),
});

/** Left out of every answer, and refused in every input, unless the caller holds `crew-personal.read`. */
export const personalFields = Personal.keyof().options;

export const CrewMember = Master.extend({
  firstName: z.string(),
  lastName: z.string(),
  rankId: id.nullable(),
  rankCode: z.string().nullable(),
  rankName: z.string().nullable(),
  nationality: z.string().nullable(),
  divisionId: id.nullable().describe('Null for someone whom all divisions share'),
  divisionCode: z.string().nullable(),
  divisionName: z.string().nullable(),
  aboard: z.object({ vesselId: id, vesselName: z.string(), until: plainDate }).nullable().describe('While signed on'),
  ...Personal.shape,
});
export type CrewMember = z.infer<typeof CrewMember>;

export const CrewParticulars = Personal.extend({
  code,
  firstName: text(100).min(1, 'Required'),
  lastName: text(100).min(1, 'Required'),
  nationality: text(60).nullish(),
  active: z.boolean().optional(),
});

const columns: ImportColumn[] = [
  {
    header: 'Code',
    field: 'code',
    aliases: ['crew code', 'employee number'],
    hint: 'A known code updates that person',
  },
  { header: 'First name', field: 'firstName', aliases: ['given name', 'forename'], hint: 'As in the passport' },
  { header: 'Last name', field: 'lastName', aliases: ['family name', 'surname'], hint: 'As in the passport' },
  { header: 'Rank', field: 'rankCode', hint: "A rank's code or name" },
  { header: 'Nationality', field: 'nationality', hint: 'As in the passport' },
  divisionColumn("A division's code. Someone with none is shared"),
  {
    header: 'Born on',
    field: 'bornOn',
    type: 'date',
    yearsAhead: 0,
    aliases: ['date of birth'],
    hint: 'As YYYY-MM-DD',
  },
  { header: 'E-mail', field: 'email', hint: 'Their own address' },
  { header: 'Phone', field: 'phone', aliases: ['mobile'], hint: 'With its country code' },
  { header: 'Address', field: 'address', hint: 'On one line' },
  { header: 'Next of kin', field: 'nextOfKin', hint: 'Their name' },
  { header: 'Next of kin relation', field: 'nextOfKinRelation', hint: 'Such as spouse' },
  { header: 'Next of kin phone', field: 'nextOfKinPhone', hint: 'With its country code' },
  { header: 'Active', field: 'active', type: 'yes-no', hint: 'Yes or no. New records are active unless stated' },
];

const usual = masterOperations({
  noun: 'crew-member',
  plural: 'crew',
  service: 'marine',
  read: 'crew.read',
  write: 'crew.write',
  addingClosedTo: 'those-aboard',
  tags: ['Crew', 'Assignment', 'MarineRule'],
  record: CrewMember,
  draft: CrewParticulars.extend({ rankId: id.nullish(), divisionId: id.nullish() }),
  columns,
});

export const crew = {
  ...usual,
  list: query({
    ...usual.list,
    input: masterListInput.extend({
      ...listFields(['code', 'name'], 'name'),
      rankId: id.optional(),
      vesselId: id.optional().describe('Those who are signed on to her'),
      aboard: flag.optional(),
    }),
  }),
  seaService: download({
    summary: "Print a statement of someone's sea service, as a PDF",
    path: '/crew/:id/sea-service',
    subject: 'marine.crew-member.sea-service',
    access: 'crew.read',
    input: byId,
    output: StoredFile,
  }),
};

export const crewImport = importKind({
  name: 'crew',
  undoable: true,
  service: 'marine',
  access: 'crew.write',
  touches: ['Crew'],
  columns,
  row: CrewParticulars.extend({ rankCode: text(200).nullish(), divisionCode: divisionCell }),
  options: importOptions,
});

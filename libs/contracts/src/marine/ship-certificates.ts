import { z } from 'zod';
import {
  atVersion,
  byId,
  code,
  flag,
  id,
  note,
  oneOf,
  Person,
  plainDate,
  reason,
  recordFields,
  text,
} from '../platform/fields';
import { type ImportColumn, importKind, importOptions, listOf, statusColumn, statusField } from '../platform/imports';
import { listFields, pageOf } from '../platform/lists';
import { Master, masterColumns, MasterDraft, masterOperations } from '../platform/masters';
import { command, query } from '../platform/operation';
import { count } from './marine-rules';
import { ofAVessel, VesselType } from './vessels';

export const IntermediateWindow = z
  .enum(['either-window', 'between-anniversaries', 'across-both-windows'])
  .describe(
    'In the second or third annual window, from the second anniversary to the third, or from the one window through the other',
  );
export type IntermediateWindow = z.infer<typeof IntermediateWindow>;

const TypeRules = z.object({
  validityMonths: count(1, 240).nullable().describe('Null when only the printed expiry tells'),
  annualSurveys: z.boolean(),
  intermediateSurvey: z.boolean(),
  intermediateWindow: IntermediateWindow,
  windowMonths: count(0, 5).describe('Either side of an anniversary, and before the expiry for a renewal'),
  requiredOf: z.array(VesselType).max(20).describe('The types of vessel that must hold it'),
});

export const ShipCertificateType = Master.extend(TypeRules.shape);
export type ShipCertificateType = z.infer<typeof ShipCertificateType>;

const typeColumns = masterColumns('type', [
  {
    header: 'Valid for months',
    field: 'validityMonths',
    type: 'number',
    hint: 'Empty when only the printed expiry tells',
  },
  { header: 'Annual surveys', field: 'annualSurveys', type: 'yes-no', hint: 'Yes or no' },
  { header: 'Intermediate survey', field: 'intermediateSurvey', type: 'yes-no', hint: 'Yes or no' },
  {
    header: 'Intermediate window',
    field: 'intermediateWindow',
    type: 'word',
    hint: 'Either window, between anniversaries, or across both windows',
  },
  { header: 'Window months', field: 'windowMonths', type: 'number', hint: 'Either side of an anniversary' },
  { header: 'Required of', field: 'requiredOf', hint: 'The types of vessel that must hold it, such as tug, workboat' },
]);

export const shipCertificateTypes = masterOperations({
  noun: 'ship-certificate-type',
  service: 'marine',
  read: 'vessel.read',
  write: 'marine-rule.write',
  tags: ['MarineRule'],
  record: ShipCertificateType,
  draft: MasterDraft.extend(TypeRules.partial().shape),
  columns: typeColumns,
});

export const shipCertificateTypeImport = importKind({
  name: 'ship-certificate-types',
  service: 'marine',
  access: 'marine-rule.write',
  touches: ['MarineRule'],
  columns: typeColumns,
  row: MasterDraft.extend({
    ...TypeRules.partial().shape,
    intermediateWindow: oneOf(IntermediateWindow).optional(),
    requiredOf: listOf(oneOf(VesselType), 20).optional(),
  }),
  options: importOptions,
});

export const SurveyKind = z.enum(['annual', 'intermediate']);
export type SurveyKind = z.infer<typeof SurveyKind>;

export const Survey = z.object({ id, kind: SurveyKind, date: plainDate, surveyor: z.string().nullable() });
export type Survey = z.infer<typeof Survey>;

export const SurveyWindow = z.object({
  kind: SurveyKind,
  anniversary: z.int().describe('Which one it lies around, from 1 to 4'),
  opensOn: plainDate,
  closesOn: plainDate,
  surveyedOn: plainDate.nullable(),
  state: z.enum(['ahead', 'open', 'done', 'late', 'missed']),
});
export type SurveyWindow = z.infer<typeof SurveyWindow>;

export const ShipCertificate = z.object({
  ...recordFields,
  ...ofAVessel,
  typeId: id,
  typeCode: z.string(),
  typeName: z.string(),
  place: z.string().nullable().describe('The port or area of a licence. Each place has its own series'),
  title: z.string(),
  number: z.string().nullable(),
  authority: z.string().nullable(),
  issuedOn: plainDate,
  expiresOn: plainDate.nullable().describe('The last day on which it is valid. Null for one that never expires'),
  neverExpires: z.boolean(),
  status: z.enum(['upcoming', 'valid', 'survey-due', 'expiring', 'survey-missed', 'expired', 'renewed', 'withdrawn']),
  renewedById: id.nullable(),
  stillNeeded: z.boolean().describe('It is withdrawn, and she is without it until it is replaced or dropped'),
  withdrawnBy: Person.nullable(),
  reason: z.string().nullable().describe('Why it was withdrawn'),
  surveys: z.array(
    Survey.extend({
      counts: z.boolean().describe('False for one outside every window that makes up for no missed one'),
      remark: z.string().nullable().describe('How it falls short, if it does'),
    }),
  ),
  annualSurveys: z.array(plainDate),
  intermediateSurvey: plainDate.nullable(),
  windows: z.array(SurveyWindow).describe('An intermediate survey may have two, and needs only one of them'),
  note: z.string().nullable(),
});
export type ShipCertificate = z.infer<typeof ShipCertificate>;

const Printed = z.object({
  number: text(100).nullish(),
  authority: text(200).nullish(),
  issuedOn: plainDate,
  expiresOn: plainDate.nullish().describe("When left out, it follows from the type's validity"),
  neverExpires: z.boolean().optional(),
  note: note.nullish(),
});
export type PrintedCertificate = z.infer<typeof Printed>;

const place = text(100).nullish();

const columns: ImportColumn[] = [
  { header: 'Vessel', field: 'vesselCode', hint: "The vessel's code" },
  { header: 'Type', field: 'typeCode', aliases: ['certificate'], hint: "The type's code, such as CLASS" },
  { header: 'Place', field: 'place', aliases: ['port'], hint: 'The port or area of a licence' },
  { header: 'Number', field: 'number', hint: 'As printed' },
  { header: 'Authority', field: 'authority', aliases: ['issued by'], hint: 'Who issued it' },
  { header: 'Issued on', field: 'issuedOn', type: 'date', aliases: ['issued'], hint: 'A known date updates that one' },
  { header: 'Expires on', field: 'expiresOn', type: 'date', aliases: ['expires', 'expiry'], hint: 'As YYYY-MM-DD' },
  { header: 'Never expires', field: 'neverExpires', type: 'yes-no', hint: 'Yes or no' },
  { header: 'Annual surveys', field: 'annualSurveys', listsDates: true, hint: 'Their dates, with commas between them' },
  { header: 'Intermediate survey', field: 'intermediateSurvey', type: 'date', hint: 'Its date' },
  { header: 'Note', field: 'note', hint: 'Anything else' },
];

const showing = { access: 'vessel.read', shows: ['ShipCertificate', 'Vessel', 'MarineRule'] } as const;
const changing = { access: 'ship-certificate.write', output: ShipCertificate, touches: ['ShipCertificate'] } as const;

export const shipCertificates = {
  list: query({
    ...showing,
    summary: 'List ship certificates and licences',
    path: '/ship-certificates',
    subject: 'marine.ship-certificate.list',
    input: z.object({
      ...listFields(['expiresOn', 'issuedOn'], 'expiresOn'),
      vesselId: id.optional(),
      current: flag.optional().describe('Those that are neither renewed nor withdrawn'),
    }),
    output: pageOf(ShipCertificate),
    sheet: { name: 'ship-certificates', columns: [...columns, { header: 'Status', field: 'status', type: 'word' }] },
  }),
  get: query({
    ...showing,
    summary: 'Get one ship certificate, with its survey windows',
    path: '/ship-certificates/:id',
    subject: 'marine.ship-certificate.get',
    input: byId,
    output: ShipCertificate,
  }),
  create: command({
    ...changing,
    summary: 'Add a certificate or a licence. It renews an earlier one of its type and place',
    path: '/ship-certificates',
    subject: 'marine.ship-certificate.create',
    input: Printed.extend({ vesselId: id, typeId: id, place }),
    creates: true,
  }),
  update: command({
    ...changing,
    summary: 'Change the fields sent of one ship certificate',
    method: 'PATCH',
    path: '/ship-certificates/:id',
    subject: 'marine.ship-certificate.update',
    input: Printed.partial().extend({ ...atVersion.shape, place }),
  }),
  renew: command({
    ...changing,
    summary: "Add the next certificate. Renewed within the window or late, it runs on from the old one's expiry",
    path: '/ship-certificates/:id/renew',
    subject: 'marine.ship-certificate.renew',
    input: Printed.extend(atVersion.shape),
    creates: true,
  }),
  recordSurvey: command({
    ...changing,
    summary: 'Record a survey, in its window or not',
    path: '/ship-certificates/:id/record-survey',
    subject: 'marine.ship-certificate.record-survey',
    input: atVersion.extend({
      kind: SurveyKind.default('annual'),
      date: plainDate.optional(),
      surveyor: text(200).nullish(),
    }),
  }),
  removeSurvey: command({
    ...changing,
    summary: 'Remove a survey that was recorded by mistake',
    path: '/ship-certificates/:id/remove-survey',
    subject: 'marine.ship-certificate.remove-survey',
    input: atVersion.extend({ surveyId: id }),
  }),
  withdraw: command({
    ...changing,
    summary: 'Withdraw a certificate. She is without it until it is replaced, or a second person drops it',
    path: '/ship-certificates/:id/withdraw',
    subject: 'marine.ship-certificate.withdraw',
    input: atVersion.extend({ reason }),
  }),
  drop: command({
    ...changing,
    summary: 'Agree that she no longer needs a certificate that someone else withdrew',
    path: '/ship-certificates/:id/drop',
    subject: 'marine.ship-certificate.drop',
    input: atVersion,
  }),
};

export const shipCertificateImport = importKind({
  name: 'ship-certificates',
  undoable: true,
  service: 'marine',
  access: 'ship-certificate.write',
  touches: changing.touches,
  columns: [...columns, statusColumn],
  row: Printed.extend({
    ...statusField,
    vesselCode: code,
    typeCode: code,
    place,
    annualSurveys: z.array(plainDate).max(20, 'At most 20 dates').optional(),
    intermediateSurvey: plainDate.optional(),
  }),
  options: importOptions,
});

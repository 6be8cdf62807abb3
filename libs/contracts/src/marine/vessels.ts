import { z } from 'zod';
import type { Feed } from '../platform/events';
import { atVersion, byId, computed, figure, id, note, oneOf, text } from '../platform/fields';
import { divisionCell, divisionColumn, importKind, importOptions } from '../platform/imports';
import { Master, masterColumns, MasterDraft, masterOperations, MasterReference } from '../platform/masters';
import { command, query } from '../platform/operation';
import { count } from './marine-rules';

export const VesselType = z.enum([
  'tug',
  'workboat',
  'supply-vessel',
  'crew-boat',
  'dredger',
  'barge',
  'ferry',
  'cargo-ship',
  'tanker',
  'other',
]);
export type VesselType = z.infer<typeof VesselType>;

function checkDigitOf(number: string): number {
  return [7, 6, 5, 4, 3, 2].reduce((sum, weight, at) => sum + weight * Number(number[at]), 0) % 10;
}

/** Seven zeros have the right check digit, and are what people type when they have no number. */
export const imoNumber = text(20)
  .overwrite((typed) => typed.replace(/^IMO[\s:.-]*|\s/gi, ''))
  .regex(/^\d{7}$/, { error: 'An IMO number has seven digits, such as IMO 8814275', abort: true })
  .refine((number) => Number(number) > 0, 'This is no IMO number. Leave it empty if she has none')
  .refine(
    (number) => checkDigitOf(number) === Number(number[6]),
    'The check digit is wrong. Compare it with her papers',
  );

/** A line of the safe manning table. */
export const Post = z.object({
  rankId: id,
  rankName: z.string(),
  count: z.int(),
  certificateTypeId: id.nullable().describe('What its holder must have, or a higher one'),
  certificateTypeName: z.string().nullable(),
});
export type Post = z.infer<typeof Post>;

export const Vessel = Master.extend({
  assetId: id,
  divisionId: id.nullable(),
  divisionCode: z.string().nullable(),
  divisionName: z.string().nullable(),
  type: VesselType,
  imo: z.string().nullable(),
  mmsi: z.string().nullable(),
  callSign: z.string().nullable(),
  flag: z.string().nullable(),
  homePort: z.string().nullable(),
  classSociety: z.string().nullable(),
  classNotation: z.string().nullable(),
  yearBuilt: z.int().nullable(),
  lengthMetres: computed.nullable(),
  breadthMetres: computed.nullable(),
  draughtMetres: computed.nullable(),
  grossTonnage: computed.nullable(),
  netTonnage: computed.nullable(),
  powerKw: computed.nullable(),
  note: z.string().nullable(),
  posts: z.array(Post),
  unmanned: z.boolean().describe('She needs no crew, as a dumb barge does'),
});
export type Vessel = z.infer<typeof Vessel>;

export const VesselParticulars = MasterDraft.extend({
  imo: imoNumber.nullish(),
  mmsi: text(20)
    .overwrite((typed) => typed.replace(/\s/g, ''))
    .regex(/^\d{9}$/, 'An MMSI has nine digits')
    .nullish(),
  callSign: text(10).toUpperCase().nullish(),
  flag: text(60).nullish(),
  homePort: text(100).nullish(),
  classSociety: text(100).nullish(),
  classNotation: text(200).nullish(),
  yearBuilt: count(1800, 2200).nullish(),
  lengthMetres: figure.nullish(),
  breadthMetres: figure.nullish(),
  draughtMetres: figure.nullish(),
  grossTonnage: figure.nullish(),
  netTonnage: figure.nullish(),
  powerKw: figure.nullish(),
  note: note.nullish(),
});

export const VesselReference = MasterReference.extend({ assetId: id, divisionId: id.nullable() });
export type VesselReference = z.infer<typeof VesselReference>;

export const vesselNames = { source: 'marine', recordTypes: ['vessel'], state: VesselReference } satisfies Feed;

/** The fields of a record that belongs to one vessel. */
export const ofAVessel = { vesselId: id, vesselCode: z.string(), vesselName: z.string() };

const columns = masterColumns('vessel', [
  { header: 'Type', field: 'type', type: 'word', aliases: ['vessel type'], hint: 'Such as tug or supply vessel' },
  { header: 'IMO', field: 'imo', aliases: ['IMO number', 'IMO no'], hint: 'Seven digits, with or without "IMO"' },
  { header: 'MMSI', field: 'mmsi', hint: 'Nine digits' },
  { header: 'Call sign', field: 'callSign', hint: 'As on her radio licence' },
  { header: 'Flag', field: 'flag', aliases: ['flag state'], hint: "Spelled as on her crew's flag endorsements" },
  { header: 'Home port', field: 'homePort', aliases: ['port of registry'], hint: 'Her port of registry' },
  { header: 'Class', field: 'classSociety', hint: 'The classification society' },
  { header: 'Class notation', field: 'classNotation', hint: 'As on her class certificate' },
  { header: 'Built', field: 'yearBuilt', type: 'number', hint: 'The year' },
  { header: 'Length', field: 'lengthMetres', type: 'number', aliases: ['LOA'], hint: 'Overall, in metres' },
  { header: 'Breadth', field: 'breadthMetres', type: 'number', aliases: ['beam'], hint: 'In metres' },
  { header: 'Draught', field: 'draughtMetres', type: 'number', aliases: ['draft'], hint: 'In metres' },
  { header: 'Gross tonnage', field: 'grossTonnage', type: 'number', aliases: ['GT'], hint: 'As certified' },
  { header: 'Net tonnage', field: 'netTonnage', type: 'number', aliases: ['NT'], hint: 'As certified' },
  { header: 'Power', field: 'powerKw', type: 'number', aliases: ['kW'], hint: 'Of her main engines, in kW' },
  divisionColumn(),
  { header: 'Note', field: 'note', hint: 'Anything else' },
]);

const PostDraft = z.object({ rankId: id, count: count(1, 50).default(1), certificateTypeId: id.nullish() });

export const vessels = {
  ...masterOperations({
    noun: 'vessel',
    service: 'marine',
    read: 'vessel.read',
    write: 'vessel.write',
    addingClosedTo: 'those-aboard',
    tags: ['Vessel', 'MarineRule'],
    record: Vessel,
    draft: VesselParticulars.extend({ type: VesselType.optional(), divisionId: id.nullish() }),
    columns,
  }),
  ofAsset: query({
    summary: 'Get the vessel that an asset is',
    path: '/assets/:id/vessel',
    subject: 'marine.vessel.of-asset',
    access: 'vessel.read',
    input: byId,
    output: Vessel,
    shows: ['Vessel'],
  }),
  setManning: command({
    summary: "Replace a vessel's safe manning table",
    path: '/vessels/:id/set-manning',
    subject: 'marine.vessel.set-manning',
    access: 'vessel.write',
    input: atVersion.extend({
      posts: z.array(PostDraft).max(40, 'At most 40 lines'),
      unmanned: z.boolean().default(false),
    }),
    output: Vessel,
    touches: ['Vessel'],
  }),
};

export const vesselImport = importKind({
  name: 'vessels',
  service: 'marine',
  access: 'vessel.write',
  touches: ['Vessel'],
  columns,
  row: VesselParticulars.extend({ type: oneOf(VesselType).optional(), divisionCode: divisionCell }),
  options: importOptions,
});

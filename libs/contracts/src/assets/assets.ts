import { z } from 'zod';
import type { Feed } from '../platform/events';
import { atVersion, byId, code, flag, id, note, oneOf, Person, plainDate, reason } from '../platform/fields';
import { divisionCell, divisionColumn, type ImportColumn, importKind, importOptions } from '../platform/imports';
import { listFields, pageOf } from '../platform/lists';
import { masterListInput } from '../platform/masters';
import { command, query } from '../platform/operation';
import { Asset, AssetDraft, AssetKind, AssetParticulars, AssetReference, AssetStatus, Criticality } from './asset';
import { InsuranceKind } from './insurance-kind';

export const assetNames = { source: 'assets', recordTypes: ['asset'], state: AssetReference } satisfies Feed;

const columns: ImportColumn[] = [
  { header: 'Code', field: 'code', aliases: ['asset code', 'tag'], hint: 'A known code updates that asset' },
  { header: 'Name', field: 'name', aliases: ['asset name'], hint: 'As it should show in lists and on labels' },
  { header: 'Parent', field: 'parentCode', aliases: ['parent code'], hint: 'The code of the asset that it is part of' },
  { header: 'Kind', field: 'kind', type: 'word', hint: 'Vessel, system or component' },
  { header: 'Site', field: 'siteCode', hint: "A site's code. An asset with a parent has its parent's" },
  divisionColumn("A division's code, for an asset with no parent"),
  { header: 'Category', field: 'categoryCode', hint: "A category's code" },
  { header: 'Criticality', field: 'criticality', type: 'word', hint: 'Low, normal, high or critical' },
  { header: 'Status', field: 'status', type: 'word', hint: 'In service, standby or out of service' },
  { header: 'Make', field: 'make', aliases: ['maker', 'manufacturer'], hint: 'Who built it' },
  { header: 'Model', field: 'model', hint: "The maker's type" },
  { header: 'Serial', field: 'serial', aliases: ['serial number'], hint: 'As on its plate' },
  { header: 'Purchased on', field: 'purchasedOn', type: 'date', yearsAhead: 10, hint: 'It is written down from then' },
  { header: 'Purchase cost', field: 'purchaseCost', type: 'number', hint: 'In the base currency' },
  { header: 'Residual value', field: 'residualValue', type: 'number', hint: 'What it is worth at the end of its life' },
  { header: 'Useful life', field: 'usefulLifeYears', type: 'number', hint: 'In years' },
  { header: 'Warranty until', field: 'warrantyUntil', type: 'date', hint: 'The last day' },
  { header: 'Note', field: 'note', hint: 'Anything else' },
];

const modelColumn: ImportColumn = {
  header: 'Equipment model',
  field: 'modelCode',
  hint: "An equipment model's code, whose parts it shares",
};

const reading = { access: 'asset.read', shows: ['Asset', 'Site', 'WorkOrder', 'Model'] } as const;
const writing = { access: 'asset.write', output: Asset, touches: ['Asset', 'Meter', 'PmSchedule'] } as const;

export const assets = {
  list: query({
    ...reading,
    summary: 'List assets',
    path: '/assets',
    subject: 'assets.asset.list',
    input: masterListInput.extend({
      top: flag.optional().describe('Those with no parent'),
      parentId: id.optional(),
      withinId: id.optional().describe('That asset and all that is under it'),
      kind: AssetKind.optional(),
      status: AssetStatus.optional(),
      criticality: Criticality.optional(),
      siteId: id.optional(),
      categoryId: id.optional(),
      modelId: id.optional(),
      divisionId: id.optional(),
    }),
    output: pageOf(Asset),
    sheet: {
      name: 'assets',
      columns: [...columns, { header: 'Book value', field: 'bookValue', type: 'number' }, modelColumn],
    },
  }),
  get: query({
    ...reading,
    summary: 'Get one asset',
    path: '/assets/:id',
    subject: 'assets.asset.get',
    input: byId,
    output: Asset,
  }),
  create: command({
    ...writing,
    summary: 'Add an asset',
    path: '/assets',
    subject: 'assets.asset.create',
    input: AssetDraft,
    creates: true,
  }),
  update: command({
    ...writing,
    summary: 'Change the fields sent of one asset, or move it',
    method: 'PATCH',
    path: '/assets/:id',
    subject: 'assets.asset.update',
    input: AssetDraft.partial().extend({
      ...atVersion.shape,
      reason: note.nullish().describe('Asks a second person for a lower criticality or a move that would lift a stop'),
      restsSchedules: z.boolean().optional().describe('Moves it though its schedules find no meter there to count on'),
    }),
    touches: [...writing.touches, 'WorkOrder'],
  }),
  retire: command({
    ...writing,
    summary:
      'Retire an asset and all that is under it, and end their schedules. To lift a stop so takes a second person',
    path: '/assets/:id/retire',
    subject: 'assets.asset.retire',
    input: atVersion.extend({ date: plainDate.optional(), reason: note.nullish() }),
    touches: [...writing.touches, 'WorkOrder', 'Cover'],
  }),
  reinstate: command({
    ...writing,
    summary: 'Bring one retired asset back. Its schedules stay ended until they are resumed',
    path: '/assets/:id/reinstate',
    subject: 'assets.asset.reinstate',
    input: atVersion,
    touches: [...writing.touches, 'Cover'],
  }),
  dropCover: command({
    ...writing,
    summary: 'Ask a second person to agree that an asset no longer needs a kind of insurance that it has held',
    path: '/assets/:id/drop-cover',
    subject: 'assets.asset.drop-cover',
    access: 'insurance.write',
    input: atVersion.extend({ kind: InsuranceKind, reason }),
  }),
  approveChange: command({
    ...writing,
    summary: 'Agree to the change that someone else asked for',
    path: '/assets/:id/approve-change',
    subject: 'assets.asset.approve-change',
    access: 'work-order.approve',
    input: atVersion,
    touches: [...writing.touches, 'WorkOrder', 'Cover'],
  }),
  rejectChange: command({
    ...writing,
    summary: 'Turn down the change that is waiting',
    path: '/assets/:id/reject-change',
    subject: 'assets.asset.reject-change',
    access: 'work-order.approve',
    input: atVersion.extend({ reason }),
  }),
  people: query({
    summary: 'List those who can be given an asset to keep, or work to do',
    path: '/asset-people',
    subject: 'assets.asset.people',
    access: 'asset.read',
    input: z.object({ ...listFields(['name'], 'name'), maintainers: flag.default(false) }),
    output: pageOf(Person),
    shows: ['User'],
  }),
  enrolVessel: command({
    summary: 'Give a vessel her asset: the vessel with that code, or else a new one. Asking again gives the same',
    subject: 'assets.asset.enrol-vessel',
    access: 'internal',
    input: AssetReference.pick({ code: true, name: true, divisionId: true }),
    output: AssetReference,
    touches: ['Asset'],
  }),

  lookUp: query({
    summary: "Find assets by id or code. Another division's are left out",
    subject: 'assets.asset.look-up',
    access: 'internal',
    input: z.object({ ids: z.array(id), codes: z.array(code).optional() }),
    output: z.array(AssetReference),
  }),
};

export const assetImport = importKind({
  name: 'assets',
  undoable: true,
  service: 'assets',
  access: 'asset.write',
  touches: writing.touches,
  columns: [...columns, modelColumn],
  row: AssetParticulars.extend({
    kind: oneOf(AssetKind).optional(),
    status: oneOf(AssetStatus).optional(),
    criticality: oneOf(Criticality).optional(),
    parentCode: code.nullish(),
    siteCode: code.nullish(),
    divisionCode: divisionCell,
    categoryCode: code.nullish(),
    modelCode: code.nullish(),
  }),
  options: importOptions,
});

import { z } from 'zod';
import { computed, figure, id, note, Person, plainDate, text } from '../platform/fields';
import { Master, MasterDraft, MasterReference } from '../platform/masters';
import { InsuranceKind } from './insurance-kind';

export const MAX_ASSET_DEPTH = 8;

export const AssetKind = z.enum(['vessel', 'system', 'component']);
export type AssetKind = z.infer<typeof AssetKind>;

export const Criticality = z.enum(['low', 'normal', 'high', 'critical']);
export type Criticality = z.infer<typeof Criticality>;

export const AssetStatus = z.enum(['in-service', 'standby', 'out-of-service', 'retired']);
export type AssetStatus = z.infer<typeof AssetStatus>;

/** A change that would lift a stop, and so waits for a second person. */
export const PendingChange = z.object({
  criticality: Criticality.optional(),
  move: z.object({ parentId: id.nullable(), restsSchedules: z.boolean().optional() }).optional(),
  retireOn: plainDate.optional(),
  dropsCover: InsuranceKind.optional(),
  what: z.string().describe('The same in words'),
  reason: z.string(),
  askedBy: Person,
});
export type PendingChange = z.infer<typeof PendingChange>;

export const Asset = Master.extend({
  active: z.boolean().describe('False once it is retired'),
  kind: AssetKind,
  status: AssetStatus,
  criticality: Criticality,
  parentId: id.nullable(),
  parentCode: z.string().nullable(),
  ancestors: z.array(z.object({ id, name: z.string() })).describe('From the top of its tree down to its parent'),
  componentCount: z.int().describe('The assets directly under it'),
  siteId: id.nullable(),
  siteCode: z.string().nullable(),
  siteName: z.string().nullable(),
  divisionId: id.nullable(),
  divisionCode: z.string().nullable(),
  divisionName: z.string().nullable(),
  categoryId: id.nullable(),
  categoryCode: z.string().nullable(),
  categoryName: z.string().nullable(),
  make: z.string().nullable(),
  model: z.string().nullable(),
  modelId: id.nullable().describe('Its equipment model'),
  modelCode: z.string().nullable(),
  modelName: z.string().nullable(),
  hasSpares: z.boolean().describe('It has a model, or parts of its own'),
  serial: z.string().nullable(),
  custodian: Person.nullable(),
  purchasedOn: plainDate.nullable(),
  purchaseCost: computed.nullable().describe('Null without asset-value.read, as the residual and book value are'),
  residualValue: computed.nullable(),
  usefulLifeYears: computed.nullable(),
  bookValue: computed.nullable().describe('Straight-line by whole months, as of today or its retirement'),
  warrantyUntil: plainDate.nullable(),
  retiredOn: plainDate.nullable(),
  note: z.string().nullable(),
  openWorkCount: z.int().describe('On it and on all that is under it'),
  pendingChange: PendingChange.nullable(),
});
export type Asset = z.infer<typeof Asset>;

/** What a form and an import both give in the same way. */
export const AssetParticulars = MasterDraft.omit({ active: true }).extend({
  make: text(100).nullish(),
  model: text(100).nullish(),
  serial: text(100).nullish(),
  purchasedOn: plainDate.nullish(),
  purchaseCost: figure.nullish(),
  residualValue: figure.nullish(),
  usefulLifeYears: figure
    .refine((years) => Number(years) >= 0.1 && Number(years) <= 200, 'Give from 0.1 to 200 years')
    .nullish(),
  warrantyUntil: plainDate.nullish(),
  note: note.nullish(),
});

export const AssetDraft = AssetParticulars.extend({
  kind: AssetKind.optional().describe('A component if it has a parent, and a system otherwise'),
  status: AssetStatus.exclude(['retired']).optional(),
  criticality: Criticality.optional(),
  parentId: id.nullish().describe('Changing it moves the asset, with all that is under it'),
  siteId: id.nullish().describe("Only for the top of a tree. The rest have their parent's, as with the division"),
  divisionId: id.nullish().describe("The site's division when left out"),
  categoryId: id.nullish(),
  modelId: id.nullish().describe('Its equipment model, whose parts and manuals it shares'),
  custodianId: id.nullish(),
});
export type AssetDraft = z.infer<typeof AssetDraft>;

/** What another service needs in order to point at an asset. It is `active` until it is retired. */
export const AssetReference = MasterReference.extend({
  kind: AssetKind,
  divisionId: id.nullable(),
  vesselAssetId: id.nullable().describe('The vessel that it is, or is part of'),
  siteId: id.nullable(),
  ancestorIds: z.array(id),
});
export type AssetReference = z.infer<typeof AssetReference>;

/** The fields of a record that belongs to one asset. */
export const ofAnAsset = { assetId: id, assetCode: z.string(), assetName: z.string(), divisionId: id.nullable() };

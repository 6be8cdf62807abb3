import { z } from 'zod';
import type { Feed } from '../platform/events';
import { code, computed, id, note, quantity, signedFigure } from '../platform/fields';
import { divisionCell, divisionColumn, importKind, importOptions } from '../platform/imports';
import { Master, masterColumns, MasterDraft, masterOperations, MasterReference } from '../platform/masters';
import { query } from '../platform/operation';

export const USUAL_SITE_RADIUS = 500;

function degrees(most: number): z.ZodString {
  return signedFigure.refine((value) => Math.abs(Number(value)) <= most, `Give degrees from -${most} to ${most}`);
}

const position = {
  latitude: degrees(90).nullish(),
  longitude: degrees(180).nullish(),
  radiusMetres: quantity.nullish().describe(`A vessel within this is at the site. ${USUAL_SITE_RADIUS} when null`),
};

export const Site = Master.extend({
  address: z.string().nullable(),
  latitude: computed.nullable(),
  longitude: computed.nullable(),
  radiusMetres: computed.nullable(),
  divisionId: id.nullable().describe('Null for a site that all divisions share'),
  divisionCode: z.string().nullable(),
  divisionName: z.string().nullable(),
});
export type Site = z.infer<typeof Site>;

export const SiteReference = MasterReference.extend({ divisionId: id.nullable() });
export type SiteReference = z.infer<typeof SiteReference>;

export const PlacedSite = z.object({
  id,
  name: z.string(),
  latitude: z.number(),
  longitude: z.number(),
  radiusMetres: z.number(),
});
export type PlacedSite = z.infer<typeof PlacedSite>;

export const siteNames = { source: 'assets', recordTypes: ['site'], state: SiteReference } satisfies Feed;

const columns = masterColumns('site', [
  { header: 'Address', field: 'address', hint: 'On one line' },
  divisionColumn("A division's code. A site with none is shared"),
  { header: 'Latitude', field: 'latitude', type: 'number', hint: 'In decimal degrees. South is negative' },
  { header: 'Longitude', field: 'longitude', type: 'number', hint: 'In decimal degrees. West is negative' },
  { header: 'Radius in metres', field: 'radiusMetres', type: 'number', hint: 'A vessel within this is at the site' },
]);

export const sites = {
  ...masterOperations({
    noun: 'site',
    service: 'assets',
    read: 'asset.read',
    write: 'asset.write',
    addingClosedTo: 'those-aboard',
    tags: ['Site'],
    record: Site,
    draft: MasterDraft.extend({ address: note.nullish(), divisionId: id.nullish(), ...position }),
    columns,
  }),
  lookUp: query({
    summary: "Find sites by id or code. Another division's are left out",
    subject: 'assets.site.look-up',
    access: 'internal',
    input: z.object({ ids: z.array(id), codes: z.array(code).optional() }),
    output: z.array(SiteReference),
  }),
  placed: query({
    summary: "List the active sites in the caller's reach that have a position",
    subject: 'assets.site.placed',
    access: 'internal',
    input: z.object({}),
    output: z.array(PlacedSite),
  }),
  address: query({
    summary: "Give a site's address, for an order that is delivered there",
    subject: 'assets.site.address',
    access: 'internal',
    input: z.object({ id }),
    output: Site.pick({ name: true, address: true }),
  }),
};

export const siteImport = importKind({
  name: 'sites',
  undoable: true,
  service: 'assets',
  access: 'asset.write',
  touches: ['Site'],
  columns,
  row: MasterDraft.extend({ address: note.nullish(), divisionCode: divisionCell, ...position }),
  options: importOptions,
});

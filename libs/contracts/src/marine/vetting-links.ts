import { z } from 'zod';
import type { Permission } from '../identity/permissions';
import { atVersion, id, name, plainDate } from '../platform/fields';
import { byToken, sharedLinkFields } from '../platform/links';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { Grade } from '../safety/non-conformities';
import { Vessel } from './vessels';

export const DAYS_OF_VETTING = 30;
export const MOST_DAYS_OF_VETTING = 366;

export const VettingSection = z.enum(['particulars', 'certificates', 'equipment', 'insurance', 'crew', 'safety']);
export type VettingSection = z.infer<typeof VettingSection>;

/** Nobody shares what they may not see. The crew's validity by rank is in a vessel's readiness too. */
export const NEEDED_TO_SHARE: Record<VettingSection, Permission> = {
  particulars: 'vessel.read',
  certificates: 'vessel.read',
  equipment: 'asset.read',
  insurance: 'insurance.read',
  crew: 'vessel.read',
  safety: 'safety.read',
};

export const VettingLink = z.object({
  ...sharedLinkFields,
  vesselId: id,
  vesselName: z.string(),
  sharedWith: z.string(),
  sections: z.array(VettingSection),
});
export type VettingLink = z.infer<typeof VettingLink>;

const writing = { access: 'vetting-link.write', output: VettingLink, touches: ['VettingLink'] } as const;

export const vettingLinks = {
  list: query({
    summary: "List the links that share a vessel's papers",
    path: '/vetting-links',
    subject: 'marine.vetting-link.list',
    access: 'vetting-link.read',
    input: z.object({ ...listFields(['createdAt'], '-createdAt'), vesselId: id.optional() }),
    output: pageOf(VettingLink),
    shows: ['VettingLink'],
  }),
  create: command({
    ...writing,
    summary: "Share some sections of a vessel's papers through a link",
    path: '/vetting-links',
    subject: 'marine.vetting-link.create',
    input: z.object({
      vesselId: id,
      sharedWith: name.describe('Who it is for. The trail names visits by this'),
      sections: z.array(VettingSection).min(1, 'Choose at least one').max(VettingSection.options.length),
      expiresOn: plainDate.optional().describe(`In ${DAYS_OF_VETTING} days when left out`),
    }),
    creates: true,
  }),
  revoke: command({
    ...writing,
    summary: 'Stop a vetting link from working',
    path: '/vetting-links/:id/revoke',
    subject: 'marine.vetting-link.revoke',
    input: atVersion,
  }),
};

const validity = {
  title: z.string(),
  state: z.enum(['valid', 'upcoming', 'expired', 'survey-missed', 'withdrawn', 'missing', 'unknown']),
  expiresOn: plainDate.nullable(),
};

export const VettedPaper = z.object({
  ...validity,
  issuer: z.string().nullable(),
  number: z.string().nullable(),
  surveyDueOn: plainDate.nullish(),
});
export type VettedPaper = z.infer<typeof VettedPaper>;

/** All that the holder of a link can see. No other field ever leaves, and a section that was not chosen is absent. */
export const VettedVessel = z.object({
  companyName: z.string(),
  vesselName: z.string(),
  asOf: plainDate,
  expiresOn: plainDate,
  particulars: Vessel.pick({
    ...{ type: true, imo: true, mmsi: true, callSign: true, flag: true, homePort: true, yearBuilt: true },
    ...{ classSociety: true, classNotation: true, lengthMetres: true, breadthMetres: true, draughtMetres: true },
    ...{ grossTonnage: true, netTonnage: true, powerKw: true },
  }).optional(),
  certificates: z.array(VettedPaper).optional(),
  equipment: z.array(VettedPaper).optional(),
  insurance: z.array(VettedPaper).optional(),
  crew: z.array(z.object({ rankName: z.string(), documents: z.array(z.object(validity)) })).optional(),
  safety: z
    .object({
      drills: z.array(z.object({ kindName: z.string(), lastHeldOn: plainDate.nullable(), overdue: z.boolean() })),
      openFindings: z.record(Grade, z.int()),
    })
    .optional(),
});
export type VettedVessel = z.infer<typeof VettedVessel>;

export const vetting = {
  open: command({
    summary: 'Read the papers that a vetting link shares, as they stand now. The visit is written to the trail',
    path: '/customer-links/vessel',
    subject: 'marine.customer-link.vessel',
    access: 'public',
    behindLink: true,
    input: byToken,
    output: VettedVessel,
  }),
};

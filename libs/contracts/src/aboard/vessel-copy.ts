import { z } from 'zod';
import { byId, code, instant } from '../platform/fields';
import { command } from '../platform/operation';
import { keptVessels } from './aboard-devices';

const digest = z.base64url().max(100);

export const PartChanges = z.object({
  name: z.string(),
  state: z.enum(['complete', 'more', 'unavailable']).describe('For more, ask again with the new digest'),
  digest: digest.nullable(),
  afresh: z.boolean().describe('Drop what the device has of this part before taking these rows'),
  rows: z.array(z.tuple([z.string(), z.unknown()])).describe('Each new or changed row, after its key'),
  removed: z.array(z.string()),
});
export type PartChanges = z.infer<typeof PartChanges>;

export const vesselCopy = {
  changes: command({
    summary: "Get what has changed in the caller's copy of some vessels' working set, part by part",
    path: '/aboard-devices/:id/changes',
    subject: 'records.vessel-copy.changes',
    access: 'signed-in',
    input: byId.extend({
      vesselAssetIds: keptVessels,
      parts: z.array(z.object({ name: code, digest: digest.nullable().describe('From the last answer') })).max(200),
    }),
    output: z.object({ now: instant, parts: z.array(PartChanges).describe('The first parts. Ask again for the rest') }),
    deadlineMs: 40_000,
    synchronises: true,
  }),
};

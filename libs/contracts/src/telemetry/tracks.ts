import { z } from 'zod';
import { id, instant } from '../platform/fields';
import { query } from '../platform/operation';
import { Fix } from './readings';

export const TRACK_STEP_MINUTES = 5;

/** Fixes and speeds are the first of each step, oldest first. */
export const Track = z.object({
  fixes: z.array(Fix),
  speeds: z.array(z.object({ at: instant, knots: z.number() })).describe('Over ground, as a device reported them'),
  engines: z.array(z.object({ name: z.string(), first: z.number(), last: z.number() })).describe('Their hour counters'),
});
export type Track = z.infer<typeof Track>;

export const tracks = {
  over: query({
    summary: 'Get what the devices on an asset and on its parts measured of its movement, over a day at most',
    subject: 'telemetry.track.over',
    access: 'internal',
    input: z.object({ assetId: id, from: instant, to: instant }),
    output: Track,
  }),
};

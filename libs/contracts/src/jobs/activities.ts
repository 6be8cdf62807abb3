import { z } from 'zod';

/** What a vessel or an asset can be doing. A contract gives a rate to those that it pays for. */
export const Activity = z.enum(
  ['working', 'transit', 'standby', 'weather', 'in-port', 'maintenance', 'breakdown', 'idle'],
  'Choose an activity',
);
export type Activity = z.infer<typeof Activity>;

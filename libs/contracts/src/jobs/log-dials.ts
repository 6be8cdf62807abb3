import { z } from 'zod';
import type { Feed } from '../platform/events';
import { computed, id, instant, plainDate } from '../platform/fields';

/** What a log gives to the meters. */
export const LogDials = z.object({
  id,
  version: z.int(),
  date: plainDate,
  dialsAt: instant.nullable().describe('The end of its last activity, or its submission if that came first'),
  dials: z.array(z.object({ meterId: id, value: computed })),
});
export type LogDials = z.infer<typeof LogDials>;

export const logDialsFeed = { source: 'marine', recordTypes: ['job-log'], state: LogDials } satisfies Feed;

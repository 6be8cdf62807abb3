import { z } from 'zod';
import { id } from './fields';
import { ProblemDocument } from './problem';

export const Task = z.object({
  id,
  url: z.string().describe('Where to follow it'),
  status: z.enum(['waiting', 'running', 'done', 'failed']),
  done: z.int(),
  total: z.int(),
  result: z.unknown().describe('What the operation would have answered at once'),
  problem: ProblemDocument.nullable(),
});
export type Task = z.infer<typeof Task>;

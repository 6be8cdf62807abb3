import { z } from 'zod';
import { command } from './operation';
import type { ProblemDocument } from './problem';

export const MAX_BATCH_PARTS = 50;

export const BatchPart = z.object({
  /** The subject of a query, which is its `operationId` in the OpenAPI document. */
  operation: z.string(),
  /** What its path and its query string would hold. */
  parameters: z.record(z.string(), z.string()).default({}),
});
export type BatchPart = z.infer<typeof BatchPart>;

/** One line of a batch's answer. `part` counts from 0. */
export type BatchAnswer = { part: number } & ({ data: unknown } | { error: ProblemDocument });

/** The gateway answers this itself, so it is not in the registry. It changes nothing, and is a command for its body. */
export const batch = command({
  summary: 'Ask several queries in one request, and get a line of JSON for each as soon as it is answered',
  path: '/batch',
  subject: 'gateway.batch',
  access: 'signed-in',
  input: z.object({ parts: z.array(BatchPart).min(1).max(MAX_BATCH_PARTS) }),
  output: z.unknown(),
});

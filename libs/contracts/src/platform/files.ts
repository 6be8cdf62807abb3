import { z } from 'zod';

export const MAX_UPLOAD_BYTES = 20 * 1024 * 1024;

/** What a download's handler answers. The gateway sends the file from the file store. */
export const StoredFile = z.object({
  key: z.string(),
  name: z.string(),
  contentType: z.string(),
  /** Shown in the browser, not saved. Only for a type that can hold no script. */
  inline: z.boolean().optional(),
  cacheControl: z.string().optional(),
  /** Made for this answer alone, and removed once sent. */
  temporary: z.boolean(),
});
export type StoredFile = z.infer<typeof StoredFile>;

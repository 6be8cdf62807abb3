import { z } from 'zod';

const measured = z.coerce.number().positive().optional();

/** What other products did on this machine, in the same sitting. Only such a ratio means anything. */
export const Peers = z.object({
  trytonCycles: measured,
  trytonOrdersMs: measured,
  trytonStockMs: measured,
  nodeRedValues: measured,
});
export type Peers = z.infer<typeof Peers>;

/** Our figure over the peer's, in words to follow our figure, and whether it is good enough. */
export function against(
  ours: number,
  theirs: number | undefined,
  suffices: (ratio: number) => boolean,
): { words: string; met: boolean | undefined } {
  if (theirs === undefined) return { words: '', met: undefined };
  const ratio = ours / theirs;
  return { words: `, ${ratio.toFixed(ratio < 10 ? 2 : 1)} times ${theirs.toLocaleString('en')}`, met: suffices(ratio) };
}

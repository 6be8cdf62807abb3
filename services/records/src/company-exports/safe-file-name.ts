/** Separators, and what Windows refuses in a name or at its end. */
const UNSAFE = /[/\\:*?"<>|]|[. ]$/g;
/** File systems take 255 bytes, and a character can have four. */
const LONGEST_BYTES = 240;
const KEPT_AT_EACH_END = 28;

/** A document's name as it can be unpacked anywhere, and only into its own folder. */
export function safeFileName(name: string): string {
  const safe = name.replace(UNSAFE, '_');
  if (Buffer.byteLength(safe) <= LONGEST_BYTES) return safe;
  const characters = Array.from(safe);
  return [...characters.slice(0, KEPT_AT_EACH_END), '…', ...characters.slice(-KEPT_AT_EACH_END)].join('');
}

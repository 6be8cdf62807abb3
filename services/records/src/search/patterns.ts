/** A shorter word is one slip away from too many others, and a longer one makes too large a pattern. */
const FORGIVEN_LENGTH = { from: 4, to: 30 };

/** A regular expression, in PostgreSQL's dialect, for the text as it is. */
export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/**
 * Matches a word in which one character is wrong, extra or missing, or two are swapped. Trigram similarity would
 * miss most such slips in a short word, where one of them spoils half of the trigrams.
 */
export function withOneTypo(word: string): string {
  const letters = Array.from(word, escapeRegex);
  if (letters.length < FORGIVEN_LENGTH.from || letters.length > FORGIVEN_LENGTH.to) return escapeRegex(word);

  const slips = letters.flatMap((letter, at) => [
    letters.toSpliced(at, 1, '.?'),
    letters.toSpliced(at, 0, '.'),
    letters.toSpliced(at, 2, letters[at + 1] ?? '', letter),
  ]);
  return `${escapeRegex(word)}|\\m(${slips.map((slip) => slip.join('')).join('|')})`;
}

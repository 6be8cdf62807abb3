const MOST_NAMES = 20;

/** What a file's path may call its record, likeliest first: the longest beginning of its name, then of its folders'. */
export function namesInPath(path: string): string[] {
  const parts = path
    .replace(/\.[^./]*$/, '')
    .split('/')
    .reverse();
  const beginnings = parts.flatMap((part) => {
    const breaks = [...part.matchAll(/(?<=[^\s_.,(-])[\s_.,(-]/g)].map(({ index }) => part.slice(0, index));
    return [part, ...breaks.slice(0, MOST_NAMES / 4).reverse()];
  });
  return beginnings.filter(Boolean).slice(0, MOST_NAMES);
}

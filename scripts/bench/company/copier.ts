const ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
const DOCUMENT_NUMBER = /\b[a-z]+-\d{4}-\d{5}\b/i;
const SLICE_IN_NAME = /000(?=x\d{3})/;
const WHAT_DIFFERS = new RegExp(`(${ID.source}|${DOCUMENT_NUMBER.source}|${SLICE_IN_NAME.source})`, 'i');

/** A code or name such as P000x042, whose copy in slice 7 is P007x042. */
export function inFirstSlice(prefix: string, index: number): string {
  return `${prefix}000x${String(index).padStart(3, '0')}`;
}

export function idsIn(text: string): string[] {
  return text.match(new RegExp(ID, 'g')) ?? [];
}

/** What the company held before its first slice. Every slice shares it. */
export interface Frame {
  ids: string[];
  /** How many numbers each series had given, by its prefix and year, such as `PO-2026`. */
  numbers: Record<string, number>;
}

/** Writes a row of the first slice again for each further one, with that slice's own ids, numbers and names. */
export class Copier {
  private readonly sharedIds: Set<string>;

  constructor(
    readonly slices: number,
    private readonly frame: Frame,
    private readonly numbers: Frame['numbers'],
  ) {
    this.sharedIds = new Set(frame.ids);
  }

  /** There are none of a row that belongs to the frame. */
  copiesOf(row: string): string[] {
    if (idsIn(row).every((id) => this.sharedIds.has(id))) return [];

    const parts = row.split(WHAT_DIFFERS).map((part, index) => (index % 2 ? this.varying(part) : (): string => part));
    return Array.from({ length: this.slices - 1 }, (_, index) => parts.map((part) => part(index + 1)).join(''));
  }

  numbersInSlice(series: string): number {
    return (this.numbers[series] ?? 0) - (this.frame.numbers[series] ?? 0);
  }

  private varying(part: string): (slice: number) => string {
    const ending = (digits: number, radix: number, valueFor: (first: number, slice: number) => number) => {
      const [start, first] = [part.slice(0, -digits), parseInt(part.slice(-digits), radix)];
      return (slice: number): string => start + valueFor(first, slice).toString(radix).padStart(digits, '0');
    };
    if (this.sharedIds.has(part)) return () => part;
    if (ID.test(part)) return ending(3, 16, (first, slice) => first ^ slice);
    if (!DOCUMENT_NUMBER.test(part)) return ending(3, 10, (_, slice) => slice);

    const step = this.numbersInSlice(part.slice(0, -6).toUpperCase());
    return ending(5, 10, (first, slice) => first + slice * step);
  }
}

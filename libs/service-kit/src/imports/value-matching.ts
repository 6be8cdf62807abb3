import { type ImportColumn, ValueMatches } from '@fairlead/contracts';
import { malformed } from '@fairlead/rules';

function parsed(json: string): ValueMatches {
  try {
    return ValueMatches.parse(JSON.parse(json));
  } catch {
    throw malformed('bad-values', 'Give the values as JSON, such as [["vendorCode","Acme Ltd","V001"]].', 'values');
  }
}

function keyOf(field: string, value: string): string {
  return `${field} ${value.toLowerCase()}`;
}

/** Reads another system's codes and words as the file's owner has matched them, and names as their codes. */
export class ValueMatching {
  readonly matches: ValueMatches;
  private readonly byKey: Map<string, string>;
  private readonly codesByName = new Map<string, string>();
  private readonly seen = new Map<string, string>();

  constructor(json = '[]') {
    this.matches = parsed(json);
    this.byKey = new Map(this.matches.map(([field, value, meant]) => [keyOf(field, value), meant]));
  }

  /** A match may be one that was remembered, so the preview tells of each that the file meets. */
  get notes(): string[] {
    return [...this.seen.values()];
  }

  addNames(field: string, found: readonly { name: string; code: string }[]): void {
    for (const { name, code } of found) this.codesByName.set(keyOf(field, name), code);
  }

  read({ field, header }: ImportColumn, value: unknown): unknown {
    if (typeof value !== 'string' || this.byKey.size + this.codesByName.size === 0) return value;
    const key = keyOf(field, value);
    const meant = this.byKey.get(key);
    if (meant !== undefined) {
      this.seen.set(key, `${header} "${value}" is read as ${meant}.`);
      return meant;
    }
    const code = this.codesByName.get(key);
    if (code !== undefined && !this.seen.has(field)) {
      this.seen.set(field, `${header} has names, which are read as their codes: "${value}" is ${code}.`);
    }
    return code ?? value;
  }
}

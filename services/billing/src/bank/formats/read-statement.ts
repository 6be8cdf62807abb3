export interface ReadLine {
  date: string;
  /** Negative when paid out. */
  amount: string;
  text?: string;
  name?: string;
  counterAccount?: string;
  bankReference?: string;
  /** What was sent, where that was in another currency. */
  foreignCurrency?: string;
  foreignAmount?: string;
}

/** A statement as its file has it, whatever the format. */
export interface ReadStatement {
  format: 'camt' | 'mt940' | 'ofx' | 'sheet';
  /** Each that it names. Some formats name none. */
  accounts: string[];
  currencies: string[];
  reference?: string;
  opening?: string;
  closing?: string;
  /** The days of its balances, or of its period. */
  days: string[];
  lines: ReadLine[];
}

export function present(...texts: (string | null | undefined)[]): string[] {
  return [...new Set(texts.flatMap((text) => text || []))];
}

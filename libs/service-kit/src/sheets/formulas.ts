const FORMULA_START = /^'*[=+\-@\t\r]/;

/** A spreadsheet runs a CSV cell that starts like a formula. An apostrophe keeps it text. */
export function escapeFormula(text: string): string {
  return FORMULA_START.test(text) ? `'${text}` : text;
}

/** Undoes `escapeFormula`, so that an export can be imported again. */
export function unescapeFormula(text: string): string {
  return text.startsWith("'") && FORMULA_START.test(text) ? text.slice(1) : text;
}

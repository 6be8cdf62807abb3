/** An East Asian keyboard types letters, digits and signs in their wide forms. */
export function narrowed(text: string): string {
  return text.replace(/[\uff01-\uff5e\uffe0-\uffe6]/g, (wide) => wide.normalize('NFKC'));
}

/** A keyword without the slips that typing brings: wide letters, and a full stop after it. */
export function plainSpelling(text: string): string {
  return narrowed(text).replace(/(?<=\p{L})\.$/u, '');
}

/** A number that only names something, such as an IMO number, without what a spreadsheet's format adds to it. */
export function bareDigits(text: string): string {
  const whole = narrowed(text).replace(/[.,]00?$/, '');
  return /^\d+$|^\d{1,3}(?:[\s.,'’]\d{3})+$/.test(whole) ? whole.replace(/\D/g, '') : text;
}

export function saysNoValue(text: string): boolean {
  return /^(?:n\/a|n\.a\.?|not applicable|null)$/i.test(text);
}

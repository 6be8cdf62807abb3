import type { ExpiryBasis } from '@fairlead/contracts';
import { after } from '@fairlead/service-kit';

export interface Expiring {
  expiresOn: string | null;
  basis: ExpiryBasis;
}

interface Printed {
  issuedOn: string | null;
  printedExpiry: string | null;
  neverExpires: boolean;
}

interface Usual {
  validityMonths: number | null;
  neverExpires: boolean;
}

function ownExpiry({ issuedOn, printedExpiry, neverExpires }: Printed, usual: Usual): Expiring {
  if (printedExpiry) return { expiresOn: printedExpiry, basis: 'printed' };
  if (neverExpires || usual.neverExpires) return { expiresOn: null, basis: 'never' };
  if (issuedOn === null || usual.validityMonths === null) return { expiresOn: null, basis: 'unknown' };
  return { expiresOn: after(issuedOn, { months: usual.validityMonths }), basis: 'default' };
}

/** What is printed beats the type's usual validity, and an endorsement ends no later than its certificate. */
export function expiryOf(printed: Printed, usual: Usual, endorsed?: Expiring): Expiring {
  const own = ownExpiry(printed, usual);
  if (!endorsed) return own;
  if (endorsed.basis === 'unknown') return { expiresOn: null, basis: 'unknown' };
  if (own.expiresOn !== null && (endorsed.expiresOn === null || own.expiresOn <= endorsed.expiresOn)) return own;
  return { expiresOn: endorsed.expiresOn, basis: endorsed.expiresOn === null ? 'never' : 'endorsed' };
}

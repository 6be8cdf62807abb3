import { type CrewGap, crewGapInWords, type Reason } from '@fairlead/contracts';

/** One that a planner may override carries its facts, which the override then keeps. */
export type CrewReason = Reason & { gap?: CrewGap };

const REMEDIES: Record<CrewGap['code'], string> = {
  'document-missing': 'Add the document',
  'document-expiry-unknown': 'Enter its expiry',
  'document-expired': 'Add the renewal',
  'crew-deactivated': 'Plan someone else',
};

export function reasonFor(gap: CrewGap, page: string): CrewReason {
  const { code, from, to } = gap;
  return { code, from, to, area: 'crew', message: crewGapInWords(gap), page, remedy: REMEDIES[code], gap };
}

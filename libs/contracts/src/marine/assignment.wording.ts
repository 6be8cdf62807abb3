import { during, printedDay } from '../platform/days-in-words';
import { type FieldWording, findingInWords, type Kept } from '../platform/field-wording';
import type { AssignmentOverride } from './assignments';

/** Why someone may not make a trip on some days. */
export type CrewGap = { holder: string; from: string; to: string } & (
  | { code: 'document-missing' | 'document-expiry-unknown'; typeName: string }
  | { code: 'document-expired'; typeName: string; expiresOn: string }
  | { code: 'crew-deactivated' }
);

export type KeptOverride = Omit<AssignmentOverride, 'gaps'> & { gaps: Kept<CrewGap>[] };

export const crewGapInWords = findingInWords((gap: CrewGap): string => {
  switch (gap.code) {
    case 'document-missing':
      return `${gap.holder}: no ${gap.typeName} ${during(gap)}.`;
    case 'document-expiry-unknown':
      return `${gap.holder}: the expiry of ${gap.typeName} is unknown, so it can't be checked.`;
    case 'document-expired':
      return `${gap.holder}: ${gap.typeName} ends on ${printedDay(gap.expiresOn)}, which leaves a gap ${during(gap)}.`;
    case 'crew-deactivated':
      return `${gap.holder} is deactivated, and still planned ${during(gap)}.`;
  }
});

function overrideInWords({ by, reason, gaps }: KeptOverride): string {
  return `${by.name}: ${reason}. ${gaps.map(crewGapInWords).join(' ')}`;
}

export const assignmentFields: FieldWording = { of: ['assignment'], fields: { override: overrideInWords } };

import type { VettingSection } from '@fairlead/contracts';

export const vettingSections: Record<VettingSection, { label: string; detail: string }> = {
  particulars: { label: 'Particulars', detail: 'Flag, class, dimensions and power' },
  certificates: { label: 'Ship certificates', detail: 'With their validity and next surveys' },
  equipment: { label: 'Equipment certificates', detail: 'Lifting gear, liferafts and the like' },
  insurance: { label: 'Insurance', detail: 'Insurers and dates. No sums, premiums or claims' },
  crew: { label: 'Crew', detail: 'Ranks, and the validity of required documents. No names' },
  safety: { label: 'Safety', detail: 'Drills, and how many findings are open' },
};

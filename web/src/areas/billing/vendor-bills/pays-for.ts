import type { PaysFor } from '@fairlead/contracts';

export const paysForLabels: Record<PaysFor, string> = {
  fuel: 'Fuel that was bunkered',
  premium: 'An insurance premium',
  other: 'Neither fuel nor a premium',
};

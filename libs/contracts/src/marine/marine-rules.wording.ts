import type { FieldWording } from '../platform/field-wording';
import type { GasLimits } from './marine-rules';

function gasesInWords(gases: GasLimits['toxicGases']): string {
  return gases.map(({ gas, underPpm }) => `${gas} under ${underPpm} ppm`).join(', ');
}

export const marineRuleFields: FieldWording = { of: ['marine-rules'], fields: { toxicGases: gasesInWords } };

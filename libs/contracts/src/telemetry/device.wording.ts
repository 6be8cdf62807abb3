import type { FieldWording } from '../platform/field-wording';

function settingsInWords(settings: Record<'key' | 'label' | 'unit' | 'scale' | 'offset', string>[]): string {
  return settings
    .map(({ key, label, unit, scale, offset }) => `${label} is ${key} × ${scale} + ${offset} ${unit}`.trim())
    .join('; ');
}

export const deviceFields: FieldWording = { of: ['device'], fields: { keySettings: settingsInWords } };

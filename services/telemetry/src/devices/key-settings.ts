import type { ReadingValue } from '@fairlead/contracts';

export interface KeySetting {
  key: string;
  label: string;
  unit: string;
  scale: string;
  offset: string;
}

/** The units of the keys that NMEA and Signal K bring, which are SI. */
const USUAL_UNITS: [RegExp, string][] = [
  [/^(latitude|longitude)$/, '°'],
  [/^(navigation|environment\.wind)\.speed/, 'm/s'],
  [/^(navigation\.(course|heading)[A-Z]|environment\.wind\.(angle|direction))/, 'rad'],
  [/^environment\.depth\./, 'm'],
  [/^(environment|propulsion)\..*temperature$/i, 'K'],
  [/^(environment|propulsion)\..*pressure$/i, 'Pa'],
  [/^propulsion\..*\.revolutions$/, 'Hz'],
  [/^propulsion\..*\.runTime$/, 's'],
];

/** `environment.depth.belowKeel` reads "Depth below keel". */
function usualLabel(key: string): string {
  const words = key
    .replace(/^(navigation|environment|propulsion)\./, '')
    .replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/[._]/g, ' ')
    .trim();
  return words.charAt(0).toUpperCase() + words.slice(1) || key;
}

export function settingOf(settings: readonly KeySetting[], key: string): KeySetting {
  const own = settings.find((setting) => setting.key === key);
  if (own) return own;
  const [, unit = ''] = USUAL_UNITS.find(([keys]) => keys.test(key)) ?? [];
  return { key, label: usualLabel(key), unit, scale: '1', offset: '0' };
}

/** Values are stored as sent and scaled when read, so correcting a scale corrects the past too. */
export function scaled<Value extends ReadingValue>(value: Value, { scale, offset }: KeySetting): Value {
  if (typeof value !== 'number' || (scale === '1' && offset === '0')) return value;
  // In binary, 3 × 0.1 is a hair above 0.3, which would cross a threshold of 0.3.
  return Number((value * Number(scale) + Number(offset)).toPrecision(13)) as Value;
}

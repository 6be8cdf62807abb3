import type { Option } from '@fairlead/web-kit';

const currencyNames = new Intl.DisplayNames(undefined, { type: 'currency' });

export function currencyName(code: string): string {
  return currencyNames.of(code) ?? code;
}

export const currencyOptions: Option[] = Intl.supportedValuesOf('currency').map((code) => ({
  value: code,
  label: `${code}, ${currencyName(code)}`,
}));

/** Browsers differ in the names that they list, so the zone in use is added. */
export function timeZoneOptions(inUse: string): Option[] {
  const zones = new Set(['UTC', inUse, ...Intl.supportedValuesOf('timeZone')]);
  return [...zones].map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }));
}

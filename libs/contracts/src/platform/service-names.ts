export const serviceNames = [
  'identity',
  'purchasing',
  'inventory',
  'assets',
  'billing',
  'marine',
  'telemetry',
  'records',
] as const;
export type ServiceName = (typeof serviceNames)[number];

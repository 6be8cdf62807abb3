import { pino } from 'pino';

/** A failed query carries its parameters and the failing row, and either may hold a secret. */
export const log = pino({ redact: { paths: ['err.parameters', 'err.detail', 'err.driverError'], remove: true } });

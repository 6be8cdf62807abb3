export * from './folder-lock';
export * from './install/chromium';
export * from './install/server-programs';
export * from './ports';
export * from './private-nats';
export * from './private-postgres';
export * from './set-up-error';
export type { PrivateServer } from './supervised';

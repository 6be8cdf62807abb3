export * from './approval-notices';
export * from './approvable.entity';
export * from './matrix';
export * from './matrix-controllers';
export * from './routing';
export * from './rule.entity';
export * from './signing';
export type { RouteStep } from './approval-route';

export * from './decimal';
export * from './invoice-totals';
export * from './months';
export * from './rounding';
export * from './totals';

export * from './decimal';
export * from './invoice-totals';
export * from './rounding';
export * from './totals';

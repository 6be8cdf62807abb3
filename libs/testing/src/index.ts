export * from './browser';
export * from './client';
export * from './company';
export * from './fairlead-process';
export * from './mail';
export * from './product';
export * from './servers';
export * from './waiting';

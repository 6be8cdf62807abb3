import { operations } from '@fairlead/contracts';
for (const o of operations)
  if (o.kind === 'query' && o.path && !o.path.startsWith('/reports') && 'cursor' in o.input.shape)
    console.log(
      o.path,
      Object.keys(o.input.shape)
        .filter((k) => /Id$/.test(k))
        .join(','),
    );

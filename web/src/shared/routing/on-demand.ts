import type { ComponentType } from 'react';

interface PageRoute {
  path: string;
  lazy: () => Promise<{ Component: ComponentType }>;
}

/** A route whose page is fetched when it is first opened. */
export function onDemand<Name extends string>(
  path: string,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): PageRoute {
  return { path, lazy: async () => ({ Component: (await load())[name] }) };
}

import { type ComponentType, lazy } from 'react';

interface PageRoute {
  path: string;
  Component: ComponentType;
}

/** A route whose page is fetched when it is first opened. */
export function onDemand<Name extends string>(
  path: string,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): PageRoute {
  return { path, Component: lazy<ComponentType>(async () => ({ default: (await load())[name] })) };
}

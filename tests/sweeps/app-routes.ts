import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspaceRoot } from '@fairlead/testing';
import { matchRoutes } from 'react-router';

const sources = join(workspaceRoot, 'web/src');
const features = readdirSync(sources, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.feature.ts') && !file.includes('sign-in'))
  .map((file) => readFileSync(join(sources, file), 'utf8'));

const pathsLike = (pattern) =>
  features.flatMap((text) => [...text.matchAll(pattern)].map(([, path]) => `/dashboard/${path}`));

/** The routes of the signed-in app, such as `/dashboard/vendors/:id`. */
export const appRoutes = pathsLike(/route\(\s*'([^']+)'/g);
export const menuAddresses = pathsLike(/label: '[^']+',\s*path: '([^']+)'/g);

/** The routes that none of these addresses opens. */
export function routesBeside(addresses: string[]) {
  const routes = appRoutes.map((path) => ({ path }));
  const opened = addresses.map((address) => matchRoutes(routes, address)?.[0].route.path);
  return appRoutes.filter((path) => !opened.includes(path));
}

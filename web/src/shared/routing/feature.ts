import type { Permission, Vessel } from '@fairlead/contracts';
import type { ComponentType } from 'react';

/** A page of docs/guide, with one of its sections or without: `inventory#receive-a-delivery`. */
export type HelpTopic = string;

/**
 * What a folder of pages adds to the app. All features are in the first load, so a feature's file imports nothing but this
 * module, and names its pages only in `import()`. Paths are under /dashboard.
 */
export interface Feature {
  /** Where Help leads from its pages, unless a route names another topic. */
  help: HelpTopic;
  routes: PageRoute[];
  menu?: MenuEntry[];
  /** The short menu of those aboard, in the crew's words. */
  aboardMenu?: Omit<MenuEntry, 'group'>[];
  vesselPanels?: VesselPanel[];
  linkedForms?: LinkedForm[];
  imports?: ImportOffer[];
}

export interface PageRoute {
  path: string;
  lazy: () => Promise<{ Component: ComponentType }>;
  handle: { help?: HelpTopic };
}

export type MenuGroupName =
  | 'Dashboard'
  | 'Masters'
  | 'Purchasing'
  | 'Inventory'
  | 'Assets'
  | 'Billing'
  | 'Compliance'
  | 'Marine'
  | 'Jobs'
  | 'Telemetry'
  | 'Reports'
  | 'Admin';

export interface MenuEntry {
  group: MenuGroupName;
  /** Its place in the group, lowest first. Entries are numbered in tens, so that a new one fits between two. */
  order: number;
  label: string;
  path: string;
  /** Someone who lacks this sees neither the entry nor links to the records under its path. */
  needs?: Permission;
}

/** Today, or a tab of a vessel's page. */
export type PanelPlace = 'today' | 'overview-aside' | 'equipment' | 'spares' | 'papers' | 'crew' | 'work' | 'costs';

/** What a feature shows about one vessel on a page that it does not own. */
export interface VesselPanel {
  place: PanelPlace;
  /** Its position there, lowest first. */
  order: number;
  needs: Permission;
  load: () => Promise<{ default: ComponentType<{ vessel: Vessel }> }>;
}

/** A form that other pages link to as a remedy, such as "Renew". Someone who may not send it is shown no such link. */
export interface LinkedForm {
  address: RegExp;
  needs: Permission;
}

/** The order in which a company moves in: a file names only records of the files before it. */
export const importSteps = [
  'The company',
  'Vendors and customers',
  'Vessels and crew',
  'Assets',
  'Stock',
  'Maintenance',
  'Going live',
  'Other records',
] as const;

/** Where an import stands on the CSV templates page. One that no feature places is under "Other records". */
export interface ImportOffer {
  /** The `name` of its `importKind`. */
  kind: string;
  step: (typeof importSteps)[number];
  order: number;
  /** The list that shows its records. */
  path: string;
  summary: string;
}

/** A route whose page is fetched when it is first opened. */
export function route<Name extends string>(
  path: string,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
  help?: HelpTopic,
): PageRoute {
  return { path, lazy: async () => ({ Component: (await load())[name] }), handle: { help } };
}

/** A panel that is fetched when it is first shown. */
export function panel<Name extends string>(
  place: PanelPlace,
  order: number,
  needs: Permission,
  load: () => Promise<Record<NoInfer<Name>, ComponentType<{ vessel: Vessel }>>>,
  name: Name,
): VesselPanel {
  return { place, order, needs, load: async () => ({ default: (await load())[name] }) };
}

export function routesOf({ routes, help }: Feature): PageRoute[] {
  return routes.map((each) => ({ ...each, handle: { help: each.handle.help ?? help } }));
}

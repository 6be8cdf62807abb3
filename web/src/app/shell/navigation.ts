import { holds, pages, type Permission, vessels } from '@fairlead/contracts';
import { useIsAboard, useMay, useProfile, useRead } from '@fairlead/web-kit';
import {
  Boxes,
  ChartColumn,
  ClipboardList,
  Database,
  LayoutDashboard,
  type LucideIcon,
  RadioTower,
  ReceiptText,
  Settings,
  ShieldCheck,
  Ship,
  ShoppingCart,
  Wrench,
} from 'lucide-react';
import { useMemo } from 'react';
import type { MenuGroupName } from '../../shared/routing/feature';
import { features } from '../features';

export interface Destination {
  label: string;
  to: string;
  needs?: Permission;
}

export interface Group extends Destination {
  icon: LucideIcon;
  pages: Destination[];
}

/** In the sidebar's order, each with the page that its name opens. Features add the entries under them. */
const headings: Record<MenuGroupName, Omit<Group, 'label' | 'pages'>> = {
  Dashboard: { to: '/dashboard', icon: LayoutDashboard },
  Masters: { to: '/dashboard/masters', needs: 'item.read', icon: Database },
  Purchasing: { to: '/dashboard/purchasing', needs: 'purchase-order.read', icon: ShoppingCart },
  Inventory: { to: '/dashboard/inventory', needs: 'stock.read', icon: Boxes },
  Assets: { to: '/dashboard/assets', needs: 'asset.read', icon: Wrench },
  Billing: { to: '/dashboard/billing', needs: 'invoice.read', icon: ReceiptText },
  Compliance: { to: '/dashboard/compliance', needs: 'vessel.read', icon: ShieldCheck },
  Marine: { to: '/dashboard/marine', needs: 'vessel.read', icon: Ship },
  Jobs: { to: '/dashboard/jobs', needs: 'job.read', icon: ClipboardList },
  Telemetry: { to: '/dashboard/telemetry', needs: 'telemetry.read', icon: RadioTower },
  Reports: { to: '/dashboard/reports', icon: ChartColumn },
  Admin: { to: '/dashboard/admin', needs: 'approval-rule.read', icon: Settings },
};

const entries = features.flatMap(({ menu = [] }) => menu).sort((a, b) => a.order - b.order);
const linkedForms = features.flatMap(({ linkedForms = [] }) => linkedForms);

const groups: Group[] = Object.entries(headings).map(([name, heading]) => ({
  ...heading,
  label: name,
  pages: entries
    .filter(({ group }) => group === name)
    .map(({ label, path, needs }) => ({ label, to: `/dashboard/${path}`, needs })),
}));

/** The groups and pages that the user may open. A group shows if it or any of its pages may. */
export function useNavigationGroups(): Group[] {
  const may = useMay();
  const overview = useIsAboard() ? '/dashboard/overview' : '/dashboard';
  const isOpen = ({ needs }: Destination): boolean => !needs || may(needs);
  return groups
    .map((group) => ({
      ...group,
      to: group.to === '/dashboard' ? overview : group.to,
      pages: group.pages.filter(isOpen),
    }))
    .filter((group) => isOpen(group) || group.pages.length > 0);
}

const aboardEntries = features.flatMap(({ aboardMenu = [] }) => aboardMenu).sort((a, b) => a.order - b.order);

/** The few pages that those aboard need every day. Someone with one vessel goes straight to hers. */
export function useAboardPages(): Destination[] {
  const may = useMay();
  const [only, another] = useProfile().vesselAssetIds;
  const hers = useRead(vessels.ofAsset, only && !another ? { id: only } : undefined).currentData;
  const own = aboardEntries
    .filter(({ needs }) => !needs || may(needs))
    .map(({ label, path }) =>
      path === 'vessels' && hers
        ? { label: hers.name, to: pages.vessel(hers.id) }
        : { label, to: `/dashboard/${path}` },
    );
  return [{ label: 'Today', to: '/dashboard' }, ...own];
}

export function isUnder(address: string, { to }: Destination): boolean {
  const folderOf = (path: string): string => `${path.replace(/\?.*/, '')}/`;
  return folderOf(address).startsWith(folderOf(to));
}

/** A record opens to whoever has its list in their menu. */
export function useMayOpen(): (address: string) => boolean {
  const profile = useProfile();
  return useMemo(() => {
    const closed = groups.flatMap(({ pages }) => pages).filter(({ needs }) => needs && !holds(profile, needs));
    const refused = linkedForms.filter(({ needs }) => !holds(profile, needs));
    return (address) =>
      !closed.some((place) => isUnder(address, place)) && !refused.some((form) => form.address.test(address));
  }, [profile]);
}

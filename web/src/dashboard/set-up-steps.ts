import {
  approvalRules,
  customers,
  items,
  purchaseOrders,
  unitImport,
  units,
  users,
  vendors,
  vessels,
  warehouses,
} from '@fairlead/contracts';
import { type ListOperation, useRead, write } from '@fairlead/web-kit';

export interface Offer {
  label: string;
  /** The notice once it is taken. */
  done: string;
  take: () => Promise<unknown>;
}

export interface Step {
  title: string;
  why: string;
  to: string;
  /** Undefined until its service has answered. */
  isDone: boolean | undefined;
  offer?: Offer;
}

const COMMON_UNITS = `Code,Name,Decimals,Dimension,Size
EA,Each,0,count,1
PAIR,Pair,0,count,2
SET,Set,0,,
BOX,Box,0,,
L,Litre,2,volume,1
M3,Cubic metre,3,volume,1000
KG,Kilogram,3,mass,1
T,Tonne,3,mass,1000
M,Metre,2,length,1
M2,Square metre,2,area,1
H,Hour,2,time,1
DAY,Day,2,time,24`;

/** As one import, so that all of them are added or none. */
const commonUnits: Offer = {
  label: 'Add common units',
  done: 'Twelve common units are added',
  take: () => write(unitImport.upload, {}, { file: new File([COMMON_UNITS], 'Common units.csv') }),
};

const starterRule: Offer = {
  label: 'Use the starter rule',
  done: 'Any approver now signs any amount',
  take: () => write(approvalRules.create, { from: '0', levels: [{ role: 'approver' }] }),
};

function useHas(list: ListOperation, least = 1): boolean | undefined {
  const { data } = useRead(list, { limit: 1 });
  return data && data.total >= least;
}

export function useSetUpSteps(): Step[] {
  return [
    {
      title: 'Add units',
      why: 'Each, litre, kilogram, hour',
      to: 'uom',
      isDone: useHas(units.list),
      offer: commonUnits,
    },
    {
      title: 'Set an approval rule',
      why: 'To start with, any approver signs any amount',
      to: 'admin/approval-matrix',
      isDone: useHas(approvalRules.list),
      offer: starterRule,
    },
    {
      title: 'Add colleagues',
      why: 'Nobody approves their own order',
      to: 'admin/users',
      isDone: useHas(users.list, 2),
    },
    { title: 'Add vessels', why: 'With their equipment and papers', to: 'vessels', isDone: useHas(vessels.list) },
    { title: 'Add a warehouse', why: 'Ashore or on board', to: 'warehouses', isDone: useHas(warehouses.list) },
    { title: 'Import items', why: 'What you buy and keep', to: 'items', isDone: useHas(items.list) },
    { title: 'Add vendors', why: 'Whom you buy from', to: 'vendors', isDone: useHas(vendors.list) },
    { title: 'Add customers', why: 'Whom you work for', to: 'customers', isDone: useHas(customers.list) },
    {
      title: 'Raise an order',
      why: 'Then approve and receive it',
      to: 'create-po',
      isDone: useHas(purchaseOrders.list),
    },
  ];
}

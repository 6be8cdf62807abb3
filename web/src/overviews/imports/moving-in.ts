import {
  assetCategoryImport,
  assetImport,
  certificateTypeImport,
  crewDocumentImport,
  crewImport,
  customerImport,
  deviceImport,
  disposalMethodImport,
  divisionImport,
  exchangeRateImport,
  fitnessCertificateImport,
  type ImportKind,
  insurancePolicyImport,
  invoiceImport,
  itemImport,
  meterImport,
  meterReadingImport,
  openingStockImport,
  packSizeImport,
  pmScheduleImport,
  pmSchedulePartImport,
  purchaseOrderImport,
  rankImport,
  shipCertificateImport,
  shipCertificateTypeImport,
  siteImport,
  stockLevelImport,
  taxRateImport,
  unitImport,
  userImport,
  vendorImport,
  vesselImport,
  warehouseImport,
} from '@fairlead/contracts';

export interface Entry {
  kind: ImportKind;
  /** Where its records show, under /dashboard. */
  list: string;
  holds: string;
}

export interface Step {
  title: string;
  entries: Entry[];
}

const entry = (kind: ImportKind, list: string, holds: string): Entry => ({ kind, list, holds });

/** The order in which a company moves in: a file names only records of the files before it. */
export const steps: Step[] = [
  {
    title: 'The company',
    entries: [
      entry(divisionImport, 'admin/divisions', 'Parts of the company that keep their records apart'),
      entry(taxRateImport, 'admin/tax-rates', 'Offered on orders and invoices'),
      entry(exchangeRateImport, 'admin/currencies', 'Needed before a foreign order or invoice'),
      entry(siteImport, 'sites', 'Yards, offices and quays'),
    ],
  },
  {
    title: 'Vendors and customers',
    entries: [
      entry(vendorImport, 'vendors', 'With their terms and currency'),
      entry(customerImport, 'customers', 'With their terms and currency'),
    ],
  },
  {
    title: 'Vessels and crew',
    entries: [
      entry(rankImport, 'marine/ranks', 'Only those that the usual list lacks'),
      entry(
        certificateTypeImport,
        'marine/certificate-types',
        'Of crew documents. Only those that the usual list lacks',
      ),
      entry(shipCertificateTypeImport, 'marine/ship-certificate-types', 'Only those that the usual list lacks'),
      entry(vesselImport, 'vessels', 'Each also becomes an asset'),
      entry(shipCertificateImport, 'ship-certificates', 'With their surveys'),
      entry(crewImport, 'crew', 'With their ranks'),
      entry(crewDocumentImport, 'crew-documents', 'Certificates, medicals and passports'),
    ],
  },
  {
    title: 'Assets',
    entries: [
      entry(assetCategoryImport, 'assets/categories', 'With the certificates that they require'),
      entry(assetImport, 'assets', 'Equipment, with what each is part of'),
      entry(meterImport, 'assets/meters', 'Hour counters and other dials'),
      entry(meterReadingImport, 'assets/meters', 'Earlier readings, which give the daily rate'),
      entry(insurancePolicyImport, 'assets/insurance', 'With the assets that they cover'),
      entry(fitnessCertificateImport, 'assets/fitness-certificates', 'Load tests and inspections'),
      entry(deviceImport, 'telemetry-devices', 'Each gets its token'),
    ],
  },
  {
    title: 'Stock',
    entries: [
      entry(unitImport, 'uom', 'Each, litre, box'),
      entry(itemImport, 'items', 'Parts, stores and services'),
      entry(packSizeImport, 'items', 'How many a box holds'),
      entry(warehouseImport, 'warehouses', 'Ashore and aboard'),
      entry(stockLevelImport, 'inventory/levels', 'Minimum and maximum in each warehouse'),
      entry(openingStockImport, 'inventory/opening-stock', 'What is on the shelves, and its cost'),
      entry(disposalMethodImport, 'admin/disposal-methods', 'For scrap'),
    ],
  },
  {
    title: 'Maintenance',
    entries: [
      entry(pmScheduleImport, 'assets/pm-schedules', 'By calendar, by meter or both'),
      entry(pmSchedulePartImport, 'assets/pm-schedules', 'What each service uses'),
    ],
  },
  {
    title: 'Going live',
    entries: [
      entry(userImport, 'admin/users', 'Each is mailed an invitation'),
      entry(
        purchaseOrderImport,
        'purchasing/purchase-orders',
        'What has yet to arrive. Set up the approval matrix first',
      ),
      entry(invoiceImport, 'billing/invoices', 'What customers still owe'),
    ],
  },
];

export const entries = steps.flatMap((step) => step.entries);

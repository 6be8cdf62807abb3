import { accountPages } from './accounts';
import { assetPages } from './assets';
import { billingPages } from './billing';
import { inventoryPages } from './inventory';
import { jobPages } from './jobs';
import { marinePages } from './marine';
import { purchasingPages } from './purchasing';
import { reportPages } from './reports';
import { scrapPages } from './scrap';
import { telemetryPages } from './telemetry';

/** Each makes an area's records, and gives the addresses of its pages that the menu does not link to. */
export const areas = [
  accountPages,
  purchasingPages,
  inventoryPages,
  scrapPages,
  assetPages,
  billingPages,
  jobPages,
  marinePages,
  telemetryPages,
  reportPages,
];

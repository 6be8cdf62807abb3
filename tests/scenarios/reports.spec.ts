import { currencies, exchangeRates } from '@fairlead/contracts';
import { Company, Seafaring, Workshop } from '@fairlead/testing';
import { exportStories } from './reports/exports';
import { fleetStories } from './reports/fleet';
import { maintenanceStories } from './reports/maintenance';
import { purchasingStories } from './reports/purchasing';
import { savedStories } from './reports/saved';
import { savedViewStories } from './reports/saved-views';
import { stockStories } from './reports/stock';

// The stories share one product, and each keeps to a division of its own.
const office = {};

beforeAll(async () => {
  const given = await Company.open();
  Object.assign(office, { given, admin: given.admin, sea: new Seafaring(given), shop: new Workshop(given) });
  await given.rule();
  await given.admin.call(currencies.create, { code: 'EUR' });
  await given.admin.call(exchangeRates.create, { currency: 'EUR', date: '2020-01-01', rate: '1.25' });
});
afterAll(() => office.given.close());

describe('purchasing', () => purchasingStories(office));
describe('stock', () => stockStories(office));
describe('maintenance and cover', () => maintenanceStories(office));
describe('the fleet', () => fleetStories(office));
describe('the catalogue and exports', () => exportStories(office));
describe('saved reports', () => savedStories(office));
describe('saved views', () => savedViewStories(office));

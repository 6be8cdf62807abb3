import { Company, eventually } from '@fairlead/testing';
import { billStories } from './ledger/bills';
import { Bookkeeper } from './ledger/bookkeeper';
import { correctionStories } from './ledger/corrections';
import { costStories } from './ledger/costs';
import { fuelAndPremiumStories } from './ledger/fuel-and-premium-bills';
import { lockStories } from './ledger/period-lock';
import { rechargeStories } from './ledger/recharges';
import { stockStories } from './ledger/stock';

const office = new Bookkeeper();

beforeAll(async () => office.open(await Company.open({ apart: ['inventory'] })));
afterAll(() => office.given.close());

describe('the cost is what was billed', () => costStories(office));
describe('bills for fuel and premiums', () => fuelAndPremiumStories(office));
describe('billed prices and stock', () => stockStories(office));
describe('recharges', () => rechargeStories(office));
describe('bills as they arrive', () => billStories(office));
describe('corrections', () => correctionStories(office));
describe('the period lock', () => lockStories(office));

test('after all of that, the doctor finds the journal in order', async () => {
  await eventually(async () =>
    expect((await office.given.product.run(['doctor'])).output).toContain('All is in order'),
  );
});

import { Company } from '@fairlead/testing';
import { Charterer } from './jobs/charterer';
import { signedBillingStories } from './proof/billing';
import { signingLinkStories } from './proof/links';
import { signingStories } from './proof/signing';

const office = new Charterer();

beforeAll(async () => office.open(await Company.open()));
afterEach(() => office.given.product.setClock());
afterAll(() => office.given.close());

describe("a customer's signature", () => signingStories(office));
describe('a link to sign', () => signingLinkStories(office));
describe('billing signed work', () => signedBillingStories(office));

import { Company } from '@fairlead/testing';
import { Charterer } from './jobs/charterer';
import { signedBillingStories } from './proof/billing';
import { harbourProofStories } from './proof/harbour';
import { signingLinkStories } from './proof/links';
import { riskStories } from './proof/revenue-at-risk';
import { signingStories } from './proof/signing';
import { trackStories } from './proof/tracks';
import { vettingStories } from './proof/vetting';

const office = new Charterer();

beforeAll(async () => office.open(await Company.open()));
afterEach(() => office.given.product.setClock());
afterAll(() => office.given.close());

describe("a customer's signature", () => signingStories(office));
describe('a link to sign', () => signingLinkStories(office));
describe('billing signed work', () => signedBillingStories(office));
describe('her track', () => trackStories(office));
describe('revenue at risk', () => riskStories(office));
describe('a vetting link', () => vettingStories(office));
describe('a harbour job', () => harbourProofStories(office));

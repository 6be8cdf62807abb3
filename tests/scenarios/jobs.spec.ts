import { Company } from '@fairlead/testing';
import { Charterer } from './jobs/charterer';
import { costStories } from './jobs/costs';
import { customerQuoteStories } from './jobs/customer-quotes';
import { dispatchStories } from './jobs/dispatch';
import { harbourInvoiceStories } from './jobs/harbour-invoices';
import { logStories } from './jobs/logs';
import { planningStories } from './jobs/planning';
import { takingTurnsStories } from './jobs/taking-turns';
import { tariffStories } from './jobs/tariffs';

const office = new Charterer();

beforeAll(async () => office.open(await Company.open()));
afterAll(() => office.given.close());

describe('a job', () => planningStories(office));
describe('a quote to a customer', () => customerQuoteStories(office));
describe('a log', () => logStories(office));
describe("a job's money", () => costStories(office));
describe('a tariff', () => tariffStories(office));
describe('harbour dispatch', () => dispatchStories(office));
describe("a harbour job's invoice", () => harbourInvoiceStories(office));
describe('writes at the same time', () => takingTurnsStories(office));

import { Company, Seafaring } from '@fairlead/testing';
import { assignmentStories } from './marine/assignments';
import { crewStories } from './marine/crew';
import { keptResultStories } from './marine/kept-results';
import { permitStories } from './marine/permits';
import { readinessStories } from './marine/readiness';
import { restStories } from './marine/rest-hours';
import { vesselLimitStories } from './marine/vessel-limit';
import type { Port } from './marine/port';
import { vesselStories } from './marine/vessels';

const port = {} as Port;

beforeAll(async () => {
  port.given = await Company.open({ apart: ['assets', 'marine', 'marine'] });
  port.sea = new Seafaring(port.given);
  await port.sea.withoutDrills();
});
afterAll(() => port.given.close());

describe('vessels', () => vesselStories(port));
describe('crew', () => crewStories(port));
describe('assignments', () => assignmentStories(port));
describe('rest hours', () => restStories(port));
describe('permits', () => permitStories(port));
describe('a master who is limited to his vessel', () => vesselLimitStories(port));
describe('readiness', () => readinessStories(port));
describe('kept results', () => keptResultStories(port));

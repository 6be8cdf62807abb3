import { type ProjectReference, projects } from '@fairlead/contracts';
import { refused } from '@fairlead/rules';
import type { Call } from '../work/call';
import { knownOnceFound } from './master-records';

/** Asks assets for the project that a cost is to be put down to. A closed one may still have costs coming. */
export async function lookUpProjectToCharge(id: string, call: Call): Promise<ProjectReference> {
  const project = await knownOnceFound(call.ask(projects.lookUp, { id }), 'project', 'projectId');
  if (project.status !== 'cancelled') return project;
  throw refused('inactive-project', `${project.number} is cancelled. Choose another project.`, 'projectId');
}

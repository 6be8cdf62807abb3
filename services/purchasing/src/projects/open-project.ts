import type { ProjectReference } from '@fairlead/contracts';
import { type Call, lookUpProjectToCharge, refused } from '@fairlead/service-kit';

/** Nothing new is bought for a project that is closed. */
export async function lookUpOpenProject(id: string, call: Call): Promise<ProjectReference> {
  const project = await lookUpProjectToCharge(id, call);
  if (project.status !== 'closed') return project;
  throw refused('inactive-project', `${project.number} is closed. Reopen it, or choose another project.`, 'projectId');
}

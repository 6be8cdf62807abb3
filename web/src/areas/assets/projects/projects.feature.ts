import { type Feature, panel, route } from '../../../shared/routing/feature';

export const projectsFeature: Feature = {
  help: 'projects',
  routes: [
    route('assets/projects', () => import('./projects-page'), 'ProjectsPage'),
    route('assets/projects/new', () => import('./project-form-pages'), 'NewProjectPage', 'projects#plan-a-docking'),
    route('assets/projects/:id', () => import('./project-page'), 'ProjectPage'),
    route(
      'assets/projects/:id/edit',
      () => import('./project-form-pages'),
      'EditProjectPage',
      'projects#plan-a-docking',
    ),
    route('reports/projects', () => import('./budgets-page'), 'ProjectBudgetsPage', 'projects#follow-the-costs'),
  ],
  vesselPanels: [panel('work', 35, 'project.read', () => import('./projects-page'), 'VesselProjects')],
  menu: [
    { group: 'Assets', order: 35, label: 'Dockings and projects', path: 'assets/projects', needs: 'project.read' },
  ],
  imports: [
    {
      kind: 'projects',
      step: 'Maintenance',
      order: 90,
      path: 'assets/projects',
      summary: 'The dockings that are planned',
    },
    {
      kind: 'project-work',
      step: 'Maintenance',
      order: 91,
      path: 'assets/projects',
      summary: 'The work of each docking',
    },
  ],
};

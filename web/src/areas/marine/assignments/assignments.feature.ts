import { type Feature, route } from '../../../shared/routing/feature';

export const assignmentsFeature: Feature = {
  help: 'crew#assign-crew',
  routes: [
    route('assignments', () => import('./assignments-page'), 'AssignmentsPage'),
    route('assignments/new', () => import('./plan-page'), 'PlanPage'),
    route('assignments/:id', () => import('./assignment-page'), 'AssignmentPage'),
    route(
      'marine/days-aboard',
      () => import('./days-aboard-page'),
      'DaysAboardPage',
      'crew#count-days-aboard-for-payroll',
    ),
  ],
  menu: [
    { group: 'Marine', order: 40, label: 'Assignments', path: 'assignments', needs: 'crew.read' },
    { group: 'Marine', order: 50, label: 'Days aboard', path: 'marine/days-aboard', needs: 'crew.read' },
  ],
  linkedForms: [{ address: /\/assignments\/new/, needs: 'assignment.write' }],
};

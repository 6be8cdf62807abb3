import type { AssignmentStatus } from '@fairlead/contracts';
import { Lifecycle } from '@fairlead/service-kit';

export type AssignmentVerb = 'edit' | 'repeat' | 'sign-on' | 'sign-off' | 'cancel';

const STANDING: AssignmentStatus[] = ['planned', 'signed-on', 'signed-off'];

export const assignmentLifecycle = new Lifecycle<AssignmentStatus, AssignmentVerb>({
  edit: { from: STANDING, needs: 'assignment.write', done: 'edited' },
  repeat: { from: STANDING, needs: 'assignment.write', done: 'repeated' },
  'sign-on': { from: ['planned'], needs: 'assignment.sign', done: 'signed on' },
  'sign-off': { from: ['signed-on'], needs: 'assignment.sign', done: 'signed off' },
  cancel: { from: STANDING, needs: 'assignment.write', done: 'cancelled' },
});

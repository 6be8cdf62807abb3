import { auth, divisions } from '@fairlead/contracts';
import { keptList } from '../copy/kept-list';
import { keptAnswer } from '../copy/kept-part';

export const keptProfile = keptAnswer('profile', auth.me);

export const keptDivisions = keptList({ name: 'divisions', ...divisions, searched: ({ code, name }) => [code, name] });

import { auth, divisions, savedViews } from '@fairlead/contracts';
import { keptList } from '../copy/kept-list';
import { keptAnswer } from '../copy/kept-part';

export const keptProfile = keptAnswer('profile', auth.me);

export const keptDivisions = keptList({ name: 'divisions', ...divisions, searched: ({ code, name }) => [code, name] });

export const keptViews = keptList({ name: 'saved-views', list: savedViews.list, searched: ({ name }) => [name] });

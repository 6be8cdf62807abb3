import { useLocation, useNavigate, useParams } from 'react-router';

const NEW = 'new';

export interface OpenRow {
  /** The record whose drawer is open. */
  id?: string;
  isNew: boolean;
  linkTo: (row: { id: string }) => string;
  linkToNew: string;
  close: () => void;
}

/** For a register at `things/:id?`: the open drawer is part of the address, and the list's filters stay. */
export function useOpenRow(): OpenRow {
  const { id } = useParams();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const register = pathname.replace(id ? /\/[^/]+\/?$/ : /\/$/, '');

  return {
    id: id === NEW ? undefined : id,
    isNew: id === NEW,
    linkTo: (row) => `${register}/${row.id}${search}`,
    linkToNew: `${register}/${NEW}${search}`,
    close: () => void navigate(register + search, { preventScrollReset: true }),
  };
}

/** The id in the address of a record's own page. */
export function useRecordId(): string {
  return useParams().id ?? '';
}

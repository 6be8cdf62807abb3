import { useIsAboard } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { DashboardPage } from './dashboard-page';
import { TodayPage } from './today-page';

export function HomePage(): ReactElement {
  return useIsAboard() ? <TodayPage /> : <DashboardPage />;
}

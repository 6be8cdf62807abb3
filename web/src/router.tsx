import { Waiting } from '@fairlead/web-kit';
import { createBrowserRouter, Navigate } from 'react-router';
import { adminRoutes } from './admin/routes';
import { inventoryRoutes } from './inventory/routes';
import { mastersRoutes } from './masters/routes';
import { purchasingRoutes } from './purchasing/routes';
import { recordsRoutes } from './records/routes';
import { onDemand } from './shell/on-demand';
import { BrokenPage, NotFoundPage } from './shell/problem-pages';

export const router = createBrowserRouter([
  {
    hydrateFallbackElement: <Waiting label="Loading..." fullScreen />,
    ErrorBoundary: BrokenPage,
    children: [
      { index: true, element: <Navigate to="/dashboard" replace /> },
      onDemand('auth', () => import('./auth/sign-in-page'), 'SignInPage'),
      onDemand('setup', () => import('./auth/set-up-page'), 'SetUpPage'),
      {
        ...onDemand('dashboard', () => import('./shell/shell'), 'Shell'),
        children: [
          onDemand('', () => import('./dashboard/dashboard-page'), 'DashboardPage'),
          ...mastersRoutes,
          ...purchasingRoutes,
          ...inventoryRoutes,
          ...recordsRoutes,
          ...adminRoutes,
        ],
      },
      { path: '*', Component: NotFoundPage },
    ],
  },
]);

import { Waiting } from '@fairlead/web-kit';
import { createBrowserRouter } from 'react-router';
import { adminRoutes } from '../areas/admin/routes';
import { assetRoutes } from '../areas/assets/routes';
import { billingRoutes } from '../areas/billing/routes';
import { inventoryRoutes } from '../areas/inventory/routes';
import { scrapRoutes } from '../areas/inventory/scrap/routes';
import { jobRoutes } from '../areas/jobs/routes';
import { marineRoutes } from '../areas/marine/routes';
import { purchasingRoutes } from '../areas/purchasing/routes';
import { recordsRoutes } from '../areas/records/routes';
import { telemetryRoutes } from '../areas/telemetry/routes';
import { complianceRoutes } from '../overviews/compliance/routes';
import { importRoutes } from '../overviews/imports/routes';
import { mastersRoutes } from '../overviews/masters/routes';
import { reportRoutes } from '../overviews/reports/routes';
import { onDemand } from '../shared/routing/on-demand';
import { BrokenPage, NotFoundPage } from './shell/problem-pages';
import { AuthPage } from './sign-in/auth-page';
import { SingleSignOnPage } from './sign-in/single-sign-on';

export const router = createBrowserRouter([
  {
    hydrateFallbackElement: <Waiting label="Loading..." fullScreen />,
    ErrorBoundary: BrokenPage,
    children: [
      onDemand('', () => import('./landing/landing-page'), 'LandingPage'),
      // It comes with the app, since it is the first page that most people open.
      { path: 'auth', Component: AuthPage },
      onDemand('auth/confirm', () => import('./sign-in/confirm-page'), 'ConfirmPage'),
      onDemand('auth/invitation', () => import('./sign-in/reset-password-page'), 'ResetPasswordPage'),
      { path: 'auth/sso', Component: SingleSignOnPage },
      onDemand('reset-password', () => import('./sign-in/reset-password-page'), 'ResetPasswordPage'),
      onDemand('setup', () => import('./sign-in/set-up-page'), 'SetUpPage'),
      {
        ...onDemand('dashboard', () => import('./shell/shell'), 'Shell'),
        children: [
          onDemand('', () => import('../overviews/dashboard/dashboard-page'), 'DashboardPage'),
          onDemand('profile', () => import('./account/profile-page'), 'ProfilePage'),
          ...mastersRoutes,
          ...purchasingRoutes,
          ...inventoryRoutes,
          ...scrapRoutes,
          ...assetRoutes,
          ...billingRoutes,
          ...complianceRoutes,
          ...marineRoutes,
          ...jobRoutes,
          ...telemetryRoutes,
          ...recordsRoutes,
          ...importRoutes,
          ...reportRoutes,
          ...adminRoutes,
        ],
      },
      { path: '*', Component: NotFoundPage },
    ],
  },
]);

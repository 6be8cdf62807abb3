export { hubFeature } from './hub/hub.feature';
export { ordersFeature } from './orders/orders.feature';
export { pricesFeature } from './prices/prices.feature';
export { reorderFeature } from './reorder/reorder.feature';
export { reportsFeature } from './reports/reports.feature';
export { requisitionsFeature } from './requisitions/requisitions.feature';
export { vendorsFeature } from './vendors/vendors.feature';

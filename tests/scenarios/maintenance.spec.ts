// The stories share one product, which their set-up starts.
import './maintenance/schedules';
import './maintenance/work-orders';
import './maintenance/parts';
import './maintenance/outages';

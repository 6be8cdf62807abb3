// The stories share one product, which their set-up starts.
import './requisitions/supplying';
import './requisitions/part-supplies';

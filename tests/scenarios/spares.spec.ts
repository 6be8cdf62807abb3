// The stories share one product, which their set-up starts.
import './spares/models';
import './spares/projects';

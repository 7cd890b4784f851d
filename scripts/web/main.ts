// Mounts each widget on every page, including pages reached without a reload.
import { mountLook } from "./look";
import { startNavigation } from "./navigation";
import { onPage } from "./page";

startNavigation();
onPage(mountLook);

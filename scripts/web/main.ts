// Mounts each widget on every page, including pages reached without a reload.
import { mountCells } from "./cell";
import { mountLook } from "./look";
import { startNavigation } from "./navigation";
import { onPage } from "./page";
import { mountPython } from "./python/client";

startNavigation();
onPage(mountLook);
onPage(mountPython);
onPage(mountCells);

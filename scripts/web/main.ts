// Mounts each widget on every page, including pages reached without a reload.
import { mountCells } from "./cell";
import { mountDrills } from "./drill";
import { mountLook } from "./look";
import { startNavigation } from "./navigation";
import { onPage } from "./page";
import { mountProgress } from "./progress";
import { mountPython } from "./python/client";
import { mountQuizzes } from "./quiz";

startNavigation();
onPage(mountLook);
onPage(mountPython);
onPage(mountCells);
onPage(mountDrills);
onPage(mountQuizzes);
onPage(mountProgress);

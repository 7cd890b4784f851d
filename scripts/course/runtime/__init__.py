"""The Python that the site serves and the build runs. See docs/contributing/fast-start.md."""

from course.runtime.build import Runtime, build_runtime
from course.runtime.host import Kernel, KernelCrash, KernelTimeout

__all__ = ["Kernel", "KernelCrash", "KernelTimeout", "Runtime", "build_runtime"]

cimport cython
from libc cimport math

from . cimport plane
from .bodies cimport Body
from .layout cimport Layout
from .polygons cimport Outline

@cython.final
cdef class Locus:
    cdef readonly double x, y, radius, ux, uy
    cpdef tuple nearest(self, double x, double y)
    cpdef list crossings(self, Locus other)
    cdef list _chord(self, double x, double y, double ux, double uy)

@cython.locals(ax=double, ay=double, bx=double, by=double)
cdef list _round_corners(Body body, tuple corners, double gap)
cdef list _round_point(Body body, double x, double y, double gap)
cdef list _beside_line(Body body, double x, double y, double ux, double uy, double gap)

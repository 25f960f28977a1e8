cimport cython

from . cimport plane, tolerance
from .polygons cimport Edge, Outline

@cython.final
cdef class Body:
    cdef readonly str id
    cdef readonly double x, y, radius, width, depth, facing, reach, ahead_x, ahead_y
    cdef readonly bint is_round
    cdef _stand(self, double x, double y, double facing)
    @cython.locals(copy=Body)
    cpdef Body at(self, double x, double y, facing=*)
    cpdef tuple point(self, double right, double ahead)
    cpdef double right_of(self, double x, double y) noexcept
    cpdef double ahead_of(self, double x, double y) noexcept
    cpdef tuple corners(self)
    cpdef double extent(self, double ux, double uy) noexcept
    cpdef double gap_to_point(self, double x, double y) noexcept
    cpdef double gap_to_segment(self, double ax, double ay, double bx, double by) noexcept
    cpdef double gap(self, Body other) noexcept
    cdef double _beyond_sides(self, Body other) noexcept
    cdef double _to_corners(self, Body other) noexcept
    cdef bint is_far(self, double ax, double ay, double bx, double by, double reach) noexcept
    cpdef bint overlaps_area(self, Outline area)
    cpdef bint is_inside(self, Outline area)
    @cython.locals(edge=Edge, least=double)
    cdef bint _straddles(self, Outline area)

cimport cython

from . cimport plane, tolerance

@cython.final
cdef class Edge:
    cdef readonly double ax, ay, bx, by
    cpdef double crossing(self, double ax, double ay, double bx, double by) noexcept
    cpdef double distance(self, double ax, double ay, double bx, double by) noexcept

cdef class Outline:
    cdef readonly tuple polygon, edges
    cdef readonly double left, right, bottom, top
    cdef bint is_far(self, double ax, double ay, double bx, double by, double reach) noexcept
    @cython.locals(edge=Edge, inside=bint)
    cpdef bint contains(self, double x, double y)
    @cython.locals(edge=Edge, least=double)
    cpdef double distance(self, double ax, double ay, double bx, double by)
    @cython.locals(edge=Edge, cut=double, start=double)
    cdef list spans(self, double ax, double ay, double bx, double by)

cdef class Area(Outline):
    cdef readonly str kind
    cdef readonly bint opaque, solid, difficult
